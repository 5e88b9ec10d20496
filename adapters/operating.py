"""The host's commands. Each works beside a running bot, or without one."""

import time
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from pathlib import Path

from adapters.hosting import Finding, StartupError, adopt, open_store
from adapters.platforms import configured_adapters
from adapters.settings import TOKEN_SOURCES, Settings
from bot.core import Hotline
from bot.records.format import NewerFormat
from bot.store import backup as files
from bot.store.database import Store, StoreError
from bot.tables import transaction
from bot.tables.acts import end_for_the_host

_OVERDUE = 120  # seconds
_OPEN_TO_ALL = "Anybody may use the bot. HOTLINE_ALLOW limits that."


@contextmanager
def _explained() -> Iterator[None]:
    try:
        yield
    except files.BackupError as error:
        raise StartupError(str(error)) from None
    except NewerFormat:
        raise StartupError("A newer Hotline saved that. Upgrade first.") from None
    except StoreError as error:
        raise StartupError(f"Redis failed: {error}") from None
    except OSError as error:
        raise StartupError(f"Cannot use that file: {error.strerror}.") from None


@asynccontextmanager
async def _store_in_use(settings: Settings) -> AsyncIterator[Store]:
    """Under cron, or in another folder, `.env` is not found and the defaults lead to nothing."""
    folder = settings.embedded_folder
    nothing = StartupError(
        f"Nothing is stored in {folder or 'the Redis of HOTLINE_REDIS_URL'}. Run this where the "
        "bot's .env is, or set HOTLINE_DATA_DIR or HOTLINE_REDIS_URL."
    )
    if folder and not folder.exists():
        raise nothing
    async with open_store(settings, share=True) as store:
        with _explained():
            if not await files.holds_data(store):
                raise nothing
            yield store


async def backup(settings: Settings, path: Path) -> str:
    async with _store_in_use(settings) as store:
        return f"Saved everything to {path}. Tables: {await files.backup(store, path)}."


async def restore(settings: Settings, path: Path) -> str:
    async with open_store(settings, share=True) as store:
        with _explained():
            return f"Restored {path}. Tables: {await files.restore(store, path)}."


async def salvage(settings: Settings) -> str:
    if settings.embedded_folder is None:
        raise StartupError("Only the embedded server's data can be salvaged.")
    from bot.store import embedded  # not every system has it

    try:
        return embedded.salvage(settings.embedded_folder)
    except (embedded.EmbeddedServerError, OSError) as error:
        raise StartupError(str(error)) from None


async def end(settings: Settings, typed: str) -> str:
    table_id = typed.strip().lstrip("#").lower()
    async with _store_in_use(settings) as store:
        table = await store.table(table_id)
        if table is None or table.state == "over":
            raise StartupError(f"There is no live table #{table_id}.")
        await adopt(settings, store, table.platforms[0], time.time())
        await transaction.amend(store, time.time, table_id, end_for_the_host)
    return f"Table #{table_id} is over, with no result. Its players will be told."


async def incident(settings: Settings, incident_id: str) -> str:
    async with _store_in_use(settings) as store:
        found = await store.incident(incident_id.strip().lower())
    if found is None:
        raise StartupError(f"There is no incident {incident_id}. They are kept for 14 days.")
    return found.model_dump_json(indent=2)


async def examine(settings: Settings) -> AsyncIterator[Finding]:
    try:
        async with open_store(settings, share=True, warn=False) as store:
            yield Finding(True, "Redis answers.")
            for warning in await store.warnings():
                yield Finding(False, warning)
            allowed = ", ".join(settings.allow)
            who = f"Only these may use the bot: {allowed}." if allowed else _OPEN_TO_ALL
            yield Finding(True, who)
            adapters = configured_adapters(settings, Hotline(store))
            if not adapters:
                yield Finding(False, f"Set {' or '.join(TOKEN_SOURCES)}.")
            for adapter in adapters:
                for finding in await adapter.examine():
                    yield finding
                for queue, due in (await store.next_due(adapter.name)).items():
                    if (late := time.time() - due) > _OVERDUE:
                        text = (
                            f"The {queue} of {adapter.name} have waited {late // 60:.0f} minutes."
                        )
                        yield Finding(False, f"{text} Is the bot running?")
    except (StartupError, StoreError) as error:
        yield Finding(False, str(error))
