"""Waiting, in ways that a shutdown cuts short."""

import asyncio
import logging
from collections.abc import Coroutine
from contextlib import suppress
from typing import Any

from telegram import Bot
from telegram.error import Conflict, RetryAfter, TelegramError

from adapters.telegram.client import explain, seconds_to_wait

log = logging.getLogger(__name__)

_PAUSES = (0, 1, 2, 5, 10, 15)  # seconds, after each failure in a row


class Backoff:
    def __init__(self, bot: Bot) -> None:
        self._bot = bot
        self.failures = 0

    async def after(self, error: TelegramError) -> None:
        pause: float = _PAUSES[min(self.failures, len(_PAUSES) - 1)]
        self.failures += 1
        if isinstance(error, RetryAfter):
            pause = seconds_to_wait(error)
        if isinstance(error, Conflict):
            log.error("Another process takes this bot's updates. Stop it, or use a webhook.")
        else:
            log.warning("No updates from Telegram: %s", explain(error, self._bot))
        await asyncio.sleep(pause)


async def until(stop: asyncio.Event, work: Coroutine[Any, Any, None]) -> None:
    """Do the work, but drop it as soon as `stop` is set."""
    working, stopping = asyncio.create_task(work), asyncio.create_task(stop.wait())
    try:
        await asyncio.wait([working, stopping], return_when=asyncio.FIRST_COMPLETED)
    finally:
        working.cancel()
        stopping.cancel()
        await asyncio.wait([working, stopping])
    with suppress(asyncio.CancelledError):
        working.result()
