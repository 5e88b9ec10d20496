"""What the failures of Discord's API mean to the core."""

import asyncio
from collections.abc import Awaitable, Iterator
from contextlib import contextmanager
from http import HTTPStatus
from typing import TypeVar

import aiohttp
import discord

from bot.chat import TryLater, Unreachable

MISSING_PERMISSIONS = 50013
_OPENING_DMS_TOO_FAST = 40003
# A token that was reset is the host's to mend, and the messages wait for that.
_PASSING = (HTTPStatus.UNAUTHORIZED, HTTPStatus.REQUEST_TIMEOUT, HTTPStatus.TOO_MANY_REQUESTS)

T = TypeVar("T")


@contextmanager
def neutral_errors() -> Iterator[None]:
    """Calls to Discord in here fail only with TryLater or Unreachable."""
    try:
        yield
    except discord.RateLimited as error:
        raise TryLater(error.retry_after) from error
    except discord.HTTPException as error:
        if error.status >= 500 or error.status in _PASSING or error.code == _OPENING_DMS_TOO_FAST:
            wait = error.response.headers.get("Retry-After", "")
            raise TryLater(int(wait) if wait.isdecimal() else None) from error
        raise Unreachable(str(error)) from error
    except (aiohttp.ClientError, discord.GatewayNotFound, OSError) as error:  # a timeout too
        raise TryLater from error


async def attempt(call: Awaitable[T]) -> T:
    """Await a call that uses the bot's token. Raises TryLater or Unreachable."""
    with neutral_errors():
        # Cancelled while it waits out a global rate limit, discord.py never sends again.
        return await asyncio.shield(call)
