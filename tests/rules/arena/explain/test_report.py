from rules.arena import GAME
from tests.rules.arena.helpers import after, brief, edited, kit, play, position, wait


def test_a_turn_has_one_line_for_each_action_and_the_cause_of_each_death():
    state = position("R.G.P\n#....", green={"hp": 4}, pink=kit(heavy="rocket"))
    faces = {7: [7], 6: [6, 1, 1, 6], 50: [10]}
    result = play(state, faces, red="shoot green; move e", pink="move w; rocket red")
    assert brief(result) == [
        "Green holds.",
        "Red shoots at Green with the AK-47: "
        "Pink takes 1 hit for 4 damage after armor (96 HP left); "
        "Green takes 1 hit for 4 damage after armor (0 HP left). Pink was in the line of fire.",
        "**Green dies** at C1: the fatal hit came from Red's AK-47.",
        "Red steps east to B1.",
        "Pink steps west to D1.",
        "Pink fires a rocket at Red. It hits Red at B1: "
        "Red takes 27 damage after armor (73 HP left).",
    ]


def test_an_attack_says_how_many_bullets_hit_and_whether_armor_softened_them():
    state = position("R.G", red=kit(armor="legs"), green=kit(heavy="tesla"))
    result = play(state, {7: [5], 6: [6, 1], 10: [9]}, red="shoot green", green="tesla red")
    assert brief(result) == [
        "Red shoots Green with the AK-47: 2 of 3 bullets hit, "
        "for 4 damage after armor (96 HP left).",
        "Green shoots Red with the Tesla Gun for 9 damage (91 HP left). "
        "Red is stunned for 2 turns.",
    ]


def test_the_full_report_has_every_roll_and_the_sum_behind_each_hit():
    state = edited(position("R.G"), "ammo green armor 2")
    report = GAME.describe(play(state, {7: [1, 2, 7], 6: [6, 3]}, red="shoot green").events)
    assert report.full[-3:] == (
        "· Bullet 1: 1d7 rolls 1, misses Green (1d6 rolls 6).",
        "· Bullet 2: 1d7 rolls 2, hits Green (1d6 rolls 3). 2 − 3 for Light armor (1 hit left) "
        "= 1 damage, the least that a hit does: 100 → 99 HP.",
        "· Bullet 3: 1d7 rolls 7, hits Green (1d6 rolls 3). 7 − 3 for Light armor (now broken) "
        "= 4 damage: 99 → 95 HP.",
    )
    assert [rule[2:5] for rule in report.rules] == ["A10", "A11", "A16", "A17", "A18"]


def test_a_death_explains_itself_without_the_other_events():
    state = wait(after(position("R...G.P"), red="grenade d1", green="move w"), 1)
    own = [event for event in play(state).events if event.actor == "green"]
    report = GAME.describe(own)
    assert report.brief[-1].endswith("they stood on Red's grenade, which kills outright.")
    assert any("A27" in rule for rule in report.rules)


def test_status_shows_ammunition_stun_and_what_is_in_the_air():
    state = position("R.......\n.......G", red=kit(heavy="rocket"))
    state = edited(after(state, red="rocket b1; grenade e2"), "stun green 1")
    assert GAME.status(GAME.view(state, "red"))[1:] == [
        "**Red** (you): 100 HP, on A1. Holds AK-47, Rocket Launcher (1 left), "
        "Light armor (20 hits left) and Grenades (2 left).",
        "**Green**: 100 HP, on H2. Stunned until the end of turn 2. Holds AK-47, Electro-Sword, "
        "Light armor (20 hits left) and Grenades (3 left).",
        "Rocket on D1, flying next through E1, F1 and G1.",
        "Grenade on E2: explodes at the end of turn 3.",
    ]
