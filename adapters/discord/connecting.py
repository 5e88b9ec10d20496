"""Logging in, and telling what the host must mend from what will pass."""

import asyncio
import logging
import ssl
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from itertools import count
from typing import TypeVar

import aiohttp
import certifi
import discord

from adapters.discord.failures import neutral_errors
from adapters.hosting import StartupError
from bot.chat import TryLater, Unreachable

log = logging.getLogger(__name__)

PORTAL = "https://discord.com/developers/applications"
_BAD_TOKEN = (
    f"Discord refuses the token. Open your application at {PORTAL}, choose Bot and Reset Token, "
    "and put the new token in HOTLINE_DISCORD_TOKEN."
)
_CLOSE_CODES = {
    4004: _BAD_TOKEN,
    4010: "Discord refuses a shard. Each shard id must be below the shard count.",
    4011: "Discord requires more shards. Raise the shard count, or leave it unset.",
}
_PAUSES = (0, 2, 5, 15, 60)  # seconds, after each failure in a row

T = TypeVar("T")


async def log_in(client: discord.Client, token: str) -> None:
    """Raises StartupError for a bad token, and the library's errors for all else."""
    if not (token.isascii() and token.isprintable()):  # it could not even be sent
        raise StartupError(_BAD_TOKEN)
    await client.http.close()  # the session of an earlier try
    # python.org's Python for macOS trusts no authority of its own.
    trust = ssl.create_default_context()
    trust.load_verify_locations(certifi.where())
    client.http.connector = aiohttp.TCPConnector(limit=0, ssl=trust)
    with explaining_refusals():
        await client.login(token)


@contextmanager
def explaining_refusals() -> Iterator[None]:
    """Turn the failures that no retry would mend into a StartupError."""
    try:
        yield
    except discord.LoginFailure:
        raise StartupError(_BAD_TOKEN) from None
    except discord.ConnectionClosed as error:
        raise StartupError(_CLOSE_CODES.get(error.code, f"Discord hung up: {error}")) from None


async def persistently(doing: str, call: Callable[[], Awaitable[T]]) -> T:
    """Try until Discord allows it. Meanwhile the other platforms go on."""
    failures = count()
    while True:
        try:
            with neutral_errors():
                return await call()
        except (TryLater, Unreachable) as error:
            pause: float = _PAUSES[min(next(failures), len(_PAUSES) - 1)]
            pause = error.seconds or pause if isinstance(error, TryLater) else pause
            log.warning("Could not %s, and will try again: %s", doing, error.__cause__)
            await asyncio.sleep(pause)
