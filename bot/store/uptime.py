"""When each platform could not reach the bot."""

import math
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from redis.asyncio import Redis

from bot.durations import DAY
from bot.records.timers import Span
from bot.store import keys

# Heartbeats further apart than this mark an outage.
SILENCE = 30
_KEEP_OUTAGES = 400 * DAY

# A platform's heartbeat is that of the shard which has been silent the longest.
_BEAT = """
local at, last = ARGV[1], redis.call('GET', KEYS[1])
for i = 5, #ARGV do redis.call('HSET', KEYS[4], ARGV[i], at) end
for shard = 0, ARGV[4] - 1 do
  local heard = redis.call('HGET', KEYS[4], shard)
  if not heard then return end
  if tonumber(heard) < tonumber(at) then at = heard end
end
if last and tonumber(last) >= tonumber(at) then return end
if last and ARGV[2] ~= '' and at - last > tonumber(ARGV[2]) then
  redis.call('ZADD', KEYS[2], at, last)
  redis.call('SET', KEYS[3], at)
  redis.call('ZREMRANGEBYSCORE', KEYS[2], '-inf', ARGV[3])
end
redis.call('SET', KEYS[1], at)
"""


# By platform: its last heartbeat, and when its last outage ended.
Beats = dict[str, tuple[float | None, float | None]]


class Uptime:
    def __init__(self, redis: Redis) -> None:
        self._redis: Any = redis
        self._beat = redis.register_script(_BEAT)

    async def beat(
        self,
        platform: str,
        now: float,
        *,
        shards: tuple[Sequence[int], int] = ((0,), 1),
        unbroken: bool = False,
    ) -> None:
        """These shards, of so many, are up. `unbroken` vouches for the time since the last beat."""
        names = (keys.heartbeat, keys.outages, keys.recovered, keys.shards)
        await self._beat(
            [name(platform) for name in names],
            [now, "" if unbroken else SILENCE, now - _KEEP_OUTAGES, shards[1], *shards[0]],
        )

    async def last_beat(self, platform: str) -> float | None:
        last = await self._redis.get(keys.heartbeat(platform))
        return None if last is None else float(last)

    @staticmethod
    def keys_of(platforms: Iterable[str]) -> list[str]:
        return [key(platform) for platform in platforms for key in (keys.heartbeat, keys.recovered)]

    @staticmethod
    def read(platforms: Iterable[str], stored: Mapping[str, str | None]) -> Beats:
        def moment(key: str) -> float | None:
            return float(found) if (found := stored[key]) else None

        return {
            each: (moment(keys.heartbeat(each)), moment(keys.recovered(each))) for each in platforms
        }

    async def outages(self, beats: Beats, since: float, now: float) -> list[Span]:
        """Those that ended after `since`. One that is still going on ends at infinity."""
        spans = []
        for platform, (last, recovered) in beats.items():
            if last is not None and now - last > SILENCE:
                spans.append((last, math.inf))
            if recovered is not None and recovered >= since:
                key = keys.outages(platform)
                past = await self._redis.zrangebyscore(key, since, recovered, withscores=True)
                spans += [(float(down), up) for down, up in past]
        return spans
