"""The loops that keep a process's share of the queues empty."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress

from bot.store.database import StoreError

log = logging.getLogger(__name__)

POLL = 1.0  # seconds between looks for work that other processes have left

Task = Callable[[], Awaitable[None]]


class Loops:
    def __init__(self) -> None:
        self._bells: list[asyncio.Event] = []

    def wake(self) -> None:
        """Something may have been queued, so look now."""
        for bell in self._bells:
            bell.set()

    async def drain(
        self, take: Callable[[], Awaitable[Task | None]], at_once: int, stop: asyncio.Event
    ) -> None:
        """Take tasks and run them side by side. Those begun before `stop` are finished."""
        running: set[asyncio.Task[None]] = set()
        self._bells.append(bell := asyncio.Event())

        def done(task: asyncio.Task[None]) -> None:
            running.discard(task)
            self.wake()

        async def start_more() -> None:
            bell.clear()
            while len(running) < at_once and not stop.is_set() and (task := await take()):
                running.add(started := asyncio.create_task(_outlast(task)))
                started.add_done_callback(done)

        await repeat(start_more, POLL, stop, bell)
        await asyncio.gather(*running)


async def repeat(
    task: Task, interval: float, stop: asyncio.Event, bell: asyncio.Event | None = None
) -> None:
    while not stop.is_set():
        await _outlast(task)
        with suppress(TimeoutError):
            await asyncio.wait_for((bell or stop).wait(), interval)


async def _outlast(task: Task) -> None:
    try:
        await task()
    except StoreError as error:
        log.warning("Redis failed, so this work will be tried again: %s", error)
    except Exception:
        log.exception("Some background work failed, and will be tried again")
