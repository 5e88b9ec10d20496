"""The one core that serves every platform."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from functools import partial
from random import Random, SystemRandom

from bot import acts, timekeeper, timing
from bot.chat import Address, Chat, Input, Message, Platform, Respond
from bot.delivery import Courier, paint
from bot.dispatch import dispatch, parse_line
from bot.jobs import Work, perform
from bot.progress import publish
from bot.refusals import Refused
from bot.request import Answered, NeedsMending, Reply, Request
from bot.sitting import Sitting
from bot.store.change import Change
from bot.store.database import Conflict, Duplicate, Store, StoreError
from render.language import _, closest_language, speaking

log = logging.getLogger(__name__)

_ATTEMPTS = 20
_CHATS_AT_ONCE = 16  # for each platform
_JOBS_AT_ONCE = 8
_POLL = 1.0  # seconds between looks for work that other processes have left
_HEARTBEAT = 5.0
_POSTPONE = 60.0

Task = Callable[[], Awaitable[None]]


class Hotline:
    def __init__(
        self,
        store: Store,
        *,
        clock: Callable[[], float] = time.time,
        entropy: Random | None = None,
    ) -> None:
        self.store = store
        self.clock = clock
        self._entropy = entropy or SystemRandom()
        self._platforms: dict[str, Platform] = {}
        self._couriers: dict[str, Courier] = {}
        self._bells: list[asyncio.Event] = []

    def attach(self, platform: Platform) -> None:
        self._platforms[platform.name] = platform
        self._couriers[platform.name] = Courier(self.store, platform, self.clock, self.migrate)

    # Inputs

    async def handle(self, event: Input, respond: Respond) -> None:
        """Commit or refuse an input, then answer it. Only errors of `respond` come out of here."""
        replies = await self._decide(event)
        try:
            for reply in replies:
                reference = await respond(reply.message, reply.file or await paint(reply.message))
                if reference is not None:
                    await self._track(event, reply, reference)
        finally:
            self._wake()

    def _request(self, event: Input, threads: list[Chat | None]) -> Request:
        platform = self._platforms[event.user.platform]
        return Request(event, platform, self.store, Change(self.clock()), self._entropy, threads)

    async def _decide(self, event: Input) -> Sequence[Reply]:
        threads: list[Chat | None] = []
        language = closest_language(event.user.language)
        try:
            for _attempt in range(_ATTEMPTS):
                request = self._request(event, threads)
                await request.load()
                language = request.profile.speaks
                with speaking(language), suppress(Conflict):
                    try:
                        return await self._attempt(request)
                    except NeedsMending as stale:
                        await self._amend(stale.table_id, _mend)
            log.error("Gave up on input %s after %d conflicts", event.id, _ATTEMPTS)
        except Exception:
            log.exception("Could not handle input %s", event.id)
        with speaking(language):
            text = _("Something went wrong on my side. Check /status before you try again.")
        return [Reply(Message(kind="info", text=text))]

    async def _attempt(self, request: Request) -> Sequence[Reply]:
        input_id = f"{request.platform.name}:{request.input.id}"
        try:
            if await self.store.has_seen(input_id):
                raise Duplicate
            with suppress(Answered):
                await dispatch(request)
            await self.store.commit(request.change, input_id)
        except Duplicate:
            return [_refusal(Refused(_("I have already done that.")), request)]
        except Refused as refused:
            return [_refusal(refused, request)]
        return request.replies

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
        request = self._request(event, [])
        await request.load()
        with speaking(request.profile.speaks), suppress(Refused, Answered, NeedsMending):
            command = parse_line(request, event.text)
            if command and command.complete:
                named = f"#{request.table_id} " if request.table_id else ""
                request.words += " " * (bool(request.words) and event.text.endswith(" "))
                return [named + line for line in await command.complete(request)]
        return []

    async def migrate(self, old: Address, new: Chat) -> None:
        """Follow a chat to its new id."""
        for _attempt in range(_ATTEMPTS):
            change = Change(self.clock())
            settings = await self.store.settings(old.platform, old.id)
            if (
                settings.language
                and not (await self.store.settings(new.platform, new.room)).language
            ):
                change.put_settings(new.platform, new.room, settings)
            table = await self.store.table_at(old)
            if table is not None:
                table.chat = new
                timing.save(await Sitting.open(self.store, change, table))
                change.clear_place(old)
                there = await self.store.table_at(new.address)
                if there is None:  # otherwise it goes on by its buttons and its #id
                    change.place_table(new.address, table.id, instead_of=None)
            with suppress(Conflict):
                await self.store.commit(change)
                return

    # Work that no input asks for

    async def _amend(self, table_id: str, work: Callable[[Sitting], Awaitable[None]]) -> None:
        table = await self.store.table(table_id)
        if table is not None:
            sitting = await Sitting.open(self.store, Change(self.clock()), table)
            await work(sitting)
            await self.store.commit(sitting.change)

    async def serve_deadlines(self) -> None:
        """Serve every table that is due now. Any number of processes may do so at once."""
        for platform in self._platforms:
            while due := await self.store.tables_due(platform, self.clock()):
                for table_id in due:
                    # Serving sets the true next time. This one stands only if that fails.
                    await self.store.postpone(platform, table_id, self.clock() + _POSTPONE)
                    try:
                        await self._amend(table_id, _serve)
                    except Conflict:
                        pass  # whoever won has set it
                    except Exception:
                        log.exception("Could not serve the deadline of table %s", table_id)
                self._wake()

    async def beat(self) -> None:
        for name, platform in self._platforms.items():
            if platform.online:
                await self.store.uptime.beat(name, self.clock())

    async def deliver(self) -> None:
        """Do the jobs and send the messages that are due, one at a time, until none is."""
        busy = True
        while busy:
            busy = False
            for name in self._platforms:
                while sending := await self._next_delivery(name):
                    busy = True
                    await sending()
                if doing := await self._next_job(name):
                    busy = True
                    await doing()

    async def _next_delivery(self, platform: str) -> Task | None:
        courier = self._couriers[platform]
        lease = await courier.lease()
        return partial(courier.deliver, lease) if lease else None

    async def _next_job(self, platform: str) -> Task | None:
        claim = await self.store.jobs.take(platform, self.clock())
        change = Change(self.clock())
        work = Work(self.store, change, self._platforms[platform], self._entropy, self.clock)
        return partial(perform, claim, work) if claim else None

    async def run(self, stop: asyncio.Event) -> None:
        """Deliver messages, do jobs and keep time until told to stop. What is begun is finished."""
        async with asyncio.TaskGroup() as tasks:
            tasks.create_task(_repeat(self.beat, _HEARTBEAT, stop, stop))
            tasks.create_task(_repeat(self.serve_deadlines, _POLL, stop, stop))
            for name in self._platforms:
                tasks.create_task(self._drain(name, self._next_delivery, _CHATS_AT_ONCE, stop))
                tasks.create_task(self._drain(name, self._next_job, _JOBS_AT_ONCE, stop))
            await stop.wait()
            self._wake()

    async def _drain(
        self,
        platform: str,
        take: Callable[[str], Awaitable[Task | None]],
        at_once: int,
        stop: asyncio.Event,
    ) -> None:
        """Keep one of a platform's queues empty."""
        running: set[asyncio.Task[None]] = set()
        self._bells.append(bell := asyncio.Event())

        async def carry_out(task: Task) -> None:
            try:
                await task()
            except StoreError as error:
                log.warning("Redis failed during a task, which will be repeated: %s", error)

        def done(task: asyncio.Task[None]) -> None:
            running.discard(task)
            self._wake()

        async def start_more() -> None:
            bell.clear()
            while len(running) < at_once and self._platforms[platform].online:
                if stop.is_set() or (task := await take(platform)) is None:
                    break
                running.add(started := asyncio.create_task(carry_out(task)))
                started.add_done_callback(done)

        await _repeat(start_more, _POLL, bell, stop)
        await asyncio.gather(*running)

    def _wake(self) -> None:
        for bell in self._bells:
            bell.set()


async def _repeat(
    work: Callable[[], Awaitable[None]], interval: float, wake: asyncio.Event, stop: asyncio.Event
) -> None:
    while not stop.is_set():
        try:
            await work()
        except StoreError as error:
            log.warning("Redis is not answering: %s", error)
        with suppress(TimeoutError):
            await asyncio.wait_for(wake.wait(), interval)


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


async def _mend(sitting: Sitting) -> None:
    if sitting.table.state == "playing" and sitting.match.mended:
        await publish(sitting, acts.Mended(), sitting.match.take_progress())
        timing.save(sitting)


async def _serve(sitting: Sitting) -> None:
    await sitting.credit_outages()
    if sitting.platform_down:
        return
    if sitting.table.state == "playing" and sitting.match.mended:
        await _mend(sitting)
    else:
        await timekeeper.serve(sitting)
        timing.save(sitting)
