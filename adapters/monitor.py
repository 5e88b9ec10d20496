"""`/health` for a supervisor and `/metrics` for Prometheus."""

import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from aiohttp import web
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest

from adapters.settings import Listen
from bot import metrics
from bot.core import Hotline
from bot.store.database import QUEUES, StoreError

log = logging.getLogger(__name__)


async def _check(hotline: Hotline) -> dict[str, bool]:
    """Which parts are up. It also brings the gauges up to date."""
    parts = {name: platform.online for name, platform in hotline.platforms.items()}
    for name, online in parts.items():
        metrics.ONLINE.labels(name).set(online)
    try:
        for name in parts:
            due, now = await hotline.store.next_due(name), hotline.clock()
            for queue in QUEUES:
                metrics.LAG.labels(name, queue).set(max(0, now - due.get(queue, now)))
    except StoreError:
        return {**parts, "redis": False}
    return {**parts, "redis": True}


@asynccontextmanager
async def monitoring(hotline: Hotline, listen: Listen | None) -> AsyncIterator[None]:
    async def health(request: web.Request) -> web.Response:
        parts = await _check(hotline)
        return web.json_response(parts, status=200 if all(parts.values()) else 503)

    async def figures(request: web.Request) -> web.Response:
        await _check(hotline)
        return web.Response(body=generate_latest(), headers={"Content-Type": CONTENT_TYPE_LATEST})

    application = web.Application()
    application.add_routes([web.get("/health", health), web.get("/metrics", figures)])
    runner = web.AppRunner(application, access_log=None)
    await runner.setup()
    try:
        if listen is not None:
            await _bind(runner, listen)
        yield
    finally:
        await runner.cleanup()


async def _bind(runner: web.AppRunner, listen: Listen) -> None:
    try:
        await web.TCPSite(runner, *listen).start()
    except OSError as error:  # the games matter more
        log.warning("No /health or /metrics: %s. Set HOTLINE_MONITOR.", error.strerror)
