"""Orders and loadouts as people type them."""

import pytest

from tests.rules.arena.helpers import kit, new_round, position, read, refusal

ROOM = """
.......
.......
...R..G
..#....
P.....T
"""
STARTER = "ak-47, electro-sword, light, grenades"
TANK = "shotgun, rocket-launcher, heavy, leg-actuators"
UNARMORED = "m24, tesla-gun, none, teleporter, mining-laser"


def spellings(table):
    return [
        (typed, meant) for meant, all_typed in table.items() for typed in all_typed.split(" | ")
    ]


ORDERS = {
    "hold": "HOLD | wait | pass. | do nothing | stay put | don't move | I’ll hold, thanks | "
    "hold position | skip my turn | **hold** | stand still | stay here | "
    "wait here | I'm staying put | stay on d3 | hold my ground | no attack",
    "move ne": "Move NE | move north-east | go northeast | step north east | ne | NE! | move e2 | "
    "walk to E2 | go up right | ↗️ | move n e | movene | move one step north east | "
    "/order move ne | "
    "/order text: move ne | !order ne | `move ne` | ||move ne|| | > move ne | Red moves NE | "
    "ｍｏｖｅ　ｎｅ | mo\u200bve ne | move: ne | move, ne | ```\nmove ne\n``` | take a step ne | "
    "move ne 1 | order: move to cell e2 please | "
    "move ne to e2 | move to e2 (ne) | move from d3 to e2 | move top right | move→e2 | "
    "can I move ne | Red, move ne | Turn 1: move ne | </order:123> move ne | ne <:gg:12345>",
    "move s": "move s | down | south | move d 4 | move southwards | go s",
    "move e": "right | move right | east | move east one step | move 1 east | move → | "
    "move e, no attack | move e; don't shoot | move e and hold fire",
    "move w; shoot green": "move w/ shoot green | move w/shoot green",
    "shoot green": "Shoot Green. | fire at green | shoot @green | shoot g | attack green | "
    "shoot green with my AK | ak-47 green | use the ak47 on green | fire main weapon at green | "
    "shoot green before | hold; shoot green | stay and shoot green | shootgreen | "
    "shoot green right now | shoot at the green player | shoot green with gun | "
    "shoot green first | "
    "shoot green w/ my AK | shoot green (AK-47) | shoot → green | shoot 🟢 | shoot green at g3 | "
    "shoot the green one | open fire on green | shoot green before anyone moves | "
    "move: none, attack: shoot green, special: none | shoot green without moving",
    "shoot green after": "shoot green AFTER | shoot green (after) | shoot green, after | "
    "ambush green | after movement shoot green | shoot green afterwards | after: shoot green | "
    "shoot green after moving | after moving, shoot green | "
    "shoot green after everyone has moved | shoot green after green moves",
    "move e; shoot green": "move e, shoot green | move e\nshoot green | move e then shoot green | "
    "move east and then fire at Green! | move e shoot green | Move E. Shoot Green. | "
    "1. move e\n2. shoot green | - move e\n- shoot green | move e & shoot green | "
    "move e / shoot green | move e -> shoot green | move e;;shoot green; | e, shoot g | "
    "shoot green after moving east | first move e, after that shoot green | "
    "shoot green after I move; move e | move e\r\nshoot green | move e; after, shoot green | "
    "move e → shoot green | move → shoot green | → then shoot green | 1) move e 2) shoot green | "
    "move e, shoot green from e3 | Move: E\nAttack: AK at green\nSpecial: none",
    "shoot green; move e": "shoot green then move e | move e; shoot green before | "
    "shoot green before moving east | move e, but first shoot green | "
    "shoot green, afterwards go east | move e; before that shoot green",
    "grenade f2": "nade f2 | throw a grenade at F2 | toss grenade to f 2 | lob f2 | grenadef2 | "
    "use grenades on f2 | special f2 | launch grenade f2 | throw 1 grenade at f2 | grenade → F2",
    "shoot green; grenade f2": "shoot green grenade f2 | grenade f2 and shoot green",
    "move e; slash green": "move e, stab green | e; sword green | e; hit green with the sword | "
    "move e; heavy green | move e; swing electro-sword at green",
}
OTHER_ITEMS = {
    "rocket green": "fire rocket at green | shoot green with rocket launcher | rpg green | "
    "launch a missile at green | shoot green with heavy weapon",
    "rocket a1": "rocket A1 | fire a rocket at a 1 | rocket towards a1",
    "jump f3": "jump to F3 | leap f3 | jump east 2 | jump 2 cells east | use leg actuators f3 | "
    "use legs to jump to f3 | jump east to f3 | jump from d3 over to f3",
    "jump f3; move n": "jump f3 then go f2 | hop f3, up",
    "swap armor green": "swap armour green | swap green armor | trade armor with green | "
    "swap my armour with Green's armour | steal green's armor | teleporter armor green | "
    "use teleporter to swap armor with green | swap armor, green | swap heavy armor green | "
    "swap armor with green using teleporter | swap legs green | swap armor w/ green | "
    "steal armor from green",
    "swap main green": "swap guns with green | swap main weapon green | swap m24 green | "
    "swap my ak for green's shotgun",
    "swap heavy green": "swap heavy green | swap heavy weapons with green",
    "swap special green": "swap teleporter green | swap specials green",
}


