"""Reading what is stored, and committing a change to it."""

import json
from collections.abc import AsyncIterator, Iterable, Sequence
from contextlib import asynccontextmanager
from typing import Any

from redis.asyncio import BlockingConnectionPool, Redis
from redis.exceptions import RedisError

from bot.chat import Address
from bot.durations import DAY
from bot.records import ChatSettings, Entry, Profile, Table
from bot.store import keys
from bot.store.change import VIEW, Change
from bot.store.jobs import Jobs
from bot.store.outbox import Outbox
from bot.store.uptime import Uptime
from engine.contract import View
from engine.record import SavedMatch

StoreError = RedisError

# Telegram keeps an unconfirmed update for a day.
_REMEMBER_INPUTS = 2 * DAY

# All checks come before the first write, because a script that fails is not rolled back.
_COMMIT = """
local seen, expected, commands = ARGV[1], cjson.decode(ARGV[3]), cjson.decode(ARGV[4])
if seen ~= '' and redis.call('EXISTS', seen) == 1 then return 'duplicate' end
for key, value in pairs(expected) do
  if (redis.call('GET', key) or '') ~= value then return 'conflict' end
end
if seen ~= '' then redis.call('SET', seen, '1', 'EX', ARGV[2]) end
for _, command in ipairs(commands) do redis.call(unpack(command)) end
return 'ok'
"""


class Conflict(Exception):
    """Something that the change relied on has changed. Nothing was written."""


class Duplicate(Exception):
    """This input has been committed before. Nothing was written."""


class Store:
    def __init__(self, redis: Redis) -> None:
        # redis-py types each reply for its synchronous and its asynchronous client at once.
        self.redis: Any = redis  # for `bot.store` alone
        self._commit = redis.register_script(_COMMIT)
        self.outbox = Outbox(redis)
        self.jobs = Jobs(redis)
        self.uptime = Uptime(redis)

    async def commit(self, change: Change, input_id: str | None = None) -> None:
        if not change.commands:
            return
        seen = keys.seen(input_id) if input_id else ""
        verdict = await self._commit(
            args=[seen, _REMEMBER_INPUTS, json.dumps(change.expected), json.dumps(change.commands)]
        )
        if verdict != "ok":
            raise Duplicate if verdict == "duplicate" else Conflict

    async def has_seen(self, input_id: str) -> bool:
        return bool(await self.redis.exists(keys.seen(input_id)))

    # Tables

    async def table(self, table_id: str) -> Table | None:
        stored = await self.redis.get(keys.table(table_id))
        return Table.model_validate_json(stored) if stored else None

    async def has_table(self, table_id: str) -> bool:
        return bool(await self.redis.exists(keys.table(table_id)))

    async def tables(self, table_ids: Sequence[str]) -> list[Table]:
        stored = await self.redis.mget(map(keys.table, table_ids)) if table_ids else []
        return [Table.model_validate_json(each) for each in stored if each]

    async def table_at(self, chat: Address) -> Table | None:
        """The chat's live table, or else its last."""
        table_id = await self.redis.get(keys.table_at(chat))
        return await self.table(table_id) if table_id else None

    async def history(self, table: Table, first: int = 0, count: int | None = None) -> list[Entry]:
        last = table.entries if count is None else min(table.entries, first + count)
        stored = await self.redis.lrange(keys.history(table.id), first, last - 1) if last else []
        return [Entry.model_validate_json(each) for each in stored]

    async def position_after(self, table: Table, entry: int) -> SavedMatch | None:
        stored = await self.redis.hget(keys.saves(table.id), str(entry))
        return SavedMatch.model_validate_json(stored) if stored else None

    async def turns(self, table: Table, up_to: int) -> list[View]:
        """The public view as each turn began."""
        views = map(VIEW.validate_json, await self.redis.hvals(keys.turns(table.id)))
        return sorted((view for view in views if view.turn <= up_to), key=lambda view: view.turn)

    async def tables_due(self, platform: str, now: float) -> list[str]:
        return list(await self.redis.zrangebyscore(keys.deadlines(platform), "-inf", now, 0, 100))

    async def next_deadline(self, platform: str) -> float | None:
        """When a table, a job or a delivery next needs attention."""
        pipeline = self.redis.pipeline()
        for queue in (keys.deadlines, keys.jobs, keys.due):
            pipeline.zrange(queue(platform), 0, 0, withscores=True)
        return min(
            (float(first[0][1]) for first in await pipeline.execute() if first), default=None
        )

    async def postpone(self, platform: str, table_id: str, until: float) -> None:
        await self.redis.zadd(keys.deadlines(platform), {table_id: until}, xx=True)

    # People and chats

    async def profiles(self, users: Iterable[str]) -> dict[str, Profile]:
        """Of those users who have one."""
        wanted = list(users)
        stored = await self.redis.mget(map(keys.profile, wanted)) if wanted else []
        found = zip(wanted, stored, strict=True)
        return {user: Profile.model_validate_json(each) for user, each in found if each}

    async def settings(self, platform: str, chat_id: str) -> ChatSettings:
        stored = await self.redis.get(keys.settings(platform, chat_id))
        return ChatSettings.model_validate_json(stored) if stored else ChatSettings()

    async def notes(self, user: str, table_id: str) -> list[str]:
        return list(json.loads(await self.redis.hget(keys.notes(user), table_id) or "[]"))

    async def pending(self, user: str, token: str) -> str | None:
        kept, text = json.loads(await self.redis.get(keys.pending(user)) or "[null, null]")
        return str(text) if kept == token else None

    async def tables_of(self, user: str) -> list[str]:
        """Every table that knows of the user, the most recently active first."""
        return list(await self.redis.zrevrange(keys.tables_of(user), 0, -1))

    async def live_tables(self, user: str) -> list[Table]:
        return await self.tables(await self.redis.zrange(keys.live(user), 0, -1))

    async def waiting_for(self, user: str) -> list[str]:
        """The tables at which it is the user's move, the longest waiting first."""
        return list(await self.redis.zrange(keys.waiting(user), 0, -1))


@asynccontextmanager
async def connect(url: str) -> AsyncIterator[Store]:
    # A pool made from a URL never retries, so a commit is sent once.
    pool = BlockingConnectionPool.from_url(url, decode_responses=True, max_connections=32)
    redis = Redis.from_pool(pool)
    try:
        await redis.ping()
        yield Store(redis)
    finally:
        await redis.aclose()
