"""Reading what is stored, and committing a change to it."""

import asyncio
import json
from collections.abc import AsyncIterator, Awaitable, Iterable, Sequence
from contextlib import asynccontextmanager
from copy import copy
from typing import Any, Self

from redis.asyncio import Redis
from redis.exceptions import OutOfMemoryError, ReadOnlyError, RedisError, ResponseError

from bot.chat import Address, Chat
from bot.durations import DAY
from bot.records.people import ChatSettings, Incident, Profile
from bot.records.table import Entry, Save, Table, Turn
from bot.store import keys
from bot.store.archive import Archive
from bot.store.change import FOR_GOOD, Change
from bot.store.connection import SENTINEL, open_redis
from bot.store.jobs import Jobs
from bot.store.outbox import Outbox
from bot.store.read_ahead import ReadAhead
from bot.store.uptime import Beats, Uptime
from engine.contract import View

StoreError = RedisError

# Telegram keeps an unconfirmed update for a day.
_REMEMBER_INPUTS = 2 * DAY

# For the replicas to confirm a commit, in milliseconds.
_REPLICATION_PATIENCE = 1000
_KEEP_INCIDENTS = 14 * DAY
_MOST_AHEAD = 12  # keys
_REMEMBER_USERS = 2000

QUEUES = {"deadlines": keys.deadlines, "jobs": keys.jobs, "messages": keys.due}

# All checks come before the first write, because a script that fails is not rolled back. A full
# Redis refuses a script's first write or none.
_COMMIT = """
local seen, expected, commands = ARGV[1], cjson.decode(ARGV[3]), cjson.decode(ARGV[4])
if redis.call('EXISTS', KEYS[1]) == 1 then return 'restoring' end
if seen ~= '' and redis.call('EXISTS', seen) == 1 then return 'duplicate' end
for key, value in pairs(expected) do
  if (redis.call('GET', key) or '') ~= value then return 'conflict' end
end
if seen ~= '' then table.insert(commands, 1, {'SET', seen, '1', 'EX', ARGV[2]}) end
local watched = redis.call('EXISTS', KEYS[2]) == 1
for _, command in ipairs(commands) do
  redis.call(unpack(command))
  if watched then redis.call('SADD', KEYS[3], command[2]) end
end
return 'ok'
"""


class Uncertain(RedisError):
    """A commit was sent and not answered. It may have been written, or may yet be."""


class Conflict(Exception):
    """Something that the change relied on has changed. Nothing was written."""


class Duplicate(Exception):
    """This input has been committed before. Nothing was written."""


