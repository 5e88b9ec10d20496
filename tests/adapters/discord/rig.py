"""People on Discord: the real adapter and discord.py, against simcord's offline server.

    async with discord_rig(new_hotline(store)) as rig:
        await rig.say("ann", "/new twilight")
        await rig.press("bob", "Join")
        while await rig.advance("ann", rng) or await rig.advance("bob", rng):
            pass

A user is a name, and joins the server when first used. Each action delivers all that it causes,
and returns the messages that appeared or changed.
"""

import asyncio
import re
from contextlib import asynccontextmanager
from contextvars import copy_context
from dataclasses import dataclass
from functools import partial
from random import Random

import discord
import simcord
from simcord.actors import _component_interaction
from simcord.backend.models import Overwrite
from simcord.builders import ChannelHandle
from simcord.results import ResponseMessage

from adapters.discord.adapter import DiscordAdapter
from bot.buttons import parse_button
from bot.chat import Attachment
from bot.core import Hotline
from bot.durations import parse_duration
from tests.adapters.batch import Batch
from tests.adapters.discord.schema import check_request
from tests.club import random_answer
from tests.shared import SHARED


@dataclass(frozen=True)
class Button:
    id: str
    label: str
    role: str
    message: int
    menu: str | None = None  # the select menu in which it is an option


@dataclass(frozen=True)
class Shown:
    id: int
    channel: int
    reader: str | None  # None if it is public
    ephemeral: bool
    content: str  # as sent, in Markdown
    text: str  # as read
    buttons: tuple[Button, ...]
    file: Attachment | None
    alerted: tuple[str, ...]


class _Server(simcord.Env):
    def _schedule_timer(self, record, *arguments):
        """Leave out Redis's timeouts, which simcord keeps and scans long after they are spent."""
        if record.when - self._virtual_time < 1:
            super()._schedule_timer(record, *arguments)


@asynccontextmanager
async def discord_rig(hotline):
    adapter = _attach(hotline)
    env = _Server(adapter.client, settle_timeout=60)
    # simcord must start and stop in one context, which the two halves of a fixture do not share.
    within = partial(asyncio.create_task, context=copy_context())
    await within(env.start())
    try:
        rig = Rig(hotline, adapter, env, within)
        await rig.settle()
        yield rig
    finally:
        await within(env.shutdown())
    env.raise_errors()
    for request in env.http_requests if SHARED.is_dir() else ():
        check_request(request.method, request.path, request.json)


def _attach(hotline):
    adapter = DiscordAdapter(hotline, "token", shard_count=1)
    hotline.attach(adapter)
    return adapter


