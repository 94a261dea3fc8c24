"""Each limit that the manual states is the real one, and the largest legal inputs are read."""

from itertools import islice, pairwise

import pytest

from bot.host.model.limits import FILE_BYTES, ORDER_CHARACTERS
from rules.game import Refusal
from rules.play import play_round
from rules.registry import GAMES
from tests.benchmarks import extremes
from tests.contract import check_menu


def opening(game, settings, players, steps):
    """Some positions, each with the orders given in it."""
    seats = dict.fromkeys(game.seats[:players], "random")
    played = islice(play_round(game, seats, settings, "limits"), steps)
    return [(before.result.state, after.orders) for before, after in pairwise(played)]


def padded(text, size=ORDER_CHARACTERS):
    return text.replace(" ", " " * (1 + size - len(text)), 1).ljust(size)


def altered(name, *texts):
    return extremes.altered(name, texts)


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_an_order_and_an_edit_can_be_as_long_as_the_host_takes(game):
    positions = opening(game, game.settings_type(), game.usual_players, 8)
    for state, orders in positions:
        for seat, order in orders.items():
            assert game.check(game.view(state, seat), padded(order)).text == order
    public, edit = game.view(positions[0][0], None), "resign red"
    assert game.check_edit(public, padded(edit)) == game.check_edit(public, edit)


@pytest.mark.parametrize("name", GAMES)
def test_an_alteration_can_be_as_long_as_the_host_takes(name):
    for example in GAMES[name].alter_examples:
        assert altered(name, padded(example)) == altered(name, example)
    for example in GAMES[name].alter_examples[:1]:
        repeated = extremes.filled("", f"{example};", example)
        assert altered(name, repeated) == altered(name, example)


@pytest.mark.parametrize(
    ("name", "text"),
    [(name, text) for name, texts in extremes.LARGEST.items() for text in texts if "\n" in text],
    ids=lambda value: value[:7],
)
def test_a_file_can_be_as_large_as_the_host_takes(name, text):
    lead, _, file = text.partition("\n")
    assert altered(name, f"{lead}\n{file.ljust(FILE_BYTES, chr(10))}") == altered(name, text)


def test_a_map_can_fill_a_file_with_a_spreadsheets_empty_columns():
    rows = ["R,.,." + "," * 40_000, ".,.,G" + "," * 40_000]
    assert altered("arena", "\n".join(["map", *rows])).own_map == ("R..", "..G")


@pytest.mark.parametrize("name", ["arena", "airsoft"])
@pytest.mark.parametrize("gap", ["\n", ";", " ;\n"])
def test_alterations_can_lie_a_file_apart(name, gap):
    assert altered(name, extremes.filled_file("turns 30\n", gap, "turns 40")).turn_limit == 40


@pytest.mark.parametrize(
    ("name", "text", "most"),
    [
        ("arena", "hp {}", 999),
        ("arena", "turn limit {}", 500),
        ("arena", "shotgun bullets {}", 30),
        ("snipr", "turn limit {}", 1000),
        ("snipr", "board {} zones 2", 26),
        ("airsoft", "turns {}", 500),
        ("airsoft", "response {} days", 14),
        ("attack", "hand size {}", 20),
        ("attack", "turn limit {}", 200),
        ("attack", "face down {}", 9),
        ("attack", "own cards {}", 8),
        ("attack", "response deadline {} days", 14),
        ("attack", "add cards\nname: Duck\ntype: character\npower: {}", 99),
        ("attack", "add cards\nname: Duck\ntype: location\ncopies: {}", 9),
    ],
)
def test_a_number_is_taken_up_to_its_limit(name, text, most):
    assert altered(name, text.format(most)) != altered(name, text.format(most - 2))
    with pytest.raises(Refusal):
        altered(name, text.format(most + 1))


@pytest.mark.parametrize(
    ("name", "frame", "run", "most"),
    [
        ("arena", "map\nRG{}", ".", 24),
        ("arena", "map\nRG{}", "\n..", 25),
        ("arena", "{}", "hp 5\n", 500),
        ("airsoft", 'set\n[[cards]]\nheal = 1\nname = "{}"', "z", 30),
        ("attack", "add cards\ntype: location\nname: {}", "z", 32),
        ("attack", "add cards\nname: Duck\ntype: event\ntext: {}", "z", 300),
        ("attack", "add cards\nname: Duck\ntype: location\nflavour: {}", "z", 120),
        ("attack", "add cards\nname: Duck\ntype: event\neffects: {}", "draw 1\n", 6),
        ("attack", "add cards\nname: Duck\ntype: event\neffects: draw{}1", " ", 995),
    ],
)
def test_a_length_is_taken_up_to_its_limit(name, frame, run, most):
    assert altered(name, frame.format(run * most)) != altered(name)
    with pytest.raises(Refusal):
        altered(name, frame.format(run * (most + 1)))


@pytest.mark.parametrize(
    ("name", "more"),
    [
        ("attack", "name: Duck\ntype: location"),
        ("airsoft", '[[cards]]\nname = "Duck"\nheal = 1'),
        ("airsoft", '[[items]]\nname = "Duck"\nkind = "tripwire"\ncost = 1'),
        ("airsoft", '[[classes]]\nname = "Duck"\nspeed = 1\npoints = 9\nlives = 1'),
        ("airsoft", '[[boards]]\nname = "Duck"\nrows = []'),
    ],
)
def test_the_largest_file_has_room_for_no_more(name, more):
    largest = max(extremes.LARGEST[name], key=len)
    with pytest.raises(Refusal, match=r"at most \d+|to 300"):
        altered(name, f"{largest}\n{more}")


@pytest.mark.parametrize("name", extremes.LARGEST)
def test_a_round_opens_at_the_largest_settings(name):
    game = GAMES[name]
    positions = opening(game, altered(name, *extremes.LARGEST[name]), len(game.seats), 3)
    assert positions
    for state, orders in positions:
        for seat in orders:
            check_menu(game.choices(game.view(state, seat), ""))


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_summary_reads_the_events_once(game):
    played = play_round(game, dict.fromkeys(game.seats[:2], "easy"), game.settings_type(), "once")
    events = [event for step in played for event in step.result.events]
    assert game.summary(iter(events)) == game.summary(events) != []
