"""From an input's arrival to its commit and its reply, beside a bare commit of the same size."""

import asyncio
import time
from statistics import median, quantiles

from adapters.hosting import warm_up
from bot.store import keys
from tests.benchmarks.arena import NAME, arena, without_pictures

LONG_GAMES = 5  # play goes on until this many games have reached turn 10
FEW, MANY = 50, 50_000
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


async def fill(place, games):
    """Store copies of a new game under other ids, each with a deadline."""
    redis = place.store.redis
    await redis.config_set("auto-aof-rewrite-percentage", 0)  # the copies would set one off
    names, multiply = await redis.keys(f"*:{await place.open()}"), redis.register_script(_MULTIPLY)
    for start in range(0, games, 500):
        await multiply(names, [start, min(games, start + 500), keys.deadlines(NAME)])


async def timed_press(place, table):
    """Its timing and the seconds of its bare commit. None once the game is over."""
    if not (timing := await place.press(table)):
        return None
    bare, value = place.store.redis.register_script(_BARE), "x" * timing.size
    started = time.perf_counter()
    await bare(["bare:version", "bare:value"], ["", value])
    seconds = time.perf_counter() - started
    await place.hotline.beat()
    await place.hotline.deliver()
    return timing, seconds


async def stored_size(place, table):
    redis = place.store.redis
    return sum([await redis.memory_usage(key, samples=0) for key in await redis.keys(f"*{table}*")])


def spread(seconds):
    return (
        f"median {median(seconds) * 1e3:.2f} ms, p99 {quantiles(seconds, n=100)[-1] * 1e3:.1f} ms"
    )


def say(label, pairs):
    timings, bare = zip(*pairs, strict=True)
    commits, replies = [each.to_commit for each in timings], [each.seconds for each in timings]
    print(
        f"input, {label}: to its commit, {spread(commits)}; to its reply, {spread(replies)}; "
        f"bare commit {spread(bare)}; {len(pairs):,} presses"
    )
    return median(replies)


class Twins:
    """The same game on both servers, press for press, so that a slow spell slows both."""

    def __init__(self, *places):
        self.places, self.tables = places, []

    async def open(self):
        self.tables = [await place.open() for place in self.places]

    async def press(self):
        pairs = [await timed_press(*each) for each in zip(self.places, self.tables, strict=True)]
        return pairs if all(pairs) else None


async def turn_one(game):
    """The presses of first turns, without end."""
    while True:
        await game.open()
        while (pairs := await game.press()) and pairs[0][0].turn == 1:
            yield pairs[0]


async def measure():
    async with arena() as small, arena() as large:
        await fill(small, FEW)
        await fill(large, MANY)
        game, beginning = Twins(small, large), turn_one(Twins(small, large))
        few, many, early, late, sizes = [], [], [], [], []
        while len(sizes) < LONG_GAMES:
            await game.open()
            while pairs := await game.press():
                few.append(pairs[0])
                many.append(pairs[1])
                if few[-1][0].turn == 10:  # in step with another game's turn 1, for the same reason
                    late.append(few[-1])
                    early.append(await anext(beginning))
            if few[-1][0].turn == 10:
                sizes.append(await stored_size(small, game.tables[0]))

    usual = say(f"{FEW} stored games", few)
    say("Confirm alone", [pair for pair in few if pair[0].confirms])
    first, last = say("turn 1", early), say("turn 10", late)
    crowded = say(f"{MANY:,} stored games", many)
    print(f"input, turn 10 to turn 1: {last / first:.2f}; many games to few: {crowded / usual:.2f}")
    print(f"Redis, a finished ten-turn game: at most {max(sizes) / 1e3:.0f} kB, of {len(sizes)}")


def main():
    warm_up()
    with without_pictures():
        asyncio.run(measure())
