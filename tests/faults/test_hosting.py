import asyncio
import os
import re
import signal
import subprocess
import sys

import pytest

from adapters.hosting import open_store
from adapters.settings import Settings
from bot.background.loops import repeat
from bot.store import keys
from tests.adapters.console.process import environment
from tests.club import SET_UP
from tests.faults.processes import GIVE_UP, Valkey
from tests.faults.stores import Embedded
from tests.faults.storm import brew


async def test_a_bot_whose_embedded_server_cannot_start_again_says_so_and_exits(tmp_path):
    async with brew(Embedded, tmp_path, seed=1, games=1) as storm:
        storm.down.add(bot := storm.bots[0])
        await storm.play()
        (manifest,) = tmp_path.glob("data/*/*.manifest")
        manifest.write_text("damaged\n")
        await storm.storage.kill_redis(storm.play)
        assert await bot.status() == 1
    assert re.search("Hotline stops.* See .*server.log", bot.log.read_text())


_BUSY = """
import asyncio, os, time
from bot.background.workers import compute
async def main():
    print(await compute(os.getpid), flush=True)
    await compute(time.sleep, 600)
asyncio.run(main())
"""


def test_a_worker_does_not_outlive_its_bot(tmp_path):
    command = [sys.executable, "-c", _BUSY]
    with subprocess.Popen(command, env=environment(tmp_path), stdout=subprocess.PIPE) as bot:
        worker = int(bot.stdout.readline())
        bot.kill()
        try:
            bot.communicate(timeout=GIVE_UP)  # until all who share its output are gone
        except subprocess.TimeoutExpired:
            os.kill(worker, signal.SIGKILL)
            raise


@pytest.mark.parametrize(
    ("setting", "advice"),
    [
        ({"maxmemory-policy": "allkeys-lru"}, ["Set maxmemory-policy noeviction."]),
        ({"maxmemory-policy": "volatile-ttl"}, ["Set maxmemory-policy noeviction."]),
        ({"appendonly": "no"}, ["Set appendonly yes."]),
        ({}, []),
    ],
)
async def test_a_redis_that_can_lose_games_draws_a_warning(tmp_path, caplog, setting, advice):
    async with Valkey(tmp_path / "redis") as server:
        for name, value in setting.items():
            await server.client.config_set(name, value)
        async with open_store(Settings(_env_file=None, redis_url=server.url)):
            assert re.findall(r"Set .*", caplog.text) == advice


async def test_a_table_that_raises_harms_no_other(club, redis, caplog):
    await club.start("clock=1h", chat="broken", players=("cy", "di"))
    await club.start("clock=1h")
    broken = await club.table("broken")
    sound = redis.get(keys.table(broken.id))
    broken.match.checkpoint.clear()
    redis.set(keys.table(broken.id), broken.model_dump_json())
    redis.lpush(keys.outbox("console:chat:broken"), "not a parcel")
    redis.zadd(keys.due("console"), {"console:chat:broken": 0})

    assert "check /status" in (await club.dm("cy", SET_UP["ann"])).text
    assert f"at table {broken.id}. To reproduce it: hotline incident" in caplog.text
    assert (await club.dm("ann", SET_UP["ann"])).of("report")
    assert "bob" in (await club.wait("50m")).pinged  # its deadline came after the broken one's
    assert redis.get(keys.table(broken.id)) == broken.model_dump_json()

    redis.set(keys.table(broken.id), sound)
    assert (await club.dm("cy", SET_UP["ann"])).to("broken").of("report")


async def test_a_loop_outlasts_an_unexpected_error(caplog):
    stop = asyncio.Event()
    steps = iter([lambda: 1 / 0, stop.set])

    async def task():
        next(steps)()

    await repeat(task, 0, stop)
    assert "ZeroDivisionError" in caplog.text
