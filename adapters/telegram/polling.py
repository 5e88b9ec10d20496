"""Fetching updates by long polling.

A request confirms every update below its offset, so the offset never passes one that is still
being handled. The library's own updater confirms them before they are handled.
"""

import asyncio
from contextlib import suppress

from telegram import Bot
from telegram.error import TelegramError

from adapters.hosting import until
from adapters.telegram.receiving import UPDATE_KINDS, RawUpdate, Receiver
from adapters.telegram.retrying import Backoff

_LONG_POLL = 15  # seconds
_GRACE = 10
# While an update is unconfirmed, every request returns at once. This is the time between them.
_PATIENCE = 0.5


class Poller:
    def __init__(self, bot: Bot, receiver: Receiver) -> None:
        self._bot = bot
        self._receiver = receiver
        self._unconfirmed: dict[int, asyncio.Task[None]] = {}
        self.online = False

    async def prepare(self) -> None:
        await self._bot.delete_webhook(drop_pending_updates=False)

    async def run(self, stop: asyncio.Event) -> None:
        try:
            await until(stop, self._poll())
        finally:
            self.online = False
        if self._unconfirmed:
            await asyncio.wait(self._unconfirmed.values())
            with suppress(TelegramError):  # they come again, and the core knows them
                await self._fetch(wait=0)

    async def _poll(self) -> None:
        backoff = Backoff(self._bot)
        while True:
            try:
                # A short request tells at once that Telegram is back.
                updates = await self._fetch(wait=_LONG_POLL if self.online else 0)
            except TelegramError as error:
                self.online = False
                await backoff.after(error)
                continue
            if self.online:  # a short request succeeds even beside a rival poller
                backoff.failures = 0
            self.online = True
            for update in updates:
                if update["update_id"] not in self._unconfirmed:
                    self._unconfirmed[update["update_id"]] = self._receiver.take(update)
            if self._unconfirmed:
                await asyncio.wait(self._unconfirmed.values(), timeout=_PATIENCE)

    async def _fetch(self, wait: int) -> list[RawUpdate]:
        offset = self._offset()
        # `get_updates` would fail the whole batch, for ever, on one update that it cannot parse.
        # Method names ignore case, and this spelling keeps the library from recommending it.
        updates: list[RawUpdate] = await self._bot.do_api_request(
            "getupdates",
            {"offset": offset, "timeout": wait, "allowed_updates": UPDATE_KINDS},
            read_timeout=wait + _GRACE,
        )
        self._unconfirmed = {n: task for n, task in self._unconfirmed.items() if n >= offset}
        return updates

    def _offset(self) -> int:
        """Zero if there is nothing to confirm: after a quiet week, ids start again at random."""
        busy = (number for number, task in self._unconfirmed.items() if not task.done())
        return min(busy, default=max(self._unconfirmed, default=-1) + 1)
