"""What Discord's errors mean for a post."""

import aiohttp
import discord

UNKNOWN_CHANNEL, UNKNOWN_MESSAGE, UNKNOWN_USER = 10003, 10008, 10013
OPENING_DMS_TOO_FAST = 40003
DMS_CLOSED, INVALID_RECIPIENT, NO_SHARED_SERVER = 50007, 50033, 50278
THREAD_ARCHIVED, THREAD_LOCKED = 50083, 160005

_NO_DMS = (DMS_CLOSED, INVALID_RECIPIENT, NO_SHARED_SERVER, UNKNOWN_USER)
_SHUT_THREAD = (THREAD_ARCHIVED, THREAD_LOCKED)

# A time-out is an OSError.
UNREACHABLE = (discord.HTTPException, aiohttp.ClientError, OSError)


class Blocked(Exception):
    """Only a person can mend this. The message says how."""


def dms_are_closed(error: discord.HTTPException) -> bool:
    """Trying again would not help."""
    return error.code in _NO_DMS or (error.status == 403 and error.code != OPENING_DMS_TOO_FAST)


def thread_is_shut(error: discord.HTTPException) -> bool:
    return error.code in _SHUT_THREAD


def post_is_unusable(error: discord.HTTPException) -> bool:
    """The fault is in the post itself, and not in where it is going."""
    elsewhere = (*_NO_DMS, *_SHUT_THREAD, OPENING_DMS_TOO_FAST)
    return error.status in (400, 413) and error.code not in elsewhere
