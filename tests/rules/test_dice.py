import hmac
from collections import Counter

from rules.dice import Dice, ScriptedDice


def faces(dice):
    return [dice.roll(1000) for _ in range(5)]


def test_a_roll_can_be_checked_from_the_seed_with_hmac_alone():
    digests = (hmac.digest(b"seed", b"3:%d" % counter, "sha256") for counter in range(5))
    assert faces(Dice(b"seed", 3)) == [int.from_bytes(digest) % 1000 + 1 for digest in digests]


def test_each_seed_and_resolution_has_its_own_dice():
    assert faces(Dice(b"a", 1)) != faces(Dice(b"a", 2)) != faces(Dice(b"b", 2))


def test_every_face_comes_up_about_as_often():
    dice = Dice(b"fair")
    counts = Counter(dice.roll(6) for _ in range(6000))
    assert sorted(counts) == [1, 2, 3, 4, 5, 6]
    assert all(900 < count < 1100 for count in counts.values())


def test_scripted_dice_repeat_their_last_face_and_remember_each_roll():
    script = {6: [6, 1]}
    dice = ScriptedDice(script, b"seed")
    assert [dice.roll(6) for _ in range(3)] == [6, 1, 1]
    assert dice.rolls == [(6, 6), (6, 1), (6, 1)]
    assert faces(dice) == faces(Dice(b"seed"))
    assert script == {6: [6, 1]}


def test_flips_picks_and_shuffles_are_rolls():
    dice = ScriptedDice({2: [2, 1], 3: [3]})
    assert (dice.flip(), dice.pick("abc"), dice.shuffled("abc")) == (True, "c", ["c", "a", "b"])
