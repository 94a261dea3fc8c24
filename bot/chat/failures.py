"""What Discord's errors mean. Judge by the code: a 403 need not be about a permission."""

import logging

import aiohttp
import discord

log = logging.getLogger(__name__)

UNKNOWN_CHANNEL, UNKNOWN_MEMBER, UNKNOWN_MESSAGE, UNKNOWN_USER = 10003, 10007, 10008, 10013
IMAGE_FILTER, QUARANTINE = 20009, 20026
TOO_MANY_COMMANDS_TODAY, TOO_MANY_EDITS = 30034, 30046
OPENING_DMS_TOO_FAST, TOO_LARGE, UPLOADS_LIMITED = 40003, 40005, 400001
MISSING_ACCESS, MISSING_PERMISSIONS = 50001, 50013
DMS_CLOSED, INVALID_RECIPIENT, NO_SHARED_SERVER = 50007, 50033, 50278
THREAD_ARCHIVED, THREAD_LOCKED = 50083, 160005

_NO_DMS = (DMS_CLOSED, INVALID_RECIPIENT, NO_SHARED_SERVER, UNKNOWN_USER, QUARANTINE)
_SHUT_THREAD = (THREAD_ARCHIVED, THREAD_LOCKED)
_ABOUT_THE_PLACE = (*_NO_DMS, *_SHUT_THREAD, OPENING_DMS_TOO_FAST, MISSING_ACCESS)

# A time-out is an OSError.
UNREACHABLE = (discord.HTTPException, aiohttp.ClientError, OSError)

QUARANTINED = (
    f"Discord's anti-spam system has quarantined this bot (error {QUARANTINE}). No permission "
    "mends that: whoever hosts it must appeal to Discord's support."
)


class Blocked(Exception):
    """Only a person can mend this. The message says how."""


class NotYet(Exception):
    """Nothing is wrong, but this must wait its turn."""

    def __init__(self, seconds: float) -> None:
        super().__init__(f"its turn comes in {seconds:.0f} s")
        self.seconds = seconds


def in_words(error: discord.HTTPException) -> str:
    """Discord's own reason, on one line."""
    return " ".join(f"error {error.code or error.status}: {error.text}".split())[:200]


def log_quarantine(error: Exception) -> None:
    """Only the host can mend one, and the log is where they look."""
    if isinstance(error, discord.HTTPException) and error.code == QUARANTINE:
        log.error("%s", QUARANTINED)


def dms_are_closed(error: discord.HTTPException) -> bool:
    """Trying again would not help."""
    return error.code in _NO_DMS or (error.status == 403 and error.code != OPENING_DMS_TOO_FAST)


def thread_is_shut(error: discord.HTTPException) -> bool:
    return error.code in _SHUT_THREAD


def files_may_be_why(error: discord.HTTPException) -> bool:
    return error.status in (400, 403, 413) and error.code not in _ABOUT_THE_PLACE


def post_is_unusable(error: discord.HTTPException) -> bool:
    """The fault is in the post itself, and not in where it is going."""
    return error.status in (400, 413) and error.code not in _ABOUT_THE_PLACE
