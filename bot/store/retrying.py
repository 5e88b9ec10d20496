"""Trying a change again when another has got in first."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import TypeVar

from bot.store.database import Conflict

_ATTEMPTS = 20

T = TypeVar("T")


async def retrying(attempt: Callable[[], Awaitable[T]]) -> T:
    """Return what `attempt` returns. It must read afresh each time. Raises Conflict in the end."""
    for _lost in range(_ATTEMPTS - 1):
        with suppress(Conflict):
            return await attempt()
    return await attempt()
