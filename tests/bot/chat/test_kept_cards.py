"""A kept card reaches a table only when its author brings it."""

import zlib

import pytest

from tests.bot.chat.test_attack import duel, say
from tests.sim import labels

JOKE = "card name: Inside Joke; type: equipment; power: 1; flavour: only among friends"


@pytest.fixture
async def later(sim):
    """Red has written a card at one table, and sits at a second."""
    await duel(sim)
    await say(sim, sim.red, JOKE)
    channel = sim.guild.create_text_channel("later")
    await duel(sim, channel)
    return channel


async def held_by(sim, channel):
    """All that is stored about a table, in lower case."""
    sitting, database = await sim.look(channel), sim.host.store.database
    table = sitting.table
    rows = await database.read("SELECT entry FROM steps WHERE table_id = ?", table.id)
    texts = [table.stored(), *(zlib.decompress(entry).decode() for (entry,) in rows)]
    texts += [note.text for note in sim.host.store.history.notes(table.id, 1, table.steps)]
    texts += [repr(sitting.snapshot(step.step)) for step in sitting.steps(1) if step.resolution]
    return "\n".join([*texts, *sim.posts(channel)]).lower()


async def test_the_table_holds_nothing_of_a_card_that_was_not_brought(sim, later):
    assert "Inside Joke" in await sim.do(sim.red, "status", later)
    assert "Bring a kept card" in labels((await sim.do(sim.red, "order", later)).message)
    offered = await sim.red.autocomplete(later, "order", "text", "bring")
    assert "bring Inside Joke" in [choice["value"] for choice in offered]
    await sim.tap(sim.gm, await sim.do(sim.gm, "gm end", later, what="round"), "Yes")

    assert "joke" not in await held_by(sim, later)


async def test_its_author_is_reminded_of_it_as_a_round_begins(sim, later):
    if await whose_turn(sim, later) == "green":
        await say(sim, sim.green, "end", later)

    assert sum("You have kept Inside Joke" in dm for dm in sim.dms(sim.red)) == 1
    assert not any("You have kept" in dm for dm in sim.dms(sim.green))


async def whose_turn(sim, channel):
    return (await sim.look(channel)).decision.prompt.must[0]


async def test_nobody_else_who_sees_the_seat_sees_it_or_can_bring_it(sim, later):
    looked = await sim.tap(sim.gm, await sim.do(sim.gm, "gm look", later, colour="red"), "Yes")
    assert "Your hand" in looked
    assert "Joke" not in looked

    await sim.do(sim.red, "away", later, until="3 days", friend=sim.pink)
    await sim.tap_post(sim.pink, "Play Red", later)
    assert "Joke" not in await sim.do(sim.pink, "status", later)
    await sim.do(sim.red, "leave", later, how="offer")
    await sim.do(sim.teal, "join", later)
    assert "Joke" not in await sim.do(sim.teal, "status", later)
    assert "no kept cards" in await sim.run(sim.teal, "order", later, text="bring inside joke")


async def test_a_substitute_can_bring_their_own(sim):
    await duel(sim)
    await say(sim, sim.red, JOKE)
    later = sim.guild.create_text_channel("later")
    author, sim.players["red"] = sim.red, sim.teal
    await duel(sim, later)
    await sim.do(sim.teal, "leave", later, how="offer")
    await sim.do(author, "join", later)
    await say(sim, author, "bring joke", later)

    assert sim.said("**Inside Joke**", later)


async def test_forgetting_a_card_does_not_name_it_to_the_table(sim, later):
    if await whose_turn(sim, later) == "red":
        await say(sim, sim.red, "end", later)
    await say(sim, sim.red, "card name: Spork; type: equipment; power: 1", later)
    await say(sim, sim.red, "Forget joke, spork!", later)

    assert sim.said("Red withdraws Spork", later)
    assert "kept cards" not in await sim.do(sim.red, "status", later)
    assert "joke" not in await held_by(sim, later)


async def test_a_card_can_be_forgotten_while_the_clock_is_stopped(sim, later):
    await sim.do(sim.gm, "gm pause", later)

    assert "Stop keeping Inside Joke" in await say(sim, sim.red, "forget joke", later)
    assert not sim.host.store.users.keepsakes(sim.red.id, "attack")
    assert "joke" not in await held_by(sim, later)
