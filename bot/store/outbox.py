"""The queues of messages still to be sent: one for each chat, leased to one worker at a time."""

import json
import secrets
from dataclasses import dataclass
from typing import Any

from redis.asyncio import Redis

from bot.chat import Address
from bot.durations import DAY
from bot.records.parcel import Parcel, Spent
from bot.store import keys

LEASE = 60
_KEEP_PARKED = 30 * DAY
_KEEP_PROMPTS = 90 * DAY

_LEASE = """
while true do
  local chat = redis.call('ZRANGEBYSCORE', KEYS[1], '-inf', ARGV[1], 'LIMIT', 0, 1)[1]
  if not chat then return nil end
  local head = redis.call('LINDEX', ARGV[4] .. chat, 0)
  if head then
    redis.call('ZADD', KEYS[1], ARGV[2], chat)
    redis.call('HSET', KEYS[2], chat, ARGV[3])
    return {chat, head, redis.call('HGET', KEYS[3], chat) or '0'}
  end
  redis.call('ZREM', KEYS[1], chat)
end
"""

# A worker whose lease has passed to another may remove what it sent, and nothing more.
_RELEASE = """
local chat, token, sent, due = ARGV[1], ARGV[2], ARGV[3], ARGV[4]
if sent ~= '' then redis.call('LREM', KEYS[4], 1, sent) end
if redis.call('HGET', KEYS[2], chat) ~= token then return end
redis.call('HDEL', KEYS[2], chat)
if sent ~= '' then redis.call('HDEL', KEYS[3], chat)
else redis.call('HINCRBY', KEYS[3], chat, 1) end
if redis.call('EXISTS', KEYS[4]) == 1 then redis.call('ZADD', KEYS[1], due, chat)
else redis.call('ZREM', KEYS[1], chat) end
"""


@dataclass(frozen=True, slots=True)
class Lease:
    to: Address
    stored: str  # the parcel at the head of the queue
    failures: int
    token: str


class Outbox:
    def __init__(self, redis: Redis) -> None:
        self._redis: Any = redis
        self._lease = redis.register_script(_LEASE)
        self._release = redis.register_script(_RELEASE)

    @staticmethod
    def _keys(platform: str) -> list[str]:
        return [keys.due(platform), keys.leases(platform), keys.failures(platform)]

    async def lease(self, platform: str, now: float) -> Lease | None:
        """Take a chat that is due, with the head of its queue. Returns None if none is."""
        token = secrets.token_hex(8)
        found = await self._lease(self._keys(platform), [now, now + LEASE, token, keys.outbox("")])
        return Lease(Address.parse(found[0]), found[1], int(found[2]), token) if found else None

    async def finish(self, lease: Lease, now: float) -> None:
        """Cross off the leased parcel, and let the chat go."""
        await self._let_go(lease, lease.stored, now)

    async def retry(self, lease: Lease, at: float) -> None:
        """Keep the leased parcel, and put the chat off."""
        await self._let_go(lease, "", at)

    async def _let_go(self, lease: Lease, sent: str, due: float) -> None:
        to = lease.to
        await self._release(
            [*self._keys(to.platform), keys.outbox(to.key)], [to.key, lease.token, sent, due]
        )

    async def break_leases(self, platform: str, now: float) -> None:
        """Make every leased chat due at once."""
        for chat in await self._redis.hkeys(keys.leases(platform)):
            await self._redis.zadd(keys.due(platform), {chat: now}, xx=True)

    async def queued(self, to: Address, table_id: str) -> list[str]:
        """Return the stored text of each parcel about a table that waits for a chat."""
        stored = await self._redis.lrange(keys.outbox(to.key), 0, -1)
        return [each for each in stored if Parcel.model_validate_json(each).table == table_id]

    async def park(self, to: Address, table_id: str | None, reason: str, now: float) -> None:
        """Note that a message was given up. Its text is not kept: it may hold a hand."""
        key, note = keys.parked(to.key), {"at": now, "table": table_id, "reason": reason}
        pipeline = self._redis.pipeline().lpush(key, json.dumps(note)).ltrim(key, 0, 19)
        await pipeline.expire(key, _KEEP_PARKED).execute()

    async def parked(self, to: Address) -> list[dict[str, Any]]:
        """Return the notes of the last messages that were given up."""
        return [json.loads(each) for each in await self._redis.lrange(keys.parked(to.key), 0, -1)]

    # Prompts that still show buttons

    async def remember_prompt(self, table_id: str, to: Address, reference: str, step: int) -> None:
        """Note a message that shows the buttons of this step."""
        key = keys.prompts(table_id, to.key)
        await (
            self._redis.pipeline().zadd(key, {reference: step}).expire(key, _KEEP_PROMPTS).execute()
        )

    async def forget_prompt(self, table_id: str, to: Address, reference: str) -> None:
        await self._redis.zrem(keys.prompts(table_id, to.key), reference)

    async def spent_prompts(self, to: Address, spent: Spent) -> list[str]:
        """Return the references of the messages whose buttons are now stale."""
        return list(
            await self._redis.zrangebyscore(keys.prompts(spent.table, to.key), 0, spent.step)
        )
