"""Jobs: committed with a change, done by any process, and tried until they succeed."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from random import Random
from typing import Any, TypeVar

from bot import metrics
from bot.chat import Platform, TryLater
from bot.store.change import Change
from bot.store.database import Store, StoreError
from bot.store.jobs import JOB_LEASE, Claim
from bot.store.retrying import retrying

log = logging.getLogger(__name__)


@dataclass(slots=True)
class Work:
    """One attempt at a job. Its change is committed when the handler returns."""

    store: Store
    change: Change
    platform: Platform
    entropy: Random
    clock: Callable[[], float]
    # Lasts from one attempt to the next, for what is costly or cannot be undone.
    kept: dict[str, Any] = field(default_factory=dict)


_HANDLERS: dict[str, Callable[..., Awaitable[None]]] = {}

H = TypeVar("H", bound=Callable[..., Awaitable[None]])


def job(name: str) -> Callable[[H], H]:
    """Handle the jobs with this name. Each must be safe to repeat, even by two workers at once."""

    def register(run: H) -> H:
        _HANDLERS[name] = run
        return run

    return register


async def perform(claim: Claim, work: Work) -> None:
    """Do a claimed job and commit its change. Raises StoreError; other failures are tried again."""
    name, *arguments = claim.job

    async def attempt() -> None:
        work.change = Change(work.clock())
        await _HANDLERS[name](work, *arguments)
        await work.store.commit(work.change)

    try:
        async with asyncio.timeout(JOB_LEASE * 0.9):
            await retrying(attempt)
        await work.store.jobs.release(claim)
        metrics.JOBS.labels(name, "done").inc()
    except TryLater as later:
        if later.seconds is not None:
            await work.store.jobs.release(claim, again_at=work.clock() + later.seconds)
    except StoreError:
        raise
    except Exception:
        metrics.JOBS.labels(name, "failed").inc()
        log.exception("The job %s failed, and will be tried again", " ".join(claim.job))