class Rig:
    def __init__(self, hotline, adapter, env, within):
        self.hotline, self.adapter, self.env, self._within = hotline, adapter, env, within
        self.guild = env.create_guild("Club")
        self.channel = self.guild.create_text_channel("games")
        self._moderators = self.guild.create_role(
            "Admins", permissions=discord.Permissions(manage_guild=True)
        )
        self._members, self._names, self._closed = {}, {}, set()
        self._shown = {}  # by id, in the order of their last new text
        self._changed = {}
        # Only this sees ephemeral messages and edits in the order that they happen.
        for name in ("commit_message", "edit_message"):
            setattr(env.backend, name, self._watching(getattr(env.backend, name)))

    # People

    def member(self, user):
        if user not in self._members:
            self._members[user] = self.guild.add_member(self.env.create_user(user))
            self._names[self._members[user].id] = user
        return self._members[user]

    def key(self, user):
        return f"discord:{self.member(user).id}"

    def mention(self, user):
        return self.member(user).mention

    def close_dms(self, user):
        self._closed.add(user)
        path = f"/channels/{self.member(user).user.dm_channel.id}/messages"
        self.env.inject_error("POST", path, status=403, code=50007, times=None)

    def deny(self, channel, *permissions):
        """Take permissions from the bot in one channel."""
        denied = discord.Permissions(**dict.fromkeys(permissions, True)).value
        backend = self.env.backend
        backend.set_overwrite(channel.id, Overwrite(backend.bot_user.id, 1, 0, denied))

    # Acting

    async def say(self, user, text, *, private=False, moderator=False, thread=None, file=None):
        """A slash command, or plain words. `file` is a name and bytes; `thread` is any channel."""
        member, backend = self.member(user), self.env.backend
        roles = backend.get_guild(self.guild.id).members[member.id].role_ids
        roles[:] = [role for role in roles if role != self._moderators.id]
        roles += [self._moderators.id] if moderator else []
        if command := re.fullmatch(r"/(\w+) ?(.*)", text, re.DOTALL):
            options = {key: each for key, each in (("words", command[2]), ("file", file)) if each}
            if private:
                await member.user.slash(command[1], **options)
            else:
                await member.slash(self._place(thread), command[1], **options)
        elif private:
            files = backend.store_attachments(member.user.dm_channel.id, [file] if file else [])
            await member.send_dm(text, attachments=files)
        else:
            await member.send(self._place(thread), text)
        return await self.settle()

    async def press(self, user, button):
        """A button, or the newest that the user can see with these words in its label."""
        if isinstance(button, str):
            button = self.button(user, button)
        shown, member = self._shown[button.message], self.member(user)
        actor = member.user if shown.reader and not shown.ephemeral else member
        stored = self.env.backend.get_message(shown.channel, shown.id)
        message = ResponseMessage(self.env, stored)
        if button not in shown.buttons:  # on a phone that has not yet seen it go
            data = {"custom_id": button.id, "component_type": 2}
            await _component_interaction(actor, stored, data)
        elif button.menu:
            await actor.select(message, [button.id], custom_id=button.menu)
        else:
            await actor.click(message, custom_id=button.id)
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
            for shown in reversed(self._shown.values()):
                live = [each for each in shown.buttons if parse_button(each.id)[1][:3] == step]
                if shown.reader == user and live:
                    await self.press(user, random_answer(live, rng))
                    return True
            if user in self._closed:
                await self.press(user, "Play")
                return True
        return False

    async def settle(self):
        """Serve and deliver all that is due."""
        await self.env.settle()
        await self.hotline.beat()
        await self.hotline.serve_deadlines()
        await self.hotline.deliver()
        await self.env.settle()
        changed, self._changed = self._changed, {}
        return Batch(changed.values())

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

    async def restart(self):
        """A new process, which shares only Redis with the old one."""
        self.hotline = Hotline(self.hotline.store, clock=self.hotline.clock, entropy=Random(0))
        self.adapter = _attach(self.hotline)
        await self._within(self.env.restart_bot(self.adapter.client))

    # Looking

    @property
    def public(self):
        return Batch(self._shown.values()).to(None)

    def seen_by(self, user):
        """What only this user can see, as it now stands: their DMs and ephemeral replies."""
        return Batch(self._shown.values()).to(user)

    def button(self, user, label):
        for shown in reversed(self._shown.values()):
            found = [each for each in shown.buttons if label in each.label]
            if found and shown.reader in (user, None):
                return min(found, key=lambda each: len(each.label))
        raise AssertionError(f"{user} sees no button {label!r}")

    def _place(self, thread):
        """A channel, by its handle or its id, or a thread by a name that is new or known."""
        backend = self.env.backend
        if thread is None or isinstance(thread, ChannelHandle):
            return thread or self.channel
        if str(thread).isdecimal():
            return ChannelHandle(self.env, self.guild, backend.get_channel(int(thread)))
        known = [each for each in self.channel.threads if thread in each.name]
        owner = self.guild.owner.id
        return self._place((known or [backend.create_thread(self.channel.id, thread, owner)])[0].id)

    def _watching(self, change):
        def watched(*arguments, **options):
            message = change(*arguments, **options)
            if message.author_id == self.env.backend.bot_user.id and not message.flags & _LOADING:
                shown, before = self._read(message), self._shown.get(message.id)
                if before is None or before.content != shown.content or shown.buttons:
                    self._shown.pop(message.id, None)
                    self._changed[message.id] = shown
                self._shown[message.id] = shown
            return message

        return watched

    def _read(self, message):
        backend = self.env.backend
        flags = discord.MessageFlags._from_value(message.flags)
        readers = backend.get_channel(message.channel_id).recipient_ids
        direct = [self._names[each] for each in readers if each in self._names]
        reader = direct[0] if direct else None
        if flags.ephemeral:
            reader = self._names[int(message.interaction_metadata["user"]["id"])]
        alerted = direct or [self._names[each] for each in message.ping_user_ids]
        quiet = flags.silent or message.edited_timestamp or message.interaction_metadata
        files = [
            Attachment(each["filename"], backend.cdn.get(each["url"]), each["description"])
            for each in message.attachments
        ]
        return Shown(
            id=message.id,
            channel=message.channel_id,
            reader=reader,
            ephemeral=flags.ephemeral,
            content=message.content,
            text=_MARKDOWN.sub(self._as_read, message.content),
            buttons=tuple(_buttons(message)),
            file=files[0] if files else None,
            alerted=() if quiet else tuple(alerted),
        )

    def _as_read(self, found):
        user = found["user"] and self._names[int(found["user"])]
        return found["escaped"] or found["code"] or user or ""


_LOADING = discord.MessageFlags.loading.flag
_MARKDOWN = re.compile(r"\\(?P<escaped>.)|`+(?P<code>[^`]*)`+|<@(?P<user>\d+)>|\*\*")


def _buttons(message):
    for row in message.components:
        for each in row["components"]:
            for option in each.get("options", ()):
                yield Button(
                    option["value"], option["label"], "answer", message.id, each["custom_id"]
                )
            if "options" not in each:
                role = "answer" if each["style"] == discord.ButtonStyle.primary.value else "aside"
                yield Button(each["custom_id"], each["label"], role, message.id)
