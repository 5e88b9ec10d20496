"""The gateway connection, and what comes in through it."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Sequence
from functools import partial
from typing import Any

import discord
from discord import app_commands

from adapters.discord import commands
from adapters.discord.components import pressed
from adapters.discord.failures import attempt, neutral_errors
from adapters.discord.inputs import from_direct_message, from_interaction, lift_mentions
from adapters.discord.permissions import installs_to_users
from adapters.discord.posts import posts
from adapters.discord.replies import Replies
from bot.chat import Attachment, Message, TryLater, Unreachable
from bot.core import Hotline

log = logging.getLogger(__name__)

_MOST_SUGGESTIONS = 25


class Client(discord.AutoShardedClient):
    def __init__(
        self, hotline: Hotline, shard_count: int | None, shard_ids: Sequence[int] | None
    ) -> None:
        super().__init__(
            # Neither is privileged: a bot may always read its own DMs.
            intents=discord.Intents(guilds=True, dm_messages=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            max_ratelimit_timeout=30,  # a 429 that asks for longer goes back to the queues
            shard_count=shard_count,
        )
        self.shard_ids = list(shard_ids) if shard_ids else None
        self.commands: dict[str, str] = {}  # each as a mention, once they are published
        self._hotline = hotline
        self._taking_input = True
        self._under_way: set[asyncio.Task[None]] = set()

    @property
    def online(self) -> bool:
        connected = self.is_ready() and not any(each.is_closed() for each in self.shards.values())
        return connected and self._taking_input

    async def publish_commands(self) -> None:
        """They are the same for all shards, so the first publishes and the others only read."""
        assert self.application_id is not None
        if 0 in (self.shard_ids or [0]):
            declared: Any = commands.declare(user_install=installs_to_users(self))
            registered = await self.http.bulk_upsert_global_commands(self.application_id, declared)
        else:
            registered = await self.http.get_global_commands(self.application_id)
        self.commands = commands.mentions(registered)

    async def finish_input(self) -> None:
        """Take no more, and wait for what was taken."""
        self._taking_input = False
        await asyncio.gather(*self._under_way, return_exceptions=True)

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        suggesting = interaction.type is discord.InteractionType.autocomplete
        await self._take(partial(self._suggest if suggesting else self._answer, interaction))

    async def on_message(self, message: discord.Message) -> None:
        by_a_person = not message.author.bot and not message.is_system()
        if by_a_person and message.guild is None and (message.content or message.attachments):
            await self._take(partial(self._answer_direct_message, message))

    async def _take(self, answer: Callable[[], Awaitable[None]]) -> None:
        """discord.py runs each event in a task of its own."""
        task = asyncio.current_task()
        if task is None or not self._taking_input:
            return
        self._under_way.add(task)
        try:
            await answer()
        except (Unreachable, TryLater) as error:
            log.warning("Could not answer on Discord: %r", error.__cause__ or error)
        finally:
            self._under_way.remove(task)

    async def _answer(self, interaction: discord.Interaction) -> None:
        if interaction.type is discord.InteractionType.component:
            event = from_interaction(interaction, press=pressed(interaction))
        else:
            asked = commands.read(interaction.data or {})
            event = from_interaction(interaction, text=asked.line, file=asked.file)
        replies = Replies(interaction, self.commands)
        async with replies.answering():
            await self._hotline.handle(await lift_mentions(event, self), replies.respond)

    async def _suggest(self, interaction: discord.Interaction) -> None:
        asked = commands.read(interaction.data or {})
        lines = await self._hotline.complete(from_interaction(interaction, text=asked.line))
        verb = asked.command.partition(" ")[2]
        offers = dict.fromkeys(line.removeprefix(verb).strip() for line in lines)
        fitting = [each for each in offers if 0 < len(each) <= commands.LONGEST]
        with neutral_errors():
            await interaction.response.autocomplete(
                [app_commands.Choice(name=each, value=each) for each in fitting[:_MOST_SUGGESTIONS]]
            )

    async def _answer_direct_message(self, asked: discord.Message) -> None:
        async def respond(message: Message, attachment: Attachment | None) -> str:
            for post in posts(message, attachment, self.commands):
                sent = await attempt(asked.channel.send(**post.arguments))
            return str(sent.id)

        await self._hotline.handle(await lift_mentions(from_direct_message(asked), self), respond)
