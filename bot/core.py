"""The one core that serves every platform."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from functools import partial
from random import Random, SystemRandom
from typing import Any

from bot import incidents, metrics
from bot.admission import Admission
from bot.background.delivery import Courier, paint
from bot.background.jobs import Work, perform
from bot.background.loops import POLL, Loops, Task, repeat
from bot.background.workers import aside
from bot.chat import Address, Chat, Input, Message, Platform, Respond
from bot.commands.dispatch import dispatch, is_for_us, parse_line
from bot.commands.request import Answered, Reply, Request
from bot.pages.links import Links
from bot.records.format import NewerFormat
from bot.refusals import Refused
from bot.store.change import Change
from bot.store.database import Conflict, Duplicate, Store, StoreError, Uncertain
from bot.store.leagues import follow_chat
from bot.store.refusals import remember_refusal, was_refused
from bot.store.retrying import retrying
from bot.tables import transaction
from bot.tables.deadlines import serve_deadlines
from render.language import N_, _, speaking

log = logging.getLogger(__name__)

_CHATS_AT_ONCE = 16  # for each platform
_JOBS_AT_ONCE = 8
_HEARTBEAT = 5.0

Take = Callable[[Platform], Awaitable[Task | None]]

_TOO_FAST = N_("That is more than I take from one person in a minute. Please wait a little.")
_DONE_BEFORE = N_("I have already done that.")
_REFUSED_BEFORE = N_("I could not do that when it first reached me, so nothing has changed.")
_NOT_SAVED = N_("That was not saved: my storage is full or away. Please try again later.")
_NEWER = N_("That was saved by a newer version of Hotline. Ask my host to upgrade me.")
_UNSURE = N_("Something went wrong on my side. Please check /status before you try again.")


class Hotline:
    def __init__(
        self,
        store: Store,
        *,
        clock: Callable[[], float] = time.time,
        entropy: Random | None = None,
        admission: Admission | None = None,
    ) -> None:
        self.store = store
        self.clock = clock
        self.platforms: dict[str, Platform] = {}
        self.links: Links | None = None  # set while pages are served
        self._entropy = entropy or SystemRandom()
        self._admission = admission or Admission()
        self._loops = Loops()

    def attach(self, platform: Platform) -> None:
        self.platforms[platform.name] = platform

    # Inputs

    async def handle(self, event: Input, respond: Respond) -> None:
        """Commit or refuse an input, then answer it. Only errors of `respond` come out of here."""
        if event.press is None and not is_for_us(event, self.platforms[event.user.platform]):
            return
        with metrics.INPUT_SECONDS.time():
            outcome, replies = await self._decide(event)
        metrics.INPUTS.labels(event.user.platform, outcome).inc()
        try:
            for reply in replies:
                # A page draws its own pictures.
                picture = None if event.page else await paint(reply.message)
                reference = await respond(await self._link(reply.message), reply.file or picture)
                if reference is not None:
                    await self._track(event, reply, reference)
        finally:
            self._loops.wake()

    async def _link(self, message: Message) -> Message:
        with suppress(StoreError):  # the message matters more than its link
            return await self.links.attach(message, self.clock()) if self.links else message
        return message

    def _request(self, event: Input, kept: dict[str, Any]) -> Request:
        change, entropy, admission = Change(self.clock()), self._entropy, self._admission
        return Request(
            event, self.platforms, self.store, change, entropy, kept, admission, self.links
        )

    async def _decide(self, event: Input) -> tuple[str, Sequence[Reply]]:
        """The replies, and for the metrics a word for how it went."""
        request = self._request(event, {})
        if self._admission.too_fast(event):
            return "limited", [_notice(_TOO_FAST, request)]

        async def attempt() -> tuple[str, Sequence[Reply]]:
            nonlocal request
            request = self._request(event, request.kept)
            await request.load()
            with speaking(request.profile.speaks):
                try:
                    return await self._attempt(request)
                except Duplicate:
                    refused = await was_refused(self.store, request.input_id)
                    text = _REFUSED_BEFORE if refused else _DONE_BEFORE
                    return "duplicate", [_notice(text, request)]

        try:
            return await retrying(attempt)
        except NewerFormat:
            return "refused", [_notice(_NEWER, request)]
        except StoreError as error:
            log.warning("Redis failed during input %s: %s", event.id, error)
            if event.only_once and not isinstance(error, Uncertain):
                return "unsaved", [_notice(_NOT_SAVED, request)]
        except Exception as error:
            await incidents.report(request, error)
        with speaking(request.profile.speaks):
            return "failed", [Reply(Message(kind="info", text=_(_UNSURE)))]

    async def _attempt(self, request: Request) -> tuple[str, Sequence[Reply]]:
        if request.seen_before:
            raise Duplicate
        try:
            with suppress(Answered):
                await dispatch(request)
        except Refused as refused:
            if not request.input.only_once:  # by the time it comes again, it might be legal
                await remember_refusal(self.store, request.input_id, self.clock())
            return "refused", [_refusal(refused, request)]
        await self.store.commit(request.change, request.input_id)
        for write in request.after_commit:
            await aside(write)
        return "done", request.replies

    async def _track(self, event: Input, reply: Reply, reference: str) -> None:
        """Keep count of the private messages that show a prompt's buttons."""
        table_id, to = reply.message.table, Address.of_user(event.user.key)
        with suppress(StoreError):  # at worst, stale buttons stay on show
            if table_id and reply.step is not None:
                await self.store.outbox.remember_prompt(table_id, to, reference, reply.step)
            elif table_id and reply.message.replaces:
                await self.store.outbox.forget_prompt(table_id, to, reference)

    async def complete(self, event: Input) -> list[str]:
        """Ways to finish the words of a command that is being typed. It changes nothing."""
        request = self._request(event, {})
        with suppress(Refused, Answered, Conflict, NewerFormat, StoreError):
            await request.load()
            with speaking(request.profile.speaks):
                command = parse_line(request, event.text)
                if command and command.complete:
                    named = f"#{request.table_id} " if request.table_id else ""
                    request.words += " " * (bool(request.words) and event.text.endswith(" "))
                    return [named + line for line in await command.complete(request)]
        return []

    async def migrate(self, old: Address, new: Chat) -> None:
        """Follow a chat to its new id."""
        await retrying(partial(self._migrate, old, new))

    async def _migrate(self, old: Address, new: Chat) -> None:
        store, change = self.store, Change(self.clock())
        settings = await store.settings(old.platform, old.id)
        chosen = (await store.settings(new.platform, new.room)).language
        settings.language, settings.formerly = chosen or settings.language, old.id
        change.put_settings(new.platform, new.room, settings)
        if table := await store.table_at(old):
            table.chat = new
            transaction.save(await transaction.sit(store, change, table))
            change.clear_place(old)
            if await store.table_at(new.address) is None:  # otherwise its #id still finds it
                change.place_table(new.address, table.id, instead_of=None)
        await follow_chat(store, change, old, new)
        await store.commit(change)

    # Work that no input asks for

    async def serve_deadlines(self) -> None:
        for platform in self.platforms:
            while await serve_deadlines(self.store, platform, self.clock):
                self._loops.wake()

    async def beat(self) -> None:
        for name, platform in self.platforms.items():
            if platform.online:
                await self.store.uptime.beat(name, self.clock(), shards=platform.shards)

    async def deliver(self) -> None:
        """Do the jobs and send the messages that are due, one at a time, until none is."""
        busy = True
        while busy:
            busy = False
            for platform in self.platforms.values():
                while task := await self._next_delivery(platform) or await self._next_job(platform):
                    busy = len(self.platforms) > 1  # it may have queued something for another
                    await task()

    async def _next_delivery(self, platform: Platform) -> Task | None:
        lease = await self.store.outbox.lease(platform.name, self.clock())
        courier = Courier(self.store, platform, self.clock, self.migrate, self._link)
        return partial(courier.deliver, lease) if lease else None

    async def _next_job(self, platform: Platform) -> Task | None:
        claim = await self.store.jobs.take(platform.name, self.clock())
        work = Work(self.store, Change(self.clock()), platform, self._entropy, self.clock)
        return partial(perform, claim, work) if claim else None

    async def run(self, stop: asyncio.Event) -> None:
        """Deliver messages, do jobs and keep time until told to stop. What is begun is finished."""

        async def if_online(take: Take, platform: Platform) -> Task | None:
            return await take(platform) if platform.online else None

        queues = {self._next_delivery: _CHATS_AT_ONCE, self._next_job: _JOBS_AT_ONCE}
        async with asyncio.TaskGroup() as tasks:
            tasks.create_task(repeat(self.beat, _HEARTBEAT, stop))
            tasks.create_task(repeat(self.serve_deadlines, POLL, stop))
            for platform in self.platforms.values():
                for take, at_once in queues.items():
                    taker = partial(if_online, take, platform)
                    tasks.create_task(self._loops.drain(taker, at_once, stop))
            await stop.wait()
            self._loops.wake()


def _notice(text: str, request: Request) -> Reply:
    with speaking(request.profile.speaks):
        return _refusal(Refused(_(text)), request)


def _refusal(refused: Refused, request: Request) -> Reply:
    return Reply(
        Message(
            kind="refusal",
            text=refused.text,
            table=request.found,
            buttons=refused.buttons,
            secret=refused.secret,
        )
    )