@pytest.mark.parametrize(("typed", "meant"), spellings(ORDERS))
def test_an_order_is_read_however_it_is_typed(typed, meant):
    assert read(position(ROOM), typed).text == meant


@pytest.mark.parametrize(("typed", "meant"), spellings(OTHER_ITEMS))
def test_orders_for_other_items(typed, meant):
    state = position(ROOM, red=kit(heavy="rocket", armor="legs", special="teleporter"))
    assert read(state, typed).text == meant


def test_orders_for_the_tesla_gun_and_the_laser():
    state = position(ROOM, red=kit(heavy="tesla", special="laser"))
    assert read(state, "zap green, laser the wall at c4").text == "tesla green; laser c4"
    assert read(state, "fire tesla gun at green & mine c4").text == "tesla green; laser c4"


def test_m24_is_a_gun_or_a_cell_as_the_verb_requires():
    rows = ["G" + "." * 12, *["." * 13] * 22, "." * 11 + "R."]
    state = position("\n".join(rows), red=kit(main="m24", heavy="rocket"))
    assert read(state, "shoot green with m24").text == "shoot green"
    assert read(state, "move m24").text == "move e"
    assert read(state, "rocket m24").text == "rocket m24"


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("", "no order"),
        ("🙂", "no order"),
        ("mvoe e", "Did you mean `move`"),
        ("move e; shoot gren", "Did you mean `green`"),
        ("move e; dance", "`dance`"),
        ("move e; shoot", "name a player"),
        ("move; shoot green", "give a direction"),
        ("move e; move n", "one step"),
        ("move north and east", "one step"),
        ("move e e", "one step"),
        ("move east 2", "one cell"),
        ("move e 2", "cell E2 or a direction"),
        ("move g1", "G1 is 3 from D3"),
        ("move d3", "`hold`"),
        ("move green", "give a direction"),
        ("move sw", "you can go `n`, `ne`, `e`, `se`, `s`, `w` or `nw`"),
        ("move e after shooting green", "only attacks and specials"),
        ("shoot green; move e first", "only attacks and specials"),
        ("shoot green before after", "not both"),
        ("shoot green; shoot teal", "one attack"),
        ("shoot green and teal", "`teal`: say what to do"),
        ("shoot green teal", "one target"),
        ("shoot green twice", "`twice`"),
        ("shoot green 2", "name a player"),
        ("shoot green grenade", "name an empty cell"),
        ("move e; shoot g3", "`shoot green`"),
        ("shoot green with shotgun", "no Shotgun"),
        ("shoot green with sword", "not one action"),
        ("don't shoot green", "nothing more"),
        ("don't slash green", "cannot have `dont`"),
        ("no attack; shoot green", "means no attack"),
        ("grenade f2, special: none", "means no special"),
        ("move n to e2", "E2 is not 1 north of D3"),
        ("move from c3 to d2", "you would be on D3"),
        ("move e; shoot green from d3", "you would be on E3"),
        ("move from e", "`from`"),
        ("shoot green at a5", "Green is not on A5"),
        ("grenade green g3", "name an empty cell"),
        ("jump north to f3", "F3 is not 2 north"),
        ("shoot green after green moves east", "one target"),
        ("move e; 🔫🟢", "`green`: say what to do"),
        ("turn 2: move e", "it is turn 1"),
        ("ak, sword, light, grenades", "Loadouts are closed"),
        ("starter kit", "Loadouts are closed"),
        ("cancel", "a new one replaces"),
        ("shoot green if he moves", "`if`"),
        ("move e or w", "`or`"),
        ("rocket green", "needs the Rocket Launcher"),
        ("grenade green", "name an empty cell"),
        ("grenade z99", "off the map"),
        ("grenade a0", "off the map"),
        ("swap green", "needs the Teleporter"),
        ("~~move ne~~", "struck out"),
        ("use green", "say what to use"),
        ("green", "say what to do"),
        ("shoot green, e2", "say what to do"),
        ("green moves east", "for Red only"),
        ("hold; move e", "Keep one"),
        ("hold green", "nothing more"),
        ("right, shoot green", "Write `east`"),
        ("~~shoot green~~ move e", "struck out"),
        ("move e; vote close", "by itself"),
        ("move e " * 500, "too long"),
    ],
)
def test_a_refusal_names_what_is_wrong(typed, cause):
    assert cause in refusal(position(ROOM), typed)


@pytest.mark.parametrize("typed", ["swap green", "swap main armor green"])
def test_a_swap_needs_just_one_slot(typed):
    assert "one slot" in refusal(position(ROOM, red=kit(special="teleporter")), typed)


