"""Everything stored, out to a file and back. docs/hosting.md describes the file."""

import asyncio
import gzip
import hashlib
import os
import secrets
import time
import zlib
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable, Iterator
from functools import partial
from itertools import islice
from pathlib import Path
from tempfile import NamedTemporaryFile
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from bot.chat import Address
from bot.records.format import FORMAT
from bot.store import keys
from bot.store.database import Store

_BATCH = 50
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

# The flag refuses commits, and stays if the restore is cut off. It is raised only over an empty
# store, so whatever lies under it may be deleted. The restorer's token keeps a second one out.
_CLAIM = """
local flag, restorer, token = KEYS[1], KEYS[2], ARGV[1]
local holder = redis.call('GET', restorer)
if holder and holder ~= token then return 'busy' end
local cursor = redis.call('GET', flag) ~= 'partial' and '0'
while cursor do
  local page = redis.call('SCAN', cursor, 'MATCH', ARGV[2], 'COUNT', 1000)
  for _, name in ipairs(page[2]) do
    local is_data = true
    for i = 3, #ARGV do is_data = is_data and name:sub(1, #ARGV[i]) ~= ARGV[i] end
    if is_data then return 'held' end
  end
  cursor = page[1] ~= '0' and page[1]
end
redis.call('SET', flag, 'partial')
redis.call('SET', restorer, token, 'EX', 30)
return 'ok'
"""
_NO_DATA = (*keys.OF_UPTIME, *keys.OF_BACKUPS)
_LONGEST_LINE = 64 * 2**20  # bytes. The history of a very long game is under two million.


class BackupError(Exception):
    """Its text says what is wrong."""


class _Header(BaseModel):
    format: int = Field(ge=1)
    hotline: Literal["backup"]
    at: float
    sealed: bool = False  # its last row holds a hash of the others


class _Row(BaseModel):
    """A later row for the same key replaces an earlier one."""

    model_config = ConfigDict(hide_input_in_errors=True)

    key: str
    type: Literal["string", "list", "hash", "set", "zset", "none"]
    expires: int | None  # Unix milliseconds
    items: list[str]


def _seal(digest: str) -> bytes:
    """In the shape of a row that deletes no key, so that the first release can read the file."""
    row = _Row(key=f"{keys.BACKUP_END}:{digest}", type="none", expires=None, items=[])
    return _line(row)


def _line(model: BaseModel) -> bytes:
    return f"{model.model_dump_json()}\n".encode()


async def holds_data(store: Store) -> bool:
    """Whether anything is stored besides heartbeats."""
    async for names in _scan(store):
        if not all(name.startswith(_NO_DATA) for name in names):
            return True
    return False


async def backup(store: Store, path: Path, *, format_: int = FORMAT) -> int:
    """Write a new file, and return the number of tables. Raises BackupError or OSError."""
    if os.path.lexists(path):  # noqa: ASYNC240 (one look at a folder)
        raise BackupError(f"{path} exists already. Choose another name.")
    if await store.redis.exists(keys.RESTORING):
        raise BackupError("A restore is unfinished, so the store is not whole.")
    tables, digest = set(), hashlib.sha256()
    # It holds every hand and seed. A temporary file is readable by its owner alone.
    with NamedTemporaryFile(dir=path.parent, prefix=f".{path.name}.") as draft:
        with gzip.open(draft, "wb", 6) as lines:

            def write(rows: list[_Row]) -> None:
                digest.update(data := b"".join(map(_line, rows)))
                lines.write(data)

            lines.write(
                _line(_Header(format=format_, hotline="backup", at=time.time(), sealed=True))
            )
            async for rows in _snapshot(store):
                await asyncio.to_thread(write, rows)  # the games go on meanwhile
                tables |= _tables_in(rows)
            lines.write(_seal(digest.hexdigest()))
        draft.flush()
        await asyncio.to_thread(os.fsync, draft.fileno())
        os.link(draft.name, path)
    return len(tables)


def _tables_in(rows: Iterable[_Row]) -> set[str]:
    return {row.key for row in rows if row.key.startswith(keys.table("")) and row.items}


async def _snapshot(store: Store) -> AsyncIterator[list[_Row]]:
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
        yield (await read("named", *names))[1]
    while more:
        more, rows = await read("changed")
        yield rows


async def _scan(store: Store) -> AsyncIterator[list[str]]:
    cursor = None
    while cursor != 0:
        cursor, names = await store.redis.scan(cursor or 0, keys.EVERY, _BATCH)
        yield [name for name in names if name not in keys.OF_BACKUPS]


