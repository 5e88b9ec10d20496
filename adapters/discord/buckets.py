"""Waiting for Discord's rate limits, in place of discord.py's own way of doing so.

With a limit on waiting, discord.py 2.7 refuses every request of a bucket that resets minutes from
now, though the bucket has room. It also holds back the answer that empties a bucket.
"""

import asyncio
from types import TracebackType

import discord.http

_PATIENCE = 6  # seconds. A channel's window is five, and a longer wait goes back to the queues.
_UNTIL_ANSWERED = 0.05  # between looks, while nothing is known of a bucket


class Bucket(discord.http.Ratelimit):
    async def acquire(self) -> None:
        while True:
            self._last_request = now = self._loop.time()
            if self.is_expired() or (self.expires is None and not self.outgoing):
                self.reset()  # type: ignore[no-untyped-call]
            if self.remaining > 0:
                break
            wait = _UNTIL_ANSWERED if self.expires is None else self.expires - now
            if wait > _PATIENCE:
                raise discord.RateLimited(wait)
            await asyncio.sleep(wait)
        self.remaining -= 1
        self.outgoing += 1

    async def __aexit__(
        self, kind: type[BaseException], error: BaseException, traceback: TracebackType
    ) -> None:
        self.outgoing -= 1


def install() -> None:
    """The library looks the class up by this name each time that it meets a new bucket."""
    discord.http.Ratelimit = Bucket  # type: ignore[misc]
