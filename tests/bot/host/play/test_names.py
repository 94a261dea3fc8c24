"""Players' names in orders and edits. The names and their spellings are model-written."""

from functools import partial

import pytest

from bot.host.people import members
from bot.host.play import names, orders
from rules.game import Refusal
from rules.registry import GAMES
from tests.rig import PEOPLE, open_rig


@pytest.fixture
async def table(tmp_path):
    """Three players in each other's sight, whom a test names as it likes."""
    async with open_rig(tmp_path / "umpire.db") as rig:
        await rig.open(players="3", grace="0")
        await rig.gm("alter", text="map\nR..G\n...P")
        seats = ("red", "green", "pink")
        for job, text in ((members.join, None), (orders.give, "starter")):
            for seat in seats:
                await rig.act(job, PEOPLE[seat], text)
        yield await rig.look()


def read(table, typed, seat="red", **named):
    table.table.names |= {PEOPLE[colour].id: name for colour, name in named.items()}
    return orders.read(table, seat, typed).text


async def test_a_name_as_a_phone_types_it_works_in_an_order_and_in_an_edit(sim):
    sim.players["green"] = sim.person("darcy", nick="D'Arcy")
    sim.players["pink"] = sim.person("zoe", nick="Zoë 🌙")
    await sim.arena(3)

    assert "`shoot green`" in await sim.dm(sim.red, "shoot D’Arcy")
    assert "`shoot pink`" in await sim.do(sim.red, "order", text="shoot Zoë")
    await sim.do(sim.gm, "gm set", edit="Zoe’s hp 40")
    await sim.do(sim.gm, "gm set", edit="D’Arcy hp 40")
    edits = [step.edit for step in (await sim.look()).steps(1) if step.edit]
    assert edits == ["hp pink 40", "hp green 40"]


SPELLINGS = {
    "D'Arcy": ["D’Arcy", "darcy", "DʼARCY", "d arcy"],
    "D’Arcy": ["D'Arcy"],
    "Zoë 🌙": ["Zoe", "ZOË!", "Zoe\u0308", "Zoë🌙", "@zoe", "**Zoë**"],
    "➡️ Zoë ➡️": ["zoe", "➡️ Zoë ➡️"],
    "[GM] Zoë (she/her)": ["Zoe", "[GM] Zoë (she/her)"],
    "Zoë | UK": ["zoe"],
    "xX_Zoe_Xx": ["zoe", "xX\\_Zoe\\_Xx"],
    "zoe_99": ["zoe", "zoe99"],
    "𝓩𝓸𝓮™": ["zoe"],
    "ᴢᴏᴇ ツ": ["zoe"],
    "Søren Łukasz": ["soren lukasz"],
    "Strauß": ["strauss"],
    "Анна": ["анна"],
    "Mary-Jane": ["mary jane", "maryjane"],
    "🌙": ["🌙"],
}


def test_a_name_is_known_however_it_is_spelled(table):
    for name, spellings in SPELLINGS.items():
        for typed in spellings:
            assert read(table, f"move s; shoot {typed}", green=name) == "move s; shoot green", typed


def test_a_name_that_fits_two_players_is_refused_with_their_colours(table):
    for green, pink in [("Zoë", "Zoe"), ("Zoe", "Zoe"), ("Zoë 🌙", "Zoë ☀️"), ("Zoë", "Zoe Smith")]:
        with pytest.raises(Refusal, match="Green or Pink"):
            read(table, "shoot Zoe", green=green, pink=pink)
    assert read(table, "shoot Zoë ☀️", green="Zoë 🌙", pink="Zoë ☀️") == "shoot pink"
    assert read(table, "shoot Sam", green="Sam", pink="Sam Smith") == "shoot green"
    assert read(table, "shoot sam smith", green="Sam", pink="Sam Smith") == "shoot pink"


def test_a_first_name_alone_is_only_suggested(table):
    with pytest.raises(Refusal, match="do you mean Green"):
        read(table, "shoot fast", green="Fast Eddie")


def test_a_name_never_takes_a_colour_or_a_word_from_the_game(table):
    for name, typed in [("Red 🔥", "shoot red"), ("R", "shoot r"), ("Z9", "rocket z9")]:
        with pytest.raises(Refusal):
            read(table, typed, green=name)
    assert read(table, "move south; shoot Zoe", green="South", pink="Zoë") == "move s; shoot pink"
    assert read(table, "move south; shoot @South", green="South") == "move s; shoot green"


async def test_an_illegal_direction_does_not_become_the_player_of_that_name(tmp_path):
    async with open_rig(tmp_path / "umpire.db") as rig:
        await rig.open("snipr", players="2")
        for seat in ("red", "green"):
            await rig.act(members.join, PEOPLE[seat], seat)
        while (await rig.look()).decision.prompt.turn == 0:
            await rig.gm("resolve")
        await rig.gm("set", text="move red E1")
        await rig.gm("set", text="move green E4")
        table = await rig.look()
    assert read(table, "shoot Zoe", green="Zoë") == read(table, "shoot green")
    for verb in ("shoot", "run", "walk"):
        with pytest.raises(Refusal):
            read(table, f"{verb} north", green="North ⭐")


@pytest.mark.parametrize("game", GAMES)
async def test_every_game_takes_a_name_in_an_edit(tmp_path, game):
    async with open_rig(tmp_path / "umpire.db") as rig:
        await rig.open(game, players="2")
        for seat in ("red", "green"):
            await rig.act(members.join, PEOPLE[seat], seat)
        table = await rig.look()
    check = partial(table.game.check_edit, table.view(None))
    for name in ("Zoë", "Bo", "D'Arcy", "Mary Jane", "Sam", "Will", "山田"):
        table.table.names[PEOPLE["green"].id] = f"{name} 🌙"
        assert names.read(table, f"resign {name}", check) == check("resign green"), name