class Store:
    def __init__(self, redis: Redis, *, replicated: bool = False) -> None:
        # redis-py types each reply for its synchronous and its asynchronous client at once.
        self.redis: Any = redis  # for `bot.store` alone
        self._commit = redis.register_script(_COMMIT)
        self._replicated = replicated
        self.outbox = Outbox(redis)
        self.jobs = Jobs(redis)
        self.uptime = Uptime(redis)
        self._turnstile = asyncio.Lock()
        self._ahead: ReadAhead | None = None
        self._last_reads: dict[str, list[str]] = {}  # by user, the most recent last

    def for_input(self, user: str) -> Self:
        """Return the store as one attempt at a user's input should use it, which saves trips."""
        store, last = copy(self), self._last_reads
        store._ahead = ReadAhead(self.redis, [*dict.fromkeys(last.pop(user, ()))][:_MOST_AHEAD])
        last[user] = store._ahead.later
        if len(last) > _REMEMBER_USERS:
            del last[next(iter(last))]
        return store

    async def _mget(self, names: Sequence[str]) -> list[Any]:
        return [*await (self._ahead or self.redis).mget(names)] if names else []

    async def give_way(self) -> None:
        """Let one caller through in each pass of the event loop.

        Redis answers many inputs in one pass. Played all at once, they would stall the loop.
        """
        async with self._turnstile:
            await asyncio.sleep(0)

    async def commit(self, change: Change, input_id: str | None = None) -> None:
        """Write all of a change or none. Raises Conflict, Duplicate, Uncertain or StoreError."""
        if not change.commands:
            return
        if self._ahead:
            self._ahead.discard()
        seen = keys.seen(input_id) if input_id else ""
        try:
            verdict = await self._send(
                [seen, _REMEMBER_INPUTS, json.dumps(change.expected), json.dumps(change.commands)]
            )
        except (OutOfMemoryError, ReadOnlyError):
            raise
        except RedisError as error:
            raise Uncertain(error) from error
        if verdict == "restoring":
            raise StoreError("a restore is under way")
        if verdict != "ok":
            raise Duplicate if verdict == "duplicate" else Conflict

    async def _send(self, arguments: list[str | int]) -> str:
        guards = [keys.RESTORING, keys.BACKUP_WATCH, keys.BACKUP_CHANGED]
        if not self._replicated:
            return str(await self._commit(guards, arguments))
        # So that a failover loses nothing that a connected replica could have had.
        async with self.redis.client() as one_connection:
            verdict = await self._commit(guards, arguments, one_connection)
            info = await _if_allowed(one_connection.info("replication"))
            if replicas := info.get("connected_slaves", 1):
                await one_connection.wait(replicas, _REPLICATION_PATIENCE)
        return str(verdict)

    async def context(
        self, input_id: str, user: str, chat: Chat | None
    ) -> tuple[bool, Profile | None, ChatSettings]:
        """In one trip: whether an input is committed already, its user and its room."""
        room = [keys.settings(chat.platform, chat.room)] if chat else []
        seen, profile, *settings = await self._mget(
            [keys.seen(input_id), keys.profile(user), *room]
        )
        return (
            seen is not None,
            Profile.model_validate_json(profile) if profile else None,
            ChatSettings.model_validate_json(next(filter(None, settings), "{}")),
        )

    async def surroundings(self, table: Table) -> tuple[dict[str, Profile], ChatSettings, Beats]:
        """In one trip: a table's people, its room, and its platforms' heartbeats."""
        users, home = list(filter(None, table.people)), table.home
        wanted = {user: keys.profile(user) for user in users}
        room = keys.settings(home.platform, home.room) if home else None
        names = [*wanted.values(), *self.uptime.keys_of(table.platforms), *filter(None, [room])]
        stored = dict(zip(names, await self._mget(names), strict=True))
        return (
            {u: Profile.model_validate_json(stored[k]) for u, k in wanted.items() if stored[k]},
            ChatSettings.model_validate_json((room and stored[room]) or "{}"),
            self.uptime.read(table.platforms, stored),
        )

    async def take_over(self, platform: str, now: float) -> None:
        """For a process that knows it is alone: do not wait for the leases of one that died."""
        await self.outbox.break_leases(platform, now)
        await self.jobs.break_leases(platform, now)

    # Tables

    async def stored_table(self, table_id: str) -> str | None:
        """Return a table's JSON unread, or None."""
        stored: str | None = (await self._mget([keys.table(table_id)]))[0]
        return stored

    async def table(self, table_id: str) -> Table | None:
        """Return a table, or None. Raises NewerFormat."""
        stored = await self.stored_table(table_id)
        return Table.model_validate_json(stored) if stored else None

    async def has_table(self, table_id: str) -> bool:
        return bool(await self.redis.exists(keys.table(table_id)))

    async def tables(self, table_ids: Sequence[str]) -> list[Table]:
        """Return those of these tables that exist. Raises NewerFormat."""
        stored = await self.redis.mget(map(keys.table, table_ids)) if table_ids else []
        return [Table.model_validate_json(each) for each in stored if each]

    async def table_at(self, chat: Address) -> Table | None:
        """The chat's live table, or else its last."""
        [table_id] = await self._mget([keys.table_at(chat)])
        return await self.table(table_id) if table_id else None

    async def history(self, table: Table, first: int = 0, count: int | None = None) -> list[Entry]:
        """Return `count` of a table's entries from `first` on, or all of them."""
        last = table.entries if count is None else min(table.entries, first + count)
        stored = await self.redis.lrange(keys.history(table.id), first, last - 1) if last else []
        if not stored and (archive := await self._archive(table)):
            stored = archive.history[first:last]
        return [Entry.model_validate_json(each) for each in stored]

    async def _archive(self, table: Table) -> Archive | None:
        packed = await self.redis.get(keys.archive(table.id))
        return Archive.unpack(packed) if packed else None

    async def unpacked(self, table_id: str) -> Archive:
        """What there is to pack. Nothing, if that has been done."""
        pipeline = self.redis.pipeline().lrange(keys.history(table_id), 0, -1)
        history, turns = await pipeline.hvals(keys.turns(table_id)).execute()
        return Archive(history=history, turns=turns)

    async def saves(self, table: Table) -> dict[int, Save]:
        """The stored positions, by the entry that each follows."""
        stored = await self.redis.hgetall(keys.saves(table.id))
        return {
            int(field.removesuffix(FOR_GOOD)): Save.model_validate_json(stored[field])
            for field in sorted(stored)
        }

    async def turns(self, table: Table, up_to: int) -> list[View]:
        """The public view as each turn began."""
        stored = await self.redis.hvals(keys.turns(table.id))
        if not stored and (archive := await self._archive(table)):
            stored = archive.turns
        views = (Turn.model_validate_json(each).view for each in stored)
        return sorted((view for view in views if view.turn <= up_to), key=lambda view: view.turn)

    async def tables_due(self, platform: str, now: float) -> list[str]:
        """Return the ids of up to 100 tables that need attention."""
        return list(await self.redis.zrangebyscore(keys.deadlines(platform), "-inf", now, 0, 100))

    async def next_due(self, platform: str) -> dict[str, float]:
        """When each of the queues that is not empty next needs attention."""
        pipeline = self.redis.pipeline(transaction=False)
        for key in QUEUES.values():
            pipeline.zrange(key(platform), 0, 0, withscores=True)
        heads = zip(QUEUES, await pipeline.execute(), strict=True)
        return {name: float(head[0][1]) for name, head in heads if head}

    async def next_deadline(self, platform: str) -> float | None:
        """Return when any of the platform's queues next needs attention, or None."""
        return min((await self.next_due(platform)).values(), default=None)

    async def postpone(self, platform: str, table_id: str, until: float) -> None:
        """Move a table's deadline, if it still has one."""
        await self.redis.zadd(keys.deadlines(platform), {table_id: until}, xx=True)

    # People and chats

    async def profiles(self, users: Iterable[str]) -> dict[str, Profile]:
        """Of those users who have one."""
        wanted = list(users)
        stored = await self.redis.mget(map(keys.profile, wanted)) if wanted else []
        found = zip(wanted, stored, strict=True)
        return {user: Profile.model_validate_json(each) for user, each in found if each}

    async def settings(self, platform: str, chat_id: str) -> ChatSettings:
        """Return a chat's settings, or the defaults."""
        stored = await self.redis.get(keys.settings(platform, chat_id))
        return ChatSettings.model_validate_json(stored) if stored else ChatSettings()

    async def notes(self, user: str, table_id: str) -> list[str]:
        """Return a user's notes on a table."""
        return list(json.loads(await self.redis.hget(keys.notes(user), table_id) or "[]"))

    async def pending(self, user: str, token: str) -> str | None:
        """Return the user's waiting command, if it is the one with this token."""
        kept, text = json.loads(await self.redis.get(keys.pending(user)) or "[null, null]")
        return str(text) if kept == token else None

    async def tables_of(self, user: str, first: int = 0, count: int = 0) -> list[str]:
        """The tables that know of the user, the most recently active first: all, or `count`."""
        last = first + count - 1 if count else -1
        return list(await self.redis.zrevrange(keys.tables_of(user), first, last))

    async def open_tables(self, chat: Chat, count: int) -> list[Table]:
        """Return the newest tables of a community that wait for a second player."""
        key = keys.open_tables(chat.platform, chat.community)
        return await self.tables(await self.redis.zrevrange(key, 0, count - 1))

    async def is_elsewhere(self, user: str, table_id: str) -> bool:
        """Whether any league, or any table but this one, knows of the user."""
        others = set(await self.redis.zrange(keys.tables_of(user), 0, 1)) - {table_id}
        return bool(others or await self.redis.exists(keys.memberships(user), keys.career(user)))

    async def live_ids(self, user: str) -> list[str]:
        return list(await self.redis.zrange(keys.live(user), 0, -1))

    async def live_tables(self, user: str) -> list[Table]:
        """Return the tables, open or playing, at which the user has a seat."""
        return await self.tables(await self.live_ids(user))

    async def waiting_for(self, user: str) -> list[str]:
        """The tables at which it is the user's move, the longest waiting first."""
        return list(await self.redis.zrange(keys.waiting(user), 0, -1))

    # For the host

    async def keep_incident(self, incident_id: str, incident: Incident) -> None:
        """Store an incident for two weeks."""
        stored = incident.model_dump_json()
        await self.redis.set(keys.incident(incident_id), stored, ex=_KEEP_INCIDENTS)

    async def incident(self, incident_id: str) -> Incident | None:
        """Return an incident, or None."""
        stored = await self.redis.get(keys.incident(incident_id))
        return Incident.model_validate_json(stored) if stored else None

    async def warnings(self) -> list[str]:
        """How this server could lose a move, or fail to take one, as far as it will say."""
        info = await _if_allowed(self.redis.info())
        if info.get("cluster_enabled"):
            return ["This is a Redis Cluster, which Hotline cannot use. Give it a single server."]
        found = []
        if info.get("role") == "slave":
            found.append("This Redis is a replica, where no move can be saved. Name its master.")
        if (policy := info.get("maxmemory_policy", "noeviction")) != "noeviction":
            found.append(f"Redis may evict games ({policy}). Set maxmemory-policy noeviction.")
        syncs = (await _if_allowed(self.redis.config_get("appendfsync"))).get("appendfsync")
        if not info.get("aof_enabled", 1):
            found.append("Redis does not keep each move on disk. Set appendonly yes.")
        elif syncs not in (None, "always"):
            found.append(f"A power cut could lose moves (appendfsync {syncs}). Set it to always.")
        if await self.redis.exists(keys.RESTORING):
            found.append("A restore is unfinished, and nothing can be saved until it is run again.")
        return found


async def _if_allowed(question: Awaitable[dict[str, Any]]) -> dict[str, Any]:
    """Hosted servers deny CONFIG, and some users INFO."""
    try:
        return await question
    except ResponseError:
        return {}


@asynccontextmanager
async def connect(url: str) -> AsyncIterator[Store]:
    async with open_redis(url) as redis:
        yield Store(redis, replicated=url.startswith(SENTINEL))