def test_attack_is_not_guessed_where_either_weapon_would_do():
    assert "`shoot` or `slash`" in refusal(position("RG"), "attack green")


def test_a_refusal_cannot_be_made_to_ping_or_format():
    assert "@" not in refusal(position(ROOM), "shoot @everyone `**`")


def test_the_receipt_gives_the_timing_and_the_cell():
    assert read(position(ROOM), "grenade f2; go east; fire at green").meaning == (
        "Before movement, throw a grenade at F2. Step east to E3. "
        "After movement, shoot Green with the AK-47."
    )


LOADOUTS = {
    STARTER: "AK-47, Electro-Sword, Light, Grenades | ak sword light nades | starter kit | "
    "default | Main\nAK\nHeavy\nSword\nArmor\nLight\nSpecial\nGrenades | "
    "grenades light sword ak47 | AK 47 / electro sword / light armour / grenade | "
    "/loadout main:ak-47 heavy:electro-sword armor:light special:grenades | "
    "**Main:** AK\n**Heavy:** Sword\n**Armour:** Light\n**Special:** Grenades | "
    "main ak heavy sword armor light special grenades | "
    "ak (main), sword (heavy), light (armor), nades (special) | "
    "I'll take the AK, a sword, light armor and grenades please | "
    "main weapon = ak; heavy weapon = sword; armor = light; special = frags | "
    "1. ak\n2. sword\n3. light\n4. grenades | "
    "main - ak, heavy - sword, armor - light, special - nades | "
    "1) ak 2) sword 3) light 4) grenades | I'll go with the ak, sword, lite armour, some nades | "
    "Red: ak sword light nades | main → ak, heavy → sword, armor → light, special → nades | "
    "Gun: ak, Melee: sword, Armor: light, Item: nades | starter pack",
    TANK: "shotgun rocket heavy legs | shotgun heavy rocket legs | heavy, legs, rpg, shotty | "
    "main: shotgun, heavy: rocket-launcher, armor: heavy, special: leg-actuators | "
    "armor: heavy heavy: rocket main: shot gun special: jump | "
    "main shotgun heavy rocket armor heavy special legs | "
    "Shotgun + Rocket Launcher + Heavy Armour + Leg Actuators | "
    "shotgun (main), rocket (heavy), heavy (armor), legs (special)",
    UNARMORED: "m24, tesla, none, teleporter, laser | sniper tesla teleporter laser | "
    "M24 Sniper, Tesla Gun, no armour, Teleporter and Mining Laser | "
    "main: m24, heavy: tesla-gun, armor: mining-laser, special: teleporter | "
    "main: m24, heavy: tesla, armor: none, special: teleporter, laser | "
    "main m24 heavy tesla armor laser special teleporter | "
    "second special: laser, special: tp, m24, tesla | "
    "sniper, tesla, teleporter and laser instead of armor | "
    "main: m24, heavy: tesla, armor: n/a, special: teleporter & laser",
}


@pytest.mark.parametrize(("typed", "meant"), spellings(LOADOUTS))
def test_a_loadout_is_read_however_it_is_typed(typed, meant):
    assert read(new_round(), typed).text == meant


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("", "Pick your loadout first"),
        ("move e", "Loadouts come first"),
        ("shotgun", "no heavy weapon, armor or special"),
        ("ak sword grenades", "no armor"),
        ("main ak heavy sword special grenades", "no armor"),
        ("ak, sword, none, grenades", "two different specials"),
        ("ak shotgun sword light grenades", "Pick one main weapon"),
        ("ak, sword, light, heavy, grenades", "Pick one armor"),
        ("ak sword light grenades laser", "takes the place of armor"),
        ("main: sword, heavy: ak, armor: light, special: legs", "goes in the heavy slot"),
        ("main: ak, heavy: none, armor: light, special: legs", "Only armor can be left out"),
        ("main: ak, heavy: sword, armor: legs, special: legs", "two different specials"),
        ("shotgnu sword light grenades", "Did you mean `shotgun`"),
        ("~~ak~~ sword light nades", "struck out"),
        ("starter kit with shotgun", "by itself"),
        ("same", "no loadout from an earlier round"),
    ],
)
def test_a_bad_loadout_names_what_is_wrong(typed, cause):
    assert cause in refusal(new_round(), typed)


@pytest.mark.parametrize("typed", ["same", "Same as last round", "same as last time", "again"])
def test_the_last_loadout_can_be_taken_again(typed):
    assert read(new_round(keepsakes={"red": TANK}), typed).text == TANK


def test_no_loadout_holds_a_banned_item():
    state = new_round(alter="ban shotgun, ak, light, heavy, legs", keepsakes={"red": TANK})
    assert "banned" in refusal(state, TANK)
    same = read(state, "same")
    assert same.text == "desert-eagle, rocket-launcher, none, grenades, teleporter"
    assert len(same.warnings) == 3
    assert read(state, "starter").text == "desert-eagle, electro-sword, none, grenades, teleporter"
