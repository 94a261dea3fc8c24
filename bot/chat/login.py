"""Why the bot cannot start, in words for whoever hosts it."""

import aiohttp
import discord

from bot.chat import failures

WRONG_TOKEN = (
    "Discord does not accept DISCORD_TOKEN. Press Reset Token on the Bot page of the developer "
    "portal, and paste the whole new token."
)
AUTHENTICATION_FAILED = 4004
FAILURES = (OSError, aiohttp.ClientError, discord.DiscordException)


class CannotConnect(Exception):
    def __init__(self, message: str, *, may_pass: bool) -> None:
        super().__init__(message)
        self.may_pass = may_pass


def check_shape(token: str) -> None:
    if not token.isascii() or not token.isprintable() or " " in token:
        raise CannotConnect(WRONG_TOKEN, may_pass=False)


def explained(error: Exception) -> CannotConnect:
    reset = isinstance(error, discord.ConnectionClosed) and error.code == AUTHENTICATION_FAILED
    if reset or isinstance(error, discord.LoginFailure):
        return CannotConnect(WRONG_TOKEN, may_pass=False)
    if isinstance(error, discord.HTTPException) and error.status < 500:
        if error.code == failures.QUARANTINE:
            return CannotConnect(failures.QUARANTINED, may_pass=False)
        limited = error.status == 429
        fix = "Wait an hour, and try again" if limited else "See the developer portal for notices"
        message = f"Discord refuses the bot ({failures.in_words(error)}). {fix}."
        return CannotConnect(message, may_pass=limited)
    cause = " ".join(f"{type(error).__name__}: {error}".split())[:200]
    message = f"Cannot reach Discord ({cause}). Check the network, and try again."
    return CannotConnect(message, may_pass=True)
