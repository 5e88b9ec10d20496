"""The host's commands. Each works beside a running bot, or without one."""

import time
from collections.abc import AsyncIterator, Iterator
from contextlib import contextmanager
from pathlib import Path

from adapters.hosting import Finding, StartupError, open_store
from adapters.platforms import configured_adapters
from adapters.settings import TOKEN_SOURCES, Settings
from bot.core import Hotline
from bot.records.format import NewerFormat
from bot.store import backup as files
from bot.store.database import StoreError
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


async def backup(settings: Settings, path: Path) -> str:
    async with open_store(settings, share=True) as store:
        with _explained():
            return f"Saved everything to {path}. Tables: {await files.backup(store, path)}."


async def restore(settings: Settings, path: Path) -> str:
    async with open_store(settings, share=True) as store:
        with _explained():
            return f"Restored {path}. Tables: {await files.restore(store, path)}."


async def end(settings: Settings, typed: str) -> str:
    table_id = typed.strip().lstrip("#").lower()
    async with open_store(settings, share=True) as store:
        with _explained():
            table = await store.table(table_id)
            if table is None or table.state == "over":
                raise StartupError(f"There is no live table #{table_id}.")
            await transaction.amend(store, time.time, table_id, end_for_the_host)
    return f"Table #{table_id} is over, with no result. Its players will be told."


async def incident(settings: Settings, incident_id: str) -> str:
    async with open_store(settings, share=True) as store:
        with _explained():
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
