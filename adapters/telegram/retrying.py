"""Pausing between tries, while Telegram is away."""

import asyncio
import logging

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
