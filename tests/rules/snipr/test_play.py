"""Whole rounds: the host's contract, properties of random play, menus and computer players."""

from dataclasses import replace
from random import Random

import pytest

from rules.dice import Dice
from rules.grid import DIRECTIONS
from rules.play import computer_order, play_round, random_order
from rules.snipr import GAME
from rules.snipr.checking import is_legal, legal_order
from rules.snipr.settings import Settings
from rules.snipr.state import ITEMS
from tests.contract import check_menu, check_round
from tests.rules.snipr.helpers import after, position

TABLES = [(2, "turn limit 25"), (4, "board 6 teams 2 limit 20"), (8, "board 8 zones 2 limit 8")]


@pytest.mark.parametrize(("players", "alteration"), TABLES)
def test_the_hosts_contract(players, alteration):
    assert check_round(GAME, alteration, players, GAME.alter(Settings(), alteration)) > players


def well_armed_round(seed):
    """Pairs of states. Random play seldom finds anything, so everyone starts with everything."""
    players, alteration = TABLES[seed % len(TABLES)]
    rng = Random(seed)
    state = GAME.setup(
        GAME.seats[:players], GAME.alter(Settings(), alteration), {}, Dice(b"")
    ).state
    state = replace(state, players=tuple(replace(p, kit=ITEMS * 2) for p in state.players))
    while not state.outcome:
        orders = {}
        for seat in state.deciding:
            view = GAME.view(state, seat)
            wish = rng.choice(["hide", "flare", "throw e", "throw w", "silencer", *[""] * 4])
            typed = wish if is_legal(view, wish) else random_order(GAME, view, rng)
            orders[seat] = GAME.check(view, typed).text
        before, state = state, GAME.resolve(state, orders, Dice(rng.randbytes(8))).state
        yield before, state


@pytest.mark.parametrize("seed", range(24))
def test_random_play_keeps_the_position_possible(seed):
    keys = set()
    for before, state in well_armed_round(seed):
        standing = [player.cell for player in state.living if player.cell]
        taken = [*standing, *state.barricades]
        assert len(taken) == len(set(taken))
        assert all(map(state.board.has, taken))
        assert not {body.cell for body in state.bodies} & set(state.barricades)
        assert set(GAME.living(state)) <= set(GAME.living(before))
        assert state.outcome or all(grenade.due >= state.turn for grenade in state.grenades)
        assert not any(body.kit and state.seen_at(body.cell) for body in state.bodies)
        assert item_count(state) <= item_count(before) + 1
        public = GAME.view(state, None)
        for hider in (player for player in state.living if player.hidden):
            assert public.player(hider.seat).cell is None
            assert hider.cell in public.whereabouts(public.player(hider.seat))
        assert GAME.prompt(before).key not in keys
        keys.add(GAME.prompt(before).key)


def item_count(state):
    held = sum(len(player.kit) + len(player.installed) for player in state.players)
    return held + sum(len(body.kit) for body in state.bodies)


def walk_menus(view, rng, text="", width=20):
    """Yields the orders under a menu: all of them near its top, and a sample further down."""
    menu = GAME.choices(view, text)
    check_menu(menu)
    if any(choice.pad for choice in menu.choices):
        assert sum(not choice.pad for choice in menu.choices) <= 8
    if menu.complete:
        yield text
    for choice in rng.sample(menu.choices, min(width, len(menu.choices))):
        if choice.final:
            yield choice.text
        else:
            yield from walk_menus(view, rng, choice.text, 1 if text else width)


@pytest.mark.parametrize("seed", range(3))
def test_every_tap_leads_to_a_legal_order_in_turn_and_ahead_of_it(seed):
    rng = Random(seed)
    for state, _ in list(well_armed_round(seed))[::4]:
        for seat in (state.deciding[0], *GAME.prompt(state).may[:1]):
            view = GAME.view(state, seat)
            orders = list(walk_menus(view, rng))
            assert orders
            assert all(is_legal(view, order) for order in orders)


def test_every_legal_action_is_on_a_menu():
    state = position("G5", red="F5 grenade flare scope silencer", green="G6", pink="F1")
    view = GAME.view(state, "red")

    def played(text):
        return replace(legal_order(view, text), target=None)

    verbs = ("walk", "stab", "shoot", "hide", "throw", "tear down")
    typed = [f"{verb} {way}" for verb in verbs for way in DIRECTIONS]
    typed += ["run", "hide", "scavenge", "aim", "pass", "flare", "scope", "silencer"]
    offered = set(map(played, walk_menus(view, Random(0))))
    legal = {played(text) for text in typed if is_legal(view, text)}
    throws = {played(choice.text) for choice in GAME.choices(view, "throw").choices}
    assert legal <= offered | throws


@pytest.mark.parametrize(
    ("state", "orders"),
    [
        (position(red="E5", green="F6"), {"stab F6"}),
        (position(red="E5 unarmed", green="G5 unarmed"), {"hide F4", "hide F5", "hide F6"}),
        (
            after(position(green="A5 grenade", red="E4"), ("throw e", "HT")),
            {"walk D3", "walk E3", "walk F3"},
        ),
    ],
)
def test_hard_stabs_stalks_and_leaves_a_grenades_zone(state, orders):
    assert computer_order(GAME, "hard", GAME.view(state, "red"), Random(0)) in orders


@pytest.mark.parametrize("level", GAME.computers)
def test_computers_answer_every_kind_of_decision(level):
    start = position(red="E5 flare", green="A9 hidden decoy")
    owing = [after(start, turn) for turn in ("flare", ("run", "H"), ("hide", "H"), "scavenge")]
    for state in (*owing, *(state for seed in (1, 2) for state, _ in well_armed_round(seed))):
        view = GAME.view(state, state.deciding[0])
        assert is_legal(view, GAME.computers[level](view, Random(0)))


@pytest.mark.parametrize("level", GAME.computers)
def test_computers_beat_random_play(level):
    wins = 0
    for seed in range(20):
        *_, last = play_round(GAME, {"red": level, "green": "random"}, Settings(), str(seed))
        wins += last.result.state.outcome.winners == ("red",)
    assert wins >= 16


def test_traits_name_the_start_and_the_place_in_turn_order():
    state = after(GAME.setup(GAME.seats[:2], Settings(), {}, Dice(b"")).state, "A1", "I9")
    assert GAME.traits(state, state.players[1].seat) == {"start": ["I9"], "turn order": ["2"]}
