"""What one game understands, all do, and whatever a refusal or a hint offers can then be sent."""

import re
from functools import cache
from itertools import islice, pairwise
from random import Random

import pytest

from rules.game import Refusal
from rules.play import play_round
from rules.registry import GAMES

pytestmark = pytest.mark.parametrize("name", GAMES)


@cache
def positions(name):
    """(view, the order that was played there, the public prompt), from random rounds."""
    game, found = GAMES[name], []
    for seed in range(6):
        players = dict.fromkeys(game.seats[: (2, game.usual_players)[seed % 2]], "random")
        played = list(islice(play_round(game, players, game.settings_type(), str(seed)), 30))
        for before, after in pairwise(played):
            state = before.result.state
            found += [(game.view(state, s), o, game.prompt(state)) for s, o in after.orders.items()]
    return Random(0).sample(found, min(len(found), 60))


def refusal_of(read, *arguments):
    try:
        read(*arguments)
    except Refusal as refusal:
        return str(refusal)


def spans(text):
    return [span for span in re.findall("`([^`]+)`", text) if not span.startswith("/")]


def test_every_example_in_a_hint_is_legal(name):
    game = GAMES[name]
    for view, _, prompt in positions(name):
        shown = [*spans(prompt.hint), *spans(game.hint(view)), *(s.text for s in prompt.shortcuts)]

        assert spans(game.hint(view) or prompt.hint)
        assert [text for text in shown if refusal_of(game.check, view, text)] == []


def test_every_order_that_a_refusal_offers_is_legal(name):
    """A lone word may only be the name of something, so it is held to this after nonsense alone."""
    game = GAMES[name]
    for view, order, _ in positions(name):
        first, *rest = order.split()
        for typed in ("qqqq", "", first, " ".join(rest), f"{order} 2", f"{order}; {order}"):
            offered = spans(refusal_of(game.check, view, typed) or "")
            offered = [text for text in offered if " " in text or typed in ("qqqq", "")]
            echoed = set(re.findall(r"\w+", typed.lower()))
            own = [text for text in offered if {*re.findall(r"\w+", text.lower())} - echoed]

            assert [text for text in own if refusal_of(game.check, view, text)] == [], typed


def test_a_slip_is_refused_with_a_word_that_mends_it(name):
    game, slips = GAMES[name], 0
    for view, order, _ in positions(name):
        for word in set(re.findall(r"\b[a-z]{3,}\b", order)):
            slip = word[0] + word[2] + word[1] + word[3:]
            if slip == word:
                continue
            typed = re.sub(rf"\b{word}\b", slip, order, count=1)
            guess = re.search("Did you mean `(.+?)`", refusal_of(game.check, view, typed) or "")

            assert guess, typed
            assert game.check(view, typed.replace(slip, guess[1])).text == order, typed
            slips += 1
    assert slips > 20


@pytest.mark.parametrize(
    "dressed",
    [
        *(
            "Please {}, thanks!",
            "ok I'll {}",
            "**{}**",
            "/order text: {}",
            "||{}||",
            "{} 🙂",
            "{}.",
        ),
        *("Hey all, so I think I'll {}. Good luck everyone", "hmm, my move is {}", "oops, {}"),
        *("could you {}?", "{} to be safe", "{} because it's fun", "{} so they can't hit me"),
    ],
)
def test_manners_and_markup_change_nothing(name, dressed):
    for view, order, _ in positions(name)[:20]:
        assert GAMES[name].check(view, dressed.format(order)).text == order


@pytest.mark.parametrize(
    "doubtful",
    [
        *("hold on", "hang on", "wait a sec", "wait, what?", "what can I do", "cancel"),
        *("don't {}", "not {}", "maybe {}", "should I {}?", "{} if I can", "~~{}~~", "~~x~~ {}"),
        *("{}?", "{} *c3", "{0}, I mean {0}", "{0}, actually {0}", "{}, no wait", "{} next week"),
        *("{} so I get 2", "nice shot green", "hurry up", "I got hit", "{} is cool"),
        *("well done", "oh no", "thanks green", "I'm up", "I'm down 2", "sorry gotta run"),
        *("I could {}", "{} so long as he's there", "can I hit green from here"),
    ],
)
def test_what_is_not_an_order_is_not_played(name, doubtful):
    for view, order, _ in positions(name)[:20]:
        assert refusal_of(GAMES[name].check, view, doubtful.format(order)), order


@pytest.mark.parametrize(
    "typed", ["I'm doing nothing", "took no action", "skips his turn", "I'll sit this one out"]
)
def test_nothing_is_done_in_the_same_words(name, typed):
    game = GAMES[name]
    idle = [view for view, _, _ in positions(name) if not refusal_of(game.check, view, "skip")]

    assert any(
        not refusal_of(game.check, view, typed)
        and game.check(view, typed) == game.check(view, "skip")
        for view in idle
    )


def test_what_another_player_did_is_not_played(name):
    game = GAMES[name]
    for view, order, _ in positions(name):
        other = "green" if view.seat == "red" else "red"

        assert refusal_of(game.check, view, f"{other} took {order}"), order


@pytest.mark.parametrize("typed", ["red resigns", "Resign Red", "red has resigned", "🔴 forfeits"])
def test_a_resignation_is_typed_alike(name, typed):
    game = GAMES[name]
    opening = next(
        play_round(game, dict.fromkeys(game.seats[:4], "random"), game.settings_type(), "")
    )

    assert game.check_edit(game.view(opening.result.state, None), typed).text == "resign red"


@pytest.mark.parametrize("typed", ["turn limit 30", "30 turns", "Set the turn limit to 30 turns."])
@pytest.mark.parametrize("undone", ["reset", "reset all", "reset turn limit", "turns default"])
def test_an_alteration_is_typed_and_reset_alike(name, typed, undone):
    game = GAMES[name]
    altered = game.alter(game.settings_type(), typed)

    assert altered == game.settings_type(turn_limit=30)
    assert len(game.alterations(altered)) == 1
    assert game.alter(altered, undone) == game.settings_type()


def test_every_example_of_an_alteration_is_taken_and_reset(name):
    game = GAMES[name]
    for example in game.alter_examples:
        altered = game.alter(game.settings_type(), example)

        assert bool(game.alterations(altered)) == (altered != game.settings_type()), example
        assert game.alter(altered, "reset") == game.settings_type()


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("turn limit 30, turn limit 40", "twice"),
        ("turn limit -30", "whole number"),
        ("turn limit 3.5", "whole number"),
        ("turn limit 99999", "from 1 to"),
        ("turn lmiit 30", "Did you mean `limit`"),
    ],
)
def test_a_doubtful_alteration_is_refused(name, typed, cause):
    assert cause in refusal_of(GAMES[name].alter, GAMES[name].settings_type(), typed)
