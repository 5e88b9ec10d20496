import math

import pytest

from bot.durations import DAY, HOUR


async def outages(store, now):
    names = store.uptime.keys_of(["discord"])
    beats = store.uptime.read(
        ["discord"], dict(zip(names, await store.redis.mget(names), strict=True))
    )
    return await store.uptime.outages(beats, 0, now)


async def test_a_platform_is_down_while_any_process_has_lost_its_shards(store):
    async def beat(shards, times):
        for now in times:
            for shard in shards:
                await store.uptime.beat("discord", now, shards=([shard], 2))

    await beat([0, 1], [100, 105])
    await beat([0], range(110, 505, 5))
    assert await outages(store, 500) == [(105, math.inf)]
    await beat([0, 1], [505, 510])
    assert await outages(store, 510) == [(105, 505)]


@pytest.mark.parametrize("looked_at", [False, True])
@pytest.mark.parametrize("jump", [HOUR, 30 * DAY])
async def test_a_clock_that_jumps_ahead_and_is_put_right_gives_and_takes_no_time(
    club, jump, looked_at
):
    async def left():
        return (await club.sitting()).table.seats[0].timer.deadline - club.console.now()

    await club.start("clock=24h")
    await club.wait("2h")
    club.console._ahead += jump
    await club.console.hotline.beat()
    if looked_at:
        await club.dm("ann", "/play poland")
    await club.wait("3h")
    club.console._ahead -= jump
    assert await left() == pytest.approx(19 * HOUR)
    assert "out of time" not in (await club.wait("18h59m")).text
    assert "out of time" in (await club.wait("2m")).text
