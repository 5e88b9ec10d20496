"""Changes to a table that none of its people asks for."""

import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress

from bot import acts, timekeeper, timing
from bot.chat import Address, Chat, Message
from bot.jobs import Work, job
from bot.leagues.roster import follow_chat
from bot.progress import finish, mend
from bot.sitting import Sitting
from bot.store.change import Change
from bot.store.database import ATTEMPTS, Conflict, Store, StoreError
from engine.record import Outcome
from render.language import N_, _

log = logging.getLogger(__name__)

_POSTPONE = 60.0


class Upkeep:
    def __init__(self, store: Store, clock: Callable[[], float]) -> None:
        self._store = store
        self._clock = clock

    async def _amend(self, table_id: str, work: Callable[[Sitting], Awaitable[None]]) -> None:
        table = await self._store.table(table_id)
        if table is not None:
            sitting = await Sitting.open(self._store, Change(self._clock()), table)
            await work(sitting)
            await self._store.commit(sitting.change)

    async def mend(self, table_id: str) -> None:
        await self._amend(table_id, mend)

    async def serve_deadlines(self, platform: str) -> bool:
        """Serve some tables that are due, if any is. Many processes may do so at once."""
        due = await self._store.tables_due(platform, self._clock())
        for table_id in due:
            # Serving sets the true next time. This one stands only if that fails.
            await self._store.postpone(platform, table_id, self._clock() + _POSTPONE)
            try:
                await self._amend(table_id, _serve)
            except Conflict:
                pass  # whoever won has set it
            except StoreError:
                raise
            except Exception:
                log.exception("Could not serve the deadline of table %s", table_id)
        return bool(due)

    async def end(self, table_id: str) -> None:
        """Close a table on the host's word, with no result."""
        for _attempt in range(ATTEMPTS):
            with suppress(Conflict):
                await self._amend(table_id, _end)
                return
        raise Conflict

    async def migrate(self, old: Address, new: Chat) -> None:
        """Follow a chat to its new id."""
        store = self._store
        for _attempt in range(ATTEMPTS):
            change = Change(self._clock())
            settings = await store.settings(old.platform, old.id)
            chosen = (await store.settings(new.platform, new.room)).language
            settings.language, settings.formerly = chosen or settings.language, old.id
            change.put_settings(new.platform, new.room, settings)
            table = await store.table_at(old)
            if table is not None:
                table.chat = new
                timing.save(await Sitting.open(store, change, table))
                change.clear_place(old)
                there = await store.table_at(new.address)
                if there is None:  # otherwise it goes on by its buttons and its #id
                    change.place_table(new.address, table.id, instead_of=None)
            await follow_chat(store, change, old, new)
            with suppress(Conflict):
                await store.commit(change)
                return


@job("pack")
async def _pack(work: Work, table_id: str) -> None:
    if (archive := await work.store.unpacked(table_id)).history:
        work.change.put_archive(table_id, archive)


async def _serve(sitting: Sitting) -> None:
    if sitting.platform_down:
        return
    if sitting.table.state == "playing" and sitting.match.mended:
        await mend(sitting)
    else:
        await timekeeper.serve(sitting)
        timing.save(sitting)


async def _end(sitting: Sitting) -> None:
    table = sitting.table
    if table.state == "over":
        return
    text = N_("The host of this bot has ended {title}.")
    sitting.tell_all(lambda: Message(kind="info", text=_(text).format(title=sitting.title)))
    if table.state == "playing":
        await finish(sitting, acts.Ended(Outcome(None, acts.ABORTED)))
    table.state, table.invitation = "over", None
    timing.save(sitting)
