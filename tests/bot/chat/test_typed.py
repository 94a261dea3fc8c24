"""Orders that come forwarded, or with files."""

PICTURE = ("screenshot.png", b"\x89PNG\r\n\x1a\n\0" + bytes(200_000))


async def send(sim, text, *files, **options):
    attachments = sim.env.backend.store_attachments(sim.red.user.dm_channel.id, files)
    await sim.red.send_dm(text, attachments=attachments, **options)
    return sim.dms(sim.red)[-1]


async def standing(sim):
    return (await sim.look()).decision.pending["red"].text


async def test_a_forwarded_order_reads_as_its_text(sim):
    await sim.arena(2)
    notes = sim.guild.create_text_channel("notes")
    for text, files in (("move e", []), ("move s", [PICTURE])):
        source = await sim.red.send(notes, text, attachments=files)
        forward = {"type": 1, "channel_id": str(notes.id), "message_id": str(source.id)}
        await send(sim, "", reference=forward)
        assert await standing(sim) == text


async def test_an_order_with_a_picture_is_taken_and_the_picture_owned_up_to(sim):
    await sim.arena(2)
    assert "ignored the picture `screenshot" in await send(sim, "move e", PICTURE)
    assert await standing(sim) == "move e"

    assert "ignored the picture" in await sim.do(sim.red, "order", text="move s", file=PICTURE)
    assert await standing(sim) == "move s"

    answer = await send(sim, "", PICTURE, ("order.txt", b"hold"), ("notes.bin", b"ab\0"))
    assert "ignored the picture" in answer
    assert "the file `notes" in answer
    assert await standing(sim) == "hold"


async def test_a_picture_alone_or_with_a_bad_order_changes_nothing(sim):
    await sim.arena(2)
    await send(sim, "move e")
    for text in ("", "qzx"):
        answer = await send(sim, text, PICTURE)
        assert answer.startswith("🚫")
        assert "ignored the picture" in answer
    assert await standing(sim) == "move e"
