"""Whatever is typed at any registered game is read or refused, in words that ping nobody."""

from functools import cache
from itertools import islice, pairwise
from random import Random

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from bot.host.model.limits import ORDER_CHARACTERS
from rules.dice import Dice
from rules.game import Refusal
from rules.kit import everyday
from rules.play import play_round
from rules.registry import GAMES

AWKWARD = ["@everyone", "<@1>", "`", "\n", ";", "((", "[[", "-1", "0", "9" * 5000, "²", "٣", "z99"]


@cache
def sample(name):
    """Some positions, and the words of real orders, edits and alterations."""
    game = GAMES[name]
    players = dict.fromkeys(game.seats[: game.usual_players], "random")
    played = list(islice(play_round(game, players, game.settings_type(), "fuzz"), 12))
    texts = [*game.edit_examples, *game.alter_examples]
    texts += [order for step in played for order in step.orders.values()]
    states = [step.result.state for step in played if not game.outcome(step.result.state)]
    return states, sorted({word for text in texts for word in text.split()})


VERBS = " ".join(
    getattr(everyday, name)
    for name in ("WALKING", "SHOOTING", "THROWING", "CHOOSING", "ENDING", "ANYWHERE")
).split()
SMALL_WORDS = "to from with on at it him me here there back via towards first after then and , 1 n"


def read_or_refused(read, *arguments):
    try:
        return read(*arguments)
    except Refusal as refusal:
        assert str(refusal).strip()
        assert "@everyone" not in str(refusal)
        assert "<@1>" not in str(refusal)


@pytest.mark.parametrize("name", GAMES)
@given(st.integers(0, 99), st.lists(st.integers(0, 999) | st.sampled_from(AWKWARD) | st.text()))
@example(5, ["(" * ORDER_CHARACTERS])
@example(5, [0, 1, 2, "and"] * 500)
def test_any_text_is_read_or_refused(name, position, pieces):
    game, (states, words) = GAMES[name], sample(name)
    state = states[position % len(states)]
    text = " ".join(words[p % len(words)] if isinstance(p, int) else p for p in pieces)

    view = game.view(state, game.prompt(state).must[0])
    if order := read_or_refused(game.check, view, text):
        assert game.check(view, order.text).text == order.text
    if edit := read_or_refused(game.check_edit, game.view(state, None), text):
        assert isinstance(game.edit(state, edit.text, Dice(b"")).state, game.state_type)
    if settings := read_or_refused(game.alter, game.settings_type(), text):
        assert game.settings_type.model_validate_json(settings.model_dump_json()) == settings


def garbled(order, rng):
    words = order.split()
    for _ in range(rng.randint(1, 3)):
        at = rng.randrange(len(words) + 1)
        new = rng.choice([VERBS, SMALL_WORDS.split(), order.split(), ["red", "green", ""]])
        words[at : at + rng.randrange(2)] = [rng.choice(new)]
    return " ".join(words)


@pytest.mark.parametrize("name", GAMES)
def test_an_order_with_everyday_words_in_it_is_refused_or_plays(name, seed="fuzz", tries=8):
    game, rng = GAMES[name], Random(seed)
    players = dict.fromkeys(game.seats[: game.usual_players], "random")
    for before, step in pairwise(islice(play_round(game, players, game.settings_type(), seed), 30)):
        state = before.result.state
        for seat, order in [rng.choice([*step.orders.items()]) for _ in range(tries)]:
            view = game.view(state, seat)
            if read := read_or_refused(game.check, view, garbled(order, rng)):
                assert game.check(view, read.text).text == read.text
                game.preview(view, read.text)
                orders = {**({} if read.at_once else step.orders), seat: read.text}
                assert read.off_record or game.resolve(state, orders, Dice(b"")).state
