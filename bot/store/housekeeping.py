"""What a store needs now and then: a backup, and to be rid of what has been deleted."""

import asyncio
import logging
import os
from datetime import UTC, datetime
from pathlib import Path

from bot.durations import DAY
from bot.records.format import FORMAT
from bot.records.table import Table
from bot.store import keys
from bot.store.backup import backup, holds_data
from bot.store.change import Change
from bot.store.database import Store

log = logging.getLogger(__name__)

BACKUPS = "backups"  # in the data folder

_DAILY = "daily"
_KEEP_DAILY = 7 * DAY
_KEEP_OTHERS = 14 * DAY


async def adopt(store: Store, directory: Path | None, platform: str, now: float) -> None:
    """Before a store is first written in today's format. Raises BackupError or OSError.

    `directory` is the embedded server's, where a backup for the older release is then left.
    """
    was = int(await store.redis.get(keys.FORMAT) or 1)
    if was >= FORMAT:
        return
    if directory and await holds_data(store):
        await store.redis.delete(keys.BACKUP_WATCH)  # of a start that was cut off just here
        path = _new_backup(directory, f"before-format-{FORMAT}", now)
        await backup(store, path, format_=was)
        log.warning("Saved %s, in case you go back to the release that you had.", path)
    change = Change(now)
    # Format 1 kept the tables that were never played.
    async for key in store.redis.scan_iter(keys.table("*"), 1000):
        if '"match":null' in (stored := await store.redis.get(key) or ""):
            change.schedule(platform, ("discard", Table.model_validate_json(stored).id))
    await store.commit(change)
    await store.redis.set(keys.FORMAT, FORMAT)


async def tidy(store: Store, directory: Path, now: float) -> None:
    """Once a day, back up the embedded server and write its files anew. Old backups are deleted.

    Only so does what was deleted leave the disk. Raises BackupError, StoreError or OSError.
    """
    stamp = directory / "tidied"
    if stamp.exists() and abs(now - stamp.stat().st_mtime) < DAY:
        return
    if await holds_data(store):
        await backup(store, path := _new_backup(directory, _DAILY, now))
        os.utime(path, (now, now))
    elif any((directory / BACKUPS).glob("*.gz")):
        log.warning("Nothing is stored, though %s has backups.", directory / BACKUPS)
    if stamp.exists() or (directory / BACKUPS).exists():
        await _rewrite(store)
    for path in (directory / BACKUPS).glob("*"):
        keep = _KEEP_DAILY if path.name.startswith(_DAILY) else _KEEP_OTHERS
        if abs(now - path.stat().st_mtime) >= keep:
            path.unlink()
    stamp.touch()
    os.utime(stamp, (now, now))


def _new_backup(directory: Path, kind: str, now: float) -> Path:
    (directory / BACKUPS).mkdir(exist_ok=True)
    path = directory / BACKUPS / f"{kind}-{datetime.fromtimestamp(now, UTC):%Y-%m-%d-%H%M%S}.gz"
    path.unlink(missing_ok=True)
    return path


async def _rewrite(store: Store) -> None:
    async def is_rewriting() -> bool:
        info = await store.redis.info("persistence")
        return bool(info["aof_rewrite_in_progress"] or info["aof_rewrite_scheduled"])

    if not await is_rewriting():
        await store.redis.bgrewriteaof()
    while await is_rewriting():  # noqa: ASYNC110 (the server has no way to tell us)
        await asyncio.sleep(0.05)
