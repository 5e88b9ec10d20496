import math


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
