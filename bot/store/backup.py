"""Everything stored, out to a file and back. docs/hosting.md describes the file."""

import gzip
import os
import secrets
import time
import zlib
from collections.abc import AsyncIterator, Iterator
from itertools import islice
from pathlib import Path
from tempfile import NamedTemporaryFile
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, ValidationError

from bot.chat import Address
from bot.records.format import NewerFormat, Record
from bot.store import keys
from bot.store.database import Store

_BATCH = 100
_OUTBOX = keys.outbox("")

# While the watch is set, each commit notes the keys that it changes. They are read again, the last
# of them in one step, so the file holds the store as it was at that instant. Its first command is
# one that a full Redis allows, after which it allows the rest.
_READ = """
local watch, changed, token, mode = KEYS[1], KEYS[2], ARGV[1], ARGV[2]
local holder = redis.call('GET', watch)
if mode == 'begin' then
  if holder then return nil end
  redis.call('DEL', changed)
elseif holder ~= token then return nil end
redis.call('DEL', watch)
redis.call('SET', watch, token, 'EX', 60)
local names = {unpack(ARGV, 3)}
if mode == 'changed' then
  names = redis.call('SPOP', changed, 500)
  if redis.call('EXISTS', changed) == 0 then redis.call('DEL', watch) end
end
local readers = {string = {'MGET'}, list = {'LRANGE', 0, -1}, hash = {'HGETALL'},
  set = {'SMEMBERS'}, zset = {'ZRANGE', 0, -1, 'WITHSCORES'}}
local rows = {}
for i, name in ipairs(names) do
  local kind = redis.call('TYPE', name).ok
  local reader = readers[kind]
  local items = reader and redis.call(reader[1], name, unpack(reader, 2)) or {}
  rows[i] = {name, kind, redis.call('PTTL', name), items}
end
return {redis.call('EXISTS', watch), rows}
"""

_WRITERS = {"string": "SET", "list": "RPUSH", "hash": "HSET", "set": "SADD", "zset": "ZADD"}


class BackupError(Exception):
    """Its text says what is wrong."""


class _Header(Record):
    hotline: Literal["backup"]
    at: float


class _Row(BaseModel):
    """A later row for the same key replaces an earlier one."""

    model_config = ConfigDict(hide_input_in_errors=True)

    key: str
    type: Literal["string", "list", "hash", "set", "zset", "none"]
    expires: int | None  # Unix milliseconds
    items: list[str]


async def backup(store: Store, path: Path) -> int:
    """Returns the number of tables."""
    if os.path.lexists(path):  # noqa: ASYNC240 (a command that has the loop to itself)
        raise BackupError(f"{path} exists already. Choose another name.")
    if await store.redis.exists(keys.RESTORING):
        raise BackupError("A restore is unfinished, so the store is not whole.")
    tables = set()
    # It holds every hand and seed. A temporary file is readable by its owner alone.
    with NamedTemporaryFile(dir=path.parent, prefix=f".{path.name}.") as draft:
        with gzip.open(draft, "wt", 6, "utf-8", newline="\n") as lines:
            print(_Header(hotline="backup", at=time.time()).model_dump_json(), file=lines)
            async for row in _snapshot(store):
                print(row.model_dump_json(), file=lines)
                tables |= _table_in(row)
        draft.flush()
        os.fsync(draft.fileno())
        os.link(draft.name, path)
    return len(tables)


def _table_in(row: _Row) -> set[str]:
    return {row.key} if row.key.startswith(keys.table("")) and row.items else set()


async def _snapshot(store: Store) -> AsyncIterator[_Row]:
    script, token = store.redis.register_script(_READ), secrets.token_hex(8)

    async def read(mode: str, *names: str) -> tuple[bool, list[_Row]]:
        reply = await script([keys.BACKUP_WATCH, keys.BACKUP_CHANGED], [token, mode, *names])
        if reply is None:
            raise BackupError("Another backup is running, or was cut off. Try again in a minute.")
        now = round(time.time() * 1000)
        return bool(reply[0]), [
            _Row(key=key, type=kind, expires=now + life if life >= 0 else None, items=items)
            for key, kind, life, items in reply[1]
        ]

    more, _rows = await read("begin")
    async for names in _scan(store):
        for row in (await read("named", *names))[1]:
            yield row
    while more:
        more, rows = await read("changed")
        for row in rows:
            yield row


async def _scan(store: Store) -> AsyncIterator[list[str]]:
    cursor = None
    while cursor != 0:
        cursor, names = await store.redis.scan(cursor or 0, keys.EVERY, _BATCH)
        yield [name for name in names if name not in keys.OF_BACKUPS]


async def restore(store: Store, path: Path) -> int:
    """Load a whole, sound file into an empty store. Returns the number of tables."""
    tables = {table for row in _rows(path) for table in _table_in(row)}  # reads it to its checksum
    redis = store.redis
    # Commits are refused from here on. If we are cut off, the next restore starts again.
    fresh = await redis.set(keys.RESTORING, 1, nx=True)
    async for names in _scan(store):
        held = [name for name in names if not name.startswith(keys.OF_UPTIME)]
        if held and fresh:
            await redis.delete(keys.RESTORING)
            raise BackupError("This store holds data already. Restore into an empty one.")
        if held:
            await redis.delete(*held)

    # A running bot must find no work before the tables that it concerns.
    queues: dict[str, _Row] = {}
    outboxes: dict[str, bool] = {}
    rows = _rows(path)
    while batch := list(islice(rows, _BATCH)):
        queues |= {row.key: row for row in batch if row.key.startswith(keys.OF_QUEUES)}
        outboxes |= {row.key: bool(row.items) for row in batch if row.key.startswith(_OUTBOX)}
        await _write(redis.pipeline(), [row for row in batch if row.key not in queues]).execute()
    last = _write(redis.pipeline(), list(queues.values()))
    for outbox in filter(outboxes.get, outboxes):
        chat = Address.parse(outbox.removeprefix(_OUTBOX))
        last.zadd(keys.due(chat.platform), {chat.key: 0})
    await last.delete(keys.RESTORING).execute()
    return len(tables)


def _write(pipeline: Any, rows: list[_Row]) -> Any:
    for row in rows:
        pipeline.delete(row.key)
        if row.items:
            items = row.items[::-1] if row.type == "zset" else row.items  # ZADD wants scores first
            pipeline.execute_command(_WRITERS[row.type], row.key, *items)
        if row.expires is not None:
            pipeline.pexpireat(row.key, row.expires)
    return pipeline


def _rows(path: Path) -> Iterator[_Row]:
    try:
        with gzip.open(path) as lines:
            _Header.model_validate_json(lines.readline())
            for row in map(_Row.model_validate_json, lines):
                if not row.key.startswith(keys.PREFIX) or (row.type == "none") == bool(row.items):
                    raise EOFError
                yield row
    except NewerFormat:
        raise BackupError(f"{path} comes from a newer Hotline. Upgrade first.") from None
    except (gzip.BadGzipFile, EOFError, zlib.error, ValidationError):
        raise BackupError(f"{path} is damaged, or is not a Hotline backup.") from None
