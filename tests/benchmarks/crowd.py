"""200 games at once, of all four kinds and with real pictures: loop stalls, and memory."""

import asyncio
import os
import resource
import sys
import time
from contextlib import AsyncExitStack
from importlib import import_module
from itertools import cycle
from statistics import quantiles

from adapters.hosting import warm_up
from engine.games import GAMES
from tests.benchmarks.arena import arena

TABLES = 200
PAUSE = 6  # mean seconds between presses at each table
SECONDS = int(os.environ.get("SOAK_SECONDS", "240"))
TICK = 0.005


def peak_megabytes():
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (
        1e6 if sys.platform == "darwin" else 1e3
    )


async def stalls(seconds):
    """How late a short sleep ends, each time."""
    late, end = [], time.perf_counter() + seconds
    while (started := time.perf_counter()) < end:
        await asyncio.sleep(TICK)
        late.append((time.perf_counter() - started - TICK) * 1e3)
    return f"longest stall {max(late):.0f} ms, p99 {quantiles(late, n=100)[-1]:.1f} ms"


async def measure():
    async with arena() as place:
        stop, presses = asyncio.Event(), []

        async def play(game):
            table = None
            while not stop.is_set():
                await asyncio.sleep(place.rng.uniform(0, 2 * PAUSE))
                presses.append(timing := table and await place.press(table))
                table = table if timing else await place.open(game)

        async with asyncio.TaskGroup() as tasks, AsyncExitStack() as ending:
            ending.callback(stop.set)
            tasks.create_task(place.hotline.run(stop))
            print(f"crowd, idle: {await stalls(10)}; peak memory {peak_megabytes():.0f} MB")
            for _table, game in zip(range(TABLES), cycle(GAMES)):
                tasks.create_task(play(game))
            for quarter in range(1, 5):
                said = await stalls(SECONDS / 4)
                print(
                    f"crowd, quarter {quarter}: {said}; peak memory {peak_megabytes():.0f} MB; "
                    f"{len(presses)} inputs so far"
                )


def main():
    for platform in ("discord", "telegram"):
        import_module(f"adapters.{platform}.adapter")
    warm_up()
    asyncio.run(measure())
