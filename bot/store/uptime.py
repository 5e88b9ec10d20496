"""When each platform could not reach the bot."""

import math
from collections.abc import Iterable
from typing import Any

from redis.asyncio import Redis

from bot.clocks import Span
from bot.durations import DAY
from bot.store import keys

# Heartbeats further apart than this mark an outage.
SILENCE = 30
_KEEP_OUTAGES = 400 * DAY

_BEAT = """
local now, last = tonumber(ARGV[1]), redis.call('GET', KEYS[1])
if last and tonumber(last) >= now then return end
if last and ARGV[2] ~= '' and now - tonumber(last) > tonumber(ARGV[2]) then
  redis.call('ZADD', KEYS[2], ARGV[1], last)
  redis.call('ZREMRANGEBYSCORE', KEYS[2], '-inf', ARGV[3])
end
redis.call('SET', KEYS[1], ARGV[1])
"""


class Uptime:
    def __init__(self, redis: Redis) -> None:
        self._redis: Any = redis
        self._beat = redis.register_script(_BEAT)

    async def beat(self, platform: str, now: float, *, unbroken: bool = False) -> None:
        """The platform is up. `unbroken` vouches for all the time since the last heartbeat."""
        await self._beat(
            [keys.heartbeat(platform), keys.outages(platform)],
            [now, "" if unbroken else SILENCE, now - _KEEP_OUTAGES],
        )

    async def last_beat(self, platform: str) -> float | None:
        last = await self._redis.get(keys.heartbeat(platform))
        return None if last is None else float(last)

    async def outages(self, platforms: Iterable[str], since: float, now: float) -> list[Span]:
        """Those that ended after `since`. One that is still going on ends at infinity."""
        pipeline = self._redis.pipeline()
        for platform in platforms:
            pipeline.get(keys.heartbeat(platform))
            pipeline.zrangebyscore(keys.outages(platform), since, "+inf", withscores=True)
        replies = await pipeline.execute()
        past = [(float(down), up) for found in replies[1::2] for down, up in found]
        beats = [float(last) for last in replies[::2] if last]
        return past + [(last, math.inf) for last in beats if now - last > SILENCE]
