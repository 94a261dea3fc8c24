"""The odds against the real resolver: over every roll where that is feasible, else by sampling."""

from collections import defaultdict
from dataclasses import replace

import pytest

from rules.arena import GAME
from rules.arena.explain.forecast import forecast
from rules.arena.explain.odds import Guard, Volley, kill_chance, odds
from rules.arena.explain.preview import exposure_odds
from rules.arena.model.events import Attacked, Blast
from rules.dice import Dice
from tests.rules.arena.helpers import kit, position, read

ACCURACY_DICE = (2, 5, 6, 8, 15)


class Branch(Dice):
    """Follows a list of faces and then shows 1s. An accuracy die only hits or misses."""

    def __init__(self, faces):
        super().__init__(b"")
        self.faces, self.chance = faces, 1.0

    def _face(self, sides):
        face = self.faces[len(self.rolls)] if len(self.rolls) < len(self.faces) else 1
        self.chance *= (sides - 1 if sides in ACCURACY_DICE and face == 1 else 1) / sides
        return face

    def siblings(self):
        shown = [face for _, face in self.rolls]
        for index in range(len(self.faces), len(shown)):
            sides = self.rolls[index][0]
            for face in [sides] if sides in ACCURACY_DICE else range(2, sides + 1):
                yield [*shown[:index], face]


def hits_of(state, order, dice, turns):
    hits = []
    for _ in range(turns):
        result = GAME.resolve(state, {"red": order}, dice)
        hits += [hit for e in result.events if isinstance(e, Attacked | Blast) for hit in e.hits]
        state, order = result.state, "hold"
    return hits


def every_roll(state, order, turns=1):
    waiting = [[]]
    while waiting:
        dice = Branch(waiting.pop())
        hits = hits_of(state, order, dice, turns)
        waiting += dice.siblings()
        yield dice.chance, hits


def measured(outcomes):
    figures = defaultdict(lambda: [0, 0, 0])
    for chance, hits in outcomes:
        for seat in {hit.victim for hit in hits}:
            theirs = [hit for hit in hits if hit.victim == seat]
            figures[seat][0] += chance
            figures[seat][1] += chance * sum(hit.damage for hit in theirs)
            figures[seat][2] += chance * (theirs[-1].hp_after == 0)
    return figures


def foretold(state, order):
    view = GAME.view(state, "red")
    [line] = forecast(view, order).lines
    return {each.seat: exposure_odds(view, each) for each in line.exposures}


def duel(drawing, red, hp, armor="light", hits_left=None):
    """Red has the kit; all others have this HP and armor."""
    seats = [seat for seat in GAME.seats[1:] if seat[0].upper() in drawing]
    others = {seat: {"loadout": kit(armor=armor), "hp": hp} for seat in seats}
    state = position(drawing, red=red, **others)
    red, *others = state.players
    if hits_left:
        others = [replace(each, armor=replace(each.armor, left=hits_left)) for each in others]
    return replace(state, players=(red, *others))


CASES = {
    "rifle, no armor": (duel("R..G", kit(), 12, "none, laser"), "shoot green"),
    "armor breaks": (duel("R..G", kit("deagle"), 8, "heavy", 1), "shoot green"),
    "ahead and behind": (duel("RP.G.T", kit("deagle"), 9), "shoot green"),
    "sniper": (duel("R...G", kit("m24"), 7, "heavy"), "shoot green"),
    "shotgun thins": (duel("R.....GPT", kit("shotgun"), 4, "light", 1), "shoot green"),
    "after a step": (duel("R.......G", kit("shotgun"), 3), "move e; shoot green"),
    "after a bounce": (duel("RP.....G", kit("shotgun"), 3), "move e; shoot green"),
    "through a held door": (duel("R.P.G", kit("deagle"), 5), "shoot green"),
    "sword": (duel("RG", kit(), 25, "heavy"), "slash green"),
    "tesla": (duel("R.G", kit(heavy="tesla"), 6, "heavy"), "tesla green"),
    "tesla intercepted": (duel("RPG", kit(heavy="tesla"), 6), "tesla green"),
    "laser ends at 2": (duel("RGPT", kit(special="laser"), 4), "laser green"),
    "rocket point-blank": (duel("RG", kit(heavy="rocket"), 50), "rocket green"),
    "rocket intercepted": (duel("R.PG", kit(heavy="rocket"), 9, "heavy"), "rocket green"),
    "rocket on a wall": (duel("R..#G", kit(heavy="rocket"), 9), "rocket d1"),
}
DOOR, ORDER = CASES["through a held door"]
CASES["through a held door"] = (replace(DOOR, board=replace(DOOR.board, rows=("..+..",))), ORDER)
SLOW_CASES = {
    "distant rocket": (duel("R......G", kit(heavy="rocket"), 40), "rocket green"),
    "grenade": (duel("R....GP", kit(), 6), "grenade e1"),
}


@pytest.mark.parametrize("name", CASES | SLOW_CASES)
def test_odds_equal_the_resolver_over_every_roll(name):
    state, text = (CASES | SLOW_CASES)[name]
    order = read(state, text).text

    actual = measured(every_roll(state, order, turns=3 if name in SLOW_CASES else 1))

    assert actual
    assert foretold(state, order) == {seat: pytest.approx(tuple(f)) for seat, f in actual.items()}


def test_a_close_shotgun_breaks_armor_as_the_resolver_does():
    state, trials = duel("RPG.T", kit("shotgun"), 10, "heavy", 3), 1500

    actual = measured(
        (1 / trials, hits_of(state, "shoot green", Dice(b"odds", n), 1)) for n in range(trials)
    )

    expected = foretold(state, "shoot green")
    assert set(expected) == set(actual) == {"pink", "green", "teal"}
    for seat, (hit, mean, kill) in expected.items():
        assert actual[seat][1] == pytest.approx(mean, abs=0.5)
        assert actual[seat][::2] == pytest.approx([hit, kill], abs=0.035)


def test_a_weapon_wears_the_armor_for_the_laser():
    state = duel("RG", kit(special="laser"), 24, "heavy", 1)
    order = read(state, "slash green; laser green").text
    lines = forecast(GAME.view(state, "red"), order).lines

    chance = kill_chance(Guard(24, 10, 1), *(line.exposures[0].volley for line in lines))

    assert chance == pytest.approx(measured(every_roll(state, order))["green"][2])


def test_the_rifle_by_hand():
    hit, mean, kill = odds(Volley(3, 5 / 6, 7), Guard(21))

    assert (hit, mean, kill) == pytest.approx((215 / 216, 10, (5 / 42) ** 3))


def test_certainty_is_exact():
    sword = Volley(1, 1.0, 22, 20)

    assert odds(sword, Guard(11, 10, 5)).kill == 1
    assert odds(sword, Guard(33, 10, 5)).kill == 0