async def restore(store: Store, path: Path) -> int:
    """Load a whole, sound file into an empty store, and return the number of tables.

    Raises BackupError or OSError. If it is cut off, the next restore starts again.
    """
    tables = _check(path)
    script, token = store.redis.register_script(_CLAIM), secrets.token_hex(8)

    async def claim() -> None:
        verdict = await script([keys.RESTORING, keys.RESTORER], [token, keys.EVERY, *_NO_DATA])
        if verdict == "busy":
            raise BackupError("Another restore is running, or was cut off. Try again in a minute.")
        if verdict == "held":
            raise BackupError(
                "This store holds data already. Stop the bot and move its data folder aside, or "
                "name an empty database in HOTLINE_REDIS_URL."
            )

    await claim()
    await _load(store, path, claim)
    return tables


async def _load(store: Store, path: Path, claim: Callable[[], Awaitable[None]]) -> None:
    redis = store.redis
    async for names in _scan(store):
        await claim()
        if left := [name for name in names if not name.startswith(_NO_DATA)]:
            await redis.delete(*left)

    # A running bot must find no work before the tables that it concerns.
    queues: dict[str, _Row] = {}
    outboxes: dict[str, bool] = {}
    rows = _rows(path)
    while batch := list(islice(rows, _BATCH)):
        await claim()
        queues |= {row.key: row for row in batch if row.key.startswith(keys.OF_QUEUES)}
        outboxes |= {row.key: bool(row.items) for row in batch if row.key.startswith(_OUTBOX)}
        await _write(redis.pipeline(), [row for row in batch if row.key not in queues]).execute()
    last = _write(redis.pipeline(), list(queues.values()))
    for outbox in filter(outboxes.get, outboxes):
        chat = Address.parse(outbox.removeprefix(_OUTBOX))
        last.zadd(keys.due(chat.platform), {chat.key: 0})
    with gzip.open(path) as lines:
        last.set(keys.FORMAT, _Header.model_validate_json(lines.readline()).format)
    await last.delete(keys.RESTORING, keys.RESTORER).execute()


def _write(pipeline: Any, rows: list[_Row]) -> Any:
    for row in rows:
        pipeline.delete(row.key)
        if row.items:
            items = row.items[::-1] if row.type == "zset" else row.items  # ZADD wants scores first
            pipeline.execute_command(_WRITERS[row.type], row.key, *items)
        if row.expires is not None:
            pipeline.pexpireat(row.key, row.expires)
    return pipeline


def _check(path: Path) -> int:
    """Read a file to its end, and return the number of its tables.

    A file of the first release has no seal, so its records must at least have their companions.
    """
    held: set[str] = set()
    needed: dict[str, list[tuple[str, ...]]] = {}  # by key, each time one of these others
    for row in _rows(path):
        (held.add if row.items else held.discard)(row.key)
        needed[row.key] = _companions(row) if row.items else []
    if any(held.isdisjoint(others) for each in needed.values() for others in each):
        raise BackupError(f"{path} is damaged, or is not a Hotline backup.")
    return sum(key.startswith(keys.table("")) for key in held)


def _companions(row: _Row) -> list[tuple[str, ...]]:
    match row.key.removeprefix(keys.PREFIX).split(":"):
        case ["table", name] if '"entries":0,' in row.items[0]:
            return [(keys.version(name),)]
        case ["table", name]:
            return [(keys.version(name),), (keys.history(name), keys.archive(name))]
        case ["version" | "history" | "archive" | "saves" | "turns", name]:
            return [(keys.table(name),)]
        case ["league", _name]:
            return [(f"{row.key}:version",), (f"{row.key}:members",)]
        case ["league", _name, _part]:
            return [(row.key.rpartition(":")[0],)]
    return []


def _rows(path: Path) -> Iterator[_Row]:
    try:
        with gzip.open(path) as file:
            lines = iter(partial(file.readline, _LONGEST_LINE), b"")
            header = _Header.model_validate_json(next(lines, b""))
            if header.format > FORMAT:
                raise BackupError(f"{path} comes from a newer Hotline. Upgrade first.")
            digest, whole = hashlib.sha256(), not header.sealed
            for line in lines:
                row = _Row.model_validate_json(line)
                if not row.key.startswith(keys.PREFIX) or (row.type == "none") == bool(row.items):
                    raise EOFError
                whole = not header.sealed or line == _seal(digest.hexdigest())
                digest.update(line)
                yield row
            if not whole:
                raise EOFError
    except (gzip.BadGzipFile, EOFError, zlib.error, ValidationError):
        raise BackupError(f"{path} is damaged, or is not a Hotline backup.") from None
