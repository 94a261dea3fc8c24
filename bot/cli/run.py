"""`umpire run`: the real bot."""

import asyncio
import ctypes
import gc
import logging
import platform
import sys

import typer

from bot import create_bot
from bot.cli.errors import fail, settings_or_fail
from bot.store import StoreError

NO_TOKEN = (
    "DISCORD_TOKEN is not set. Copy the token from the Bot page of Discord's developer portal "
    "into a .env file, as DISCORD_TOKEN=..."
)
_M_ARENA_MAX = -8


class _WithoutToken(logging.Formatter):
    def __init__(self, token: str) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s")
        self._token = token

    def format(self, record: logging.LogRecord) -> str:
        return super().format(record).replace(self._token, "[token]")


def _favour_the_event_loop() -> None:
    # The loop waits this long for a busy worker after each system call. Python's default is 5 ms.
    sys.setswitchinterval(0.001)
    # A full collection stops every thread, so spare it the modules, which never go.
    gc.freeze()


def _share_one_heap() -> None:
    # glibc gives each thread a heap, and each keeps the memory of the largest picture it drew.
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).mallopt(_M_ARENA_MAX, 1)


def run() -> None:
    """Start the bot, and print the link that invites it to a server.

    Reads DISCORD_TOKEN and UMPIRE_DATABASE from the environment or from .env. Ctrl+C stops it.
    """
    from bot.chat.login import CannotConnect
    from bot.chat.serve import serve

    settings = settings_or_fail()
    token = settings.discord_token.get_secret_value()
    if not token:
        fail(NO_TOKEN)
    handler = logging.StreamHandler()
    handler.setFormatter(_WithoutToken(token))
    # The libraries' debug output holds every order and every SQL value, so it stays off.
    logging.basicConfig(level=logging.WARNING, handlers=[handler])
    logging.getLogger("bot").setLevel(settings.umpire_log_level)
    logging.getLogger("discord.client").addFilter(lambda r: "voice will NOT" not in r.getMessage())
    bot = create_bot()
    _favour_the_event_loop()
    _share_one_heap()
    try:
        asyncio.run(serve(bot, token, typer.echo))
    except StoreError as error:
        fail(str(error))
    except CannotConnect as error:
        fail(str(error), 1 if error.may_pass else 2)
