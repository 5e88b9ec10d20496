"""People on Discord: the real adapter and discord.py, against `server.py`.

    async with discord_rig(new_hotline(store)) as rig:
        await rig.say("ann", "/new twilight")
        await rig.press("bob", "Join")
        while await rig.advance("ann", rng) or await rig.advance("bob", rng):
            pass

A user is a name, and is in the server unless a test says otherwise. Each action delivers all that
it causes, and returns the messages that appeared or changed.
"""

import asyncio
from contextlib import asynccontextmanager
from random import Random

from adapters.discord.adapter import DiscordAdapter
from bot.buttons import parse_button
from bot.core import Hotline
from bot.durations import parse_duration
from tests.adapters.batch import Batch
from tests.adapters.discord.server import discord_api
from tests.adapters.discord.world import BITS, LOADING, PUBLIC_THREAD, TOKEN, Channel
from tests.club import random_answer


@asynccontextmanager
async def discord_rig(hotline):
    """The core's clock must have a `now` that can be set."""
    async with discord_api(haste=500) as server:
        rig = Rig(hotline, server)
        await rig.connect()
        try:
            yield rig
        finally:
            await rig.stop()
        assert not [each for each in server.messages.values() if each.flags & LOADING]


class Rig:
    def __init__(self, hotline, server):
        self.hotline, self.server, self.channel = hotline, server, server.games
        self._moderators = server.new_role("Admins", BITS["manage_guild"])
        self._reported = 0

    # The bot

    async def connect(self):
        self.adapter = DiscordAdapter(self.hotline, TOKEN, api_url=self.server.url)
        self.adapter.client._connection.guild_ready_timeout = 0.02  # it waits for more servers
        self.hotline.attach(self.adapter)
        self._stop = asyncio.Event()
        self._running = asyncio.create_task(self.adapter.run(self._stop, self._stop))
        await self._until(lambda: self.adapter.online and self.adapter.client.commands)
        await self.hotline.beat()

    async def stop(self):
        self._stop.set()
        await self._running
        await self.server.until(lambda: not self.server.shards)

    async def restart(self):
        """A new process, which shares only Redis with the old one."""
        await self.stop()
        self.hotline = Hotline(self.hotline.store, clock=self.hotline.clock, entropy=Random(0))
        await self.connect()

    # People

    def person(self, user):
        return self.server.person(user)

    def key(self, user):
        return f"discord:{self.person(user).id}"

    def mention(self, user):
        return f"<@{self.person(user).id}>"

    def deny(self, channel, *permissions):
        """Take permissions from the bot in one channel."""
        self.server.change(channel, denied=sum(BITS[each] for each in permissions))

    @property
    def threads(self):
        return self.server.threads(self.channel)

    # Acting

    async def say(self, user, text, *, private=False, moderator=False, thread=None, **how):
        """Type a line. `thread` is any channel, or words of a thread's name, new or known."""
        roles = self.person(user).roles
        (roles.add if moderator else roles.discard)(self._moderators)
        self.server.write(user, text, None if private else self._place(thread), **how)
        return await self.settle()

    async def suggestions(self, user, text):
        asked = self.server.write(user, text, self.channel, suggest=True)
        await self.settle()
        return asked.suggestions

    async def press(self, user, button):
        """A button, or the newest that the user can see with these words in its label."""
        self.server.tap(user, self.button(user, button) if isinstance(button, str) else button)
        return await self.settle()

    async def start(self, options="twilight side=ussr", **where):
        """ann opens a table and bob joins it."""
        await self.say("ann", f"/new {options}", **where)
        return await self.press("bob", "Join")

    async def advance(self, user, rng):
        """Press a random answer of a live prompt. False if the user has none."""
        store, key = self.hotline.store, self.key(user)
        for table_id in await store.waiting_for(key):
            table = await store.table(table_id)
            seat = table.seat_of(key)
            step = [table_id, str(seat), str(table.seats[seat].step)]
            for shown in reversed(self.server.shown.values()):
                live = [each for each in shown.buttons if parse_button(each.id)[1][:3] == step]
                if shown.reader == user and live:
                    await self.press(user, random_answer(live, rng))
                    return True
            if not self.person(user).takes_dms:
                await self.press(user, "Play")
                return True
        return False

    async def settle(self):
        """Serve and deliver all that is due."""
        await self._until(self._is_idle)
        await self.hotline.beat()
        await self.hotline.serve_deadlines()
        await self.hotline.deliver()
        start, self._reported = self._reported, len(self.server.log)
        return Batch({shown.id: shown for shown in self.server.log[start:]}.values())

    def _is_idle(self):
        """The library has read all that the gateway sent, and has finished with each event."""
        shards = self.adapter.client.shards
        sent = self.server.shards.values()
        read = all(shards[each.number]._parent.ws.sequence == each.sequence for each in sent)
        return read and not any("discord.py: on_" in t.get_name() for t in asyncio.all_tasks())

    async def _until(self, condition):
        async with asyncio.timeout(60):
            while not condition():
                if self._running.done():
                    self._running.result()
                await asyncio.sleep(0.001)

    async def wait(self, duration):
        """Move the clock on with every platform up, serving each thing as it falls due."""
        clock, store, caused = self.hotline.clock, self.hotline.store, Batch()
        end = clock.now + parse_duration(duration)
        while clock.now < end:
            due = await store.next_deadline("discord") or end
            clock.now = min(end, max(due, clock.now + 1))
            for platform in self.hotline.platforms:
                await store.uptime.beat(platform, clock.now, unbroken=True)
            caused += await self.settle()
        return caused

    # Looking

    @property
    def public(self):
        return Batch(self.server.shown.values()).to(None)

    def seen_by(self, user):
        """What only this user can see, as it now stands: their DMs and ephemeral replies."""
        return Batch(self.server.shown.values()).to(user)

    def button(self, user, label):
        for shown in reversed(self.server.shown.values()):
            found = [each for each in shown.buttons if label in each.label]
            if found and shown.reader in (user, None):
                return min(found, key=lambda each: len(each.label))
        raise AssertionError(f"{user} sees no button {label!r}")

    def _place(self, thread):
        if thread is None or isinstance(thread, Channel):
            return thread or self.channel
        known = [each for each in self.threads if thread in each.name]
        if known:
            return known[0]
        return self.server.new_channel(PUBLIC_THREAD, thread, parent=self.channel)
