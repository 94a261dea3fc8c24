"""Nothing that a user wrote goes out as a link."""

import re

from tests.bot.chat.test_attack import duel, say, view, write

INVITE = "discord.gg/abc"


def check_shown_but_not_linked(texts, link=INVITE):
    said = "\n".join(texts)
    assert link in said.replace("\u200b", "")
    assert link not in said


async def test_a_reason_and_a_dispute_do_not_link(sim):
    await sim.arena(2)
    await sim.do(sim.gm, "gm set", edit="hp red 50", reason=f"see {INVITE}")
    check_shown_but_not_linked(sim.posts())
    check_shown_but_not_linked([(await sim.do(sim.red, "log")).text])
    await sim.do(sim.red, "dispute", reason="see www.example.org")
    check_shown_but_not_linked(sim.posts(), "www.example.org")


async def test_a_nickname_and_a_refused_order_do_not_link(sim):
    sim.red = sim.players["red"] = sim.person("Ada", nick=INVITE)
    await sim.arena(2)
    check_shown_but_not_linked([*sim.posts(), *sim.dms(sim.green)])
    check_shown_but_not_linked([(await sim.run(sim.red, "away", until=INVITE)).text])


async def test_a_card_does_not_link_and_its_name_can_be_copied_back(sim):
    author, other = await duel(sim)
    card = {"name": INVITE, "type": "event", "text": f"Visit https://{INVITE}"}
    replies = [await write(sim, author, card)]
    (copied,) = re.findall(r"\*\*(discord.*?)\*\*", sim.dms(other)[-1])[:1]
    replies.append(await say(sim, other, f"approve {copied}"))
    assert INVITE in (await view(sim, author)).hand
    replies.append(await sim.do(author, "status"))
    replies.append(await sim.do(author, "rules", topic=copied))
    replies.append(await say(sim, author, f"play {copied}"))
    check_shown_but_not_linked([*sim.posts(), *sim.dms(other), *(each.text for each in replies)])


async def test_the_names_in_an_airsoft_set_do_not_link(sim):
    site = "www.example.org"
    weapon = f'set\n[[weapons]]\nname = "{site}"\ncost = 1\nbbs = 1\naccuracy = 90\ndamage = 1'
    await sim.open(2, game="airsoft", alter=(weapon,))
    replies = [await sim.run(sim.red, "order", text="light")]
    copied = re.search(r"www\S+org", replies[0].text)[0]
    replies += [await say(sim, who, f"light, {copied}") for who in (sim.red, sim.green)]
    await sim.wait(60)
    replies.append(await sim.do(sim.red, "status"))
    check_shown_but_not_linked([*sim.posts(), *(each.text for each in replies)], site)


async def test_a_nickname_that_is_copied_from_a_post_names_its_player(sim):
    sim.players["green"] = sim.person("Mr.Big")
    await sim.arena(2)
    (copied,) = re.findall(r"Mr\S+Big", sim.board())

    assert copied != "Mr.Big"
    assert "`shoot green`" in await sim.do(sim.red, "order", text=f"shoot {copied}")
