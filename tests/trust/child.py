"""`umpire run` in a real child process, which can be set to SIGKILL itself at a named point."""

import itertools
import multiprocessing
import os
import secrets
import signal
from contextvars import ContextVar

import aiosqlite
import discord

from bot.cli import app
from bot.store import Store
from bot.store.outbox import Outbox
from tests.trust import wiring
from tests.trust.loopback import TOKEN
from tests.trust.waiting import until

# Each child is forked from a process that has done the imports, and so starts in a moment.
_FORKS = multiprocessing.get_context("forkserver")
_FORKS.set_forkserver_preload(
    [__name__, "pytest", "bot.chat.serve", "renderer.registry", "rules.registry"]
)

_CHANGE, _MARK, _SETTLE = (Store, "commit"), (Outbox, "mark_maybe_sent"), (Outbox, "settle")
_SEND = (discord.abc.Messageable, "send")
POINTS = {
    "before the transaction": (_CHANGE, "before"),
    "in the transaction": (_CHANGE, "uncommitted"),
    "after the commit": (_CHANGE, "after"),
    "before maybe-sent": (_MARK, "before"),
    "after maybe-sent": (_MARK, "after"),
    "before a post leaves": (_SEND, "before"),
    "after a post arrives": (_SEND, "after"),
    "before settling": (_SETTLE, "before"),
    "while settling": (_SETTLE, "uncommitted"),
    "after settling": (_SETTLE, "after"),
}


def _arm(point, passes):
    """Die on reaching the point, once it has been passed so many times."""
    (owner, name), when = POINTS[point]
    method, commit = getattr(owner, name), aiosqlite.Connection.commit
    visits, inside = itertools.count(), ContextVar("inside", default=False)

    def reach(moment):
        if moment == when and next(visits) == passes:
            os.kill(os.getpid(), signal.SIGKILL)

    async def watched(*args, **options):
        reach("before")
        entered = inside.set(True)
        try:
            result = await method(*args, **options)
        finally:
            inside.reset(entered)
        reach("after")
        return result

    async def watched_commit(self):
        if inside.get():
            reach("uncommitted")
        await commit(self)

    setattr(owner, name, watched)
    aiosqlite.Connection.commit = watched_commit


def main(url, skew, folder, output, environment, fuse, seed, command):
    wiring.point_at(url, lambda: skew, setattr)
    os.chdir(folder)
    for name in [name for name in os.environ if name.startswith(("UMPIRE_", "DISCORD_"))]:
        del os.environ[name]
    os.environ.update(environment)
    with output.open("w") as file:
        os.dup2(file.fileno(), 1)
        os.dup2(file.fileno(), 2)
    secrets.token_hex = lambda: seed
    if fuse:
        _arm(*fuse)
    app(list(command), prog_name="umpire")


class Child:
    main = staticmethod(main)
    _numbers = itertools.count()

    def __init__(self, server, folder, *command, fuse=None, seed="seed", cold=False, **environment):
        """A `cold` child starts its own interpreter, and pays for every import."""
        self._server = server
        self._output = folder / f"output-{next(self._numbers)}.txt"
        self._output.touch()
        settings = {"DISCORD_TOKEN": TOKEN, "UMPIRE_DATABASE": "umpire.db", **environment}
        arguments = (server.url, server.skew, folder, self._output, settings, fuse, seed)
        arguments += (command or ["run"],)
        starter = multiprocessing.get_context("spawn") if cold else _FORKS
        self._process = starter.Process(target=self.main, args=arguments, daemon=True)
        self._process.start()
        self.pid = self._process.pid

    @property
    def output(self):
        return self._output.read_text()

    @property
    def alive(self):
        return self._process.is_alive()

    def kill(self):
        if self.alive:
            self._process.kill()

    async def connected(self):
        await until(lambda: "Connected as" in self.output or not self.alive)

    async def status(self):
        await until(lambda: not self.alive)
        return self._process.exitcode
