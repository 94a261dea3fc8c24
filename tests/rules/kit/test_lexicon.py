import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules.game import Refusal
from rules.grid import Cell
from rules.kit.everyday import EIGHT_WAYS, MANNERS, TALK, inflected
from rules.kit.lexicon import Lexicon, values, with_best_guess
from rules.kit.scanning import split

VERBS = {"verb": inflected({"move": "move run", "shoot": "shoot fire open-fire"})}
NAMES = ["AK-47", "Tripwire", "Salt and Pepper", "Dr. No", "Surprise!", "Café", "100% Beef"]
LEXICON = Lexicon(MANNERS, TALK, EIGHT_WAYS, VERBS, cells=True).plus(
    {"item": {name: [name] for name in NAMES}}
)


def read(text):
    return [[token.value for token in part] for part in LEXICON.scan(text)]


@pytest.mark.parametrize(
    "text",
    [
        "move e; shoot green",
        "MOVE E,shoot   Green!",
        "**move** `e` and then ||shoot green||",
        "/order text: move e\r\nshoot green",
        "1. move e\n2) shoot green",
        "1. running right 2. open fire at 🟢",
        "Move e. Shoot gre\u200ben right now.",
        "ｍｏｖｅ ➡️ & shoot green <:gun:1234>",
        "moved east to get closer, and shot green. Sorry green!",
        "I’ll move to the east, after that I'm firing on Green",
    ],
)
def test_a_phone_is_forgiven(text):
    assert read(text) == [["move", "e"], ["shoot", "green"]]


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("ak47 AK 47 ak-47", [["AK-47"] * 3]),
        ("trip wire", [["Tripwire"]]),
        ("salt and pepper and cafe", [["Salt and Pepper"], ["Café"]]),
        ("dr no, Dr. No", [["Dr. No"], ["Dr. No"]]),
        ("Surprise! on red", [["Surprise!", "red"]]),
        ("surprise, red", [["Surprise!"], ["red"]]),
        ("100 beef", [["100% Beef"]]),
        ("move s", [["move", "s"]]),
        ("north east, north, east", [["ne"], ["n"], ["e"]]),
        ("top-left down right westwards", [["nw", "se", "w"]]),
        ("up, down left", [["n"], ["sw"]]),
        ("f 6 f-6 to e 3", [[Cell(5, 5), Cell(5, 5), Cell(4, 2)]]),
        ("e 3", [["e", 3]]),
        ("c3 → c4", [[Cell(2, 2), Cell(2, 3)]]),
        ("two 12x9", [[2, (12, 9)]]),
    ],
)
def test_the_longest_known_phrase_is_one_token(text, meant):
    assert read(text) == meant


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("shoot right now", "may or may not be a direction"),
        ("move up right now", "may or may not be a direction"),
        ("right, shoot green", "may or may not be a direction"),
        ("move on", "`on` leads nowhere"),
        ("shoot at the; move e", "`at` leads nowhere"),
        ("~~run n~~ run w", "struck out"),
        ("move e -1", "whole number"),
        ("move e 1.5", "whole number"),
        ("shoot red or green", "cannot have `or`"),
        ("move sotuh", "Did you mean `south`?"),
        ("rnu e", "Did you mean `run`?"),
        ("shoot tripwier", "Did you mean `tripwire`?"),
        ("move no w", "`no`"),
        ("run n, run w instead", "correction"),
        ("shoot red, sorry green", "correction"),
        ("run n so I end on c3", "only of your reason"),
        ("\ufdfa" * 200, "too long"),
    ],
)
def test_what_could_be_misread_is_refused(text, cause):
    with pytest.raises(Refusal, match=cause):
        read(text)


def test_a_token_knows_what_was_dropped_before_it():
    assert LEXICON.scan("run to the west")[0][1].lead == ("to", "the")


@pytest.mark.parametrize("legal", ["red", "rod"])
def test_of_two_near_words_the_one_that_works_is_suggested(legal):
    lexicon = Lexicon({"thing": "red rod"})

    def check(text):
        if values(lexicon.scan(text)[0], "thing") != [legal]:
            raise Refusal("Not that one.")

    with pytest.raises(Refusal, match=f"Did you mean `{legal}`"):
        with_best_guess(check, "RXD")


@pytest.mark.parametrize("text", ["nice", "shoot the rod", "shoot as", "fire freely"])
def test_a_word_that_would_not_help_is_not_suggested(text):
    def check(typed):
        LEXICON.scan(typed)
        raise Refusal("Not now.")

    with pytest.raises(Refusal, match=r"I don't know `\w+`\.$"):
        with_best_guess(check, text)


@given(st.text())
def test_splitting_again_changes_no_word(text):
    words = [word for word in split(text) if word.isalpha() and word.isascii()]

    assert split(" ".join(["x", *words]))[1:] == words
