import shutil

from typer.testing import CliRunner

from bot.cli import app
from tests.trust.duel import command
from tests.trust.payloads import CHANNEL, GREEN, RED
from tests.trust.waiting import all_sent, until


async def test_a_backup_of_a_live_table_plays_on_and_repeats_no_post(live, server, monkeypatch):
    folder = live.database.parent
    await live.duel()
    await command(server, RED, "order", text="starter")
    await until(lambda: all_sent(live.database))
    server.fail(f"POST /channels/{CHANNEL}/messages", 503)
    await live.say("Tried before the backup.")
    await live.say("Sent after the backup.")
    monkeypatch.setenv("UMPIRE_DATABASE", str(live.database))

    assert CliRunner().invoke(app, ["backup", f"{folder}/backups/"]).exit_code == 0

    await live.try_again(after=0)
    await live.stop()
    for file in folder.glob("umpire.db*"):
        file.unlink()
    (copy,) = (folder / "backups").iterdir()
    shutil.copy(copy, live.database)
    server.skew += 3600
    await live.start()
    await command(server, GREEN, "order", text="starter")
    await until(lambda: all_sent(live.database))

    assert live.said("Tried before") == live.said("Sent after") == live.said("Red takes AK-47") == 1
