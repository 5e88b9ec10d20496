"""Work that a commit leaves to be done: a sorted set for each platform, by when it is due."""

import json
from dataclasses import dataclass
from typing import Any

from redis.asyncio import Redis

from bot.records.parcel import Job
from bot.store import keys

JOB_LEASE = 60

_TAKE = """
local job = redis.call('ZRANGEBYSCORE', KEYS[1], '-inf', ARGV[1], 'LIMIT', 0, 1)[1]
if not job then return nil end
redis.call('ZADD', KEYS[1], ARGV[2], job)
redis.call('HSET', KEYS[2], job, ARGV[2])
return job
"""

# Another score means that a commit has asked for the job again, or that the lease has passed on.
_RELEASE = """
if redis.call('HGET', KEYS[2], ARGV[1]) == ARGV[2] then redis.call('HDEL', KEYS[2], ARGV[1]) end
if tonumber(redis.call('ZSCORE', KEYS[1], ARGV[1])) ~= tonumber(ARGV[2]) then return end
if ARGV[3] == '' then redis.call('ZREM', KEYS[1], ARGV[1])
else redis.call('ZADD', KEYS[1], ARGV[3], ARGV[1]) end
"""


@dataclass(frozen=True, slots=True)
class Claim:
    platform: str
    job: Job
    until: float


class Jobs:
    def __init__(self, redis: Redis) -> None:
        self._redis: Any = redis
        self._take: Any = redis.register_script(_TAKE)
        self._release: Any = redis.register_script(_RELEASE)

    async def take(self, platform: str, now: float) -> Claim | None:
        """A job that is due. It falls due again when the lease ends, unless it is released."""
        until = now + JOB_LEASE
        found = await self._take(_keys(platform), [now, until])
        return Claim(platform, tuple(json.loads(found)), until) if found else None

    async def release(self, claim: Claim, *, again_at: float | None = None) -> None:
        """Cross a job off, or put it off until `again_at`."""
        again = "" if again_at is None else again_at
        await self._release(_keys(claim.platform), [json.dumps(claim.job), claim.until, again])

    async def break_leases(self, platform: str, now: float) -> None:
        """Make every claimed job due at once."""
        for job, until in (await self._redis.hgetall(keys.claims(platform))).items():
            await self._release(_keys(platform), [job, until, now])


def _keys(platform: str) -> list[str]:
    return [keys.jobs(platform), keys.claims(platform)]
