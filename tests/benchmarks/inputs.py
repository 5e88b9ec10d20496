"""From an input's arrival to its commit, each beside a bare durable commit of the same size."""

import asyncio
import time
from statistics import median, quantiles

from bot.store import keys
from tests.benchmarks.arena import arena, without_pictures

GAMES = 8
_BARE = """
if (redis.call('GET', KEYS[1]) or '') ~= ARGV[1] then return 0 end
return redis.call('SET', KEYS[2], ARGV[2])
"""
_MULTIPLY = """
for n = tonumber(ARGV[1]), tonumber(ARGV[2]) - 1 do
  for _, key in ipairs(KEYS) do redis.call('COPY', key, key .. n) end
  redis.call('ZADD', ARGV[3], 1e12 + n, n)
end
"""


async def play(place, seed):
    """The same games for the same seed. Returns each press with its baseline, and the tables."""
    place.reseed(seed)
    bare, pairs, tables = place.store.redis.register_script(_BARE), [], []
    for _game in range(GAMES):
        tables.append(await place.open())
        while timing := await place.press(tables[-1]):
            started = time.perf_counter()
            await bare(["bare:version", "bare:value"], ["", "x" * timing.size])
            pairs.append((timing, time.perf_counter() - started))
            await place.hotline.beat()
            await place.hotline.deliver()
    return pairs, tables


def say(label, pairs):
    ours, bare = [timing.seconds * 1e3 for timing, _ in pairs], [each * 1e3 for _, each in pairs]
    print(
        f"input, {label}: median {median(ours):.2f} ms, p99 {quantiles(ours, n=100)[-1]:.1f} ms; "
        f"bare commit {median(bare):.2f} ms, p99 {quantiles(bare, n=100)[-1]:.1f} ms; "
        f"{len(pairs)} presses"
    )
    return median(ours)


async def fill(redis, table, first, last):
    """Store copies of a game under other ids, each with a deadline."""
    names, multiply = await redis.keys(f"*:{table}"), redis.register_script(_MULTIPLY)
    for start in range(first, last, 500):
        await multiply(names, [start, min(last, start + 500), keys.deadlines("bench")])


async def measure():
    async with arena() as place:
        redis = place.store.redis
        await redis.config_set("auto-aof-rewrite-percentage", 0)  # the copies would set one off
        _warming, tables = await play(place, seed=0)
        sizes = [
            sum(
                [await redis.memory_usage(key, samples=0) for key in await redis.keys(f"*{table}*")]
            )
            for table in tables
            if await place.turn(table) == 10
        ]
        print(f"Redis, a finished ten-turn game: at most {max(sizes) / 1e3:.0f} kB of {len(sizes)}")

        await fill(redis, tables[0], 0, 50)
        pairs, _tables = await play(place, seed=1)
        few = say("50 stored games", pairs)
        say("Confirm alone", [pair for pair in pairs if pair[0].confirms])
        first, last = (say(f"turn {n}", [p for p in pairs if p[0].turn == n]) for n in (1, 10))
        await fill(redis, tables[0], 50, 50_000)
        many = say("50,000 stored games", (await play(place, seed=1))[0])
        print(f"input, turn 10 to turn 1: {last / first:.2f}; 50,000 games to 50: {many / few:.2f}")


def main():
    with without_pictures():
        asyncio.run(measure())
