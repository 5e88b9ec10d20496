"""The gateway connection, and what comes in through it."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Sequence
from functools import partial

import discord
from discord import app_commands

from adapters.discord.commands import Catalogue, slash_command
from adapters.discord.components import pressed
from adapters.discord.failures import attempt
from adapters.discord.inputs import from_direct_message, from_interaction, lift_mentions
from adapters.discord.posts import posts
from adapters.discord.replies import Replies
from bot.chat import Attachment, Input, Message, TryLater, Unreachable
from bot.commands import COMMANDS
from bot.core import Hotline

log = logging.getLogger(__name__)


class Client(discord.AutoShardedClient):
    def __init__(
        self, hotline: Hotline, shard_count: int | None, shard_ids: Sequence[int] | None
    ) -> None:
        super().__init__(
            # Neither is privileged: a bot may always read its own DMs.
            intents=discord.Intents(guilds=True, dm_messages=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            max_ratelimit_timeout=30,  # a longer wait goes back to the outbox
            shard_count=shard_count,
        )
        self.shard_ids = list(shard_ids) if shard_ids else None
        self._hotline = hotline
        self._taking_input = True
        self._under_way: set[asyncio.Task[None]] = set()
        self.tree = app_commands.CommandTree(
            self,
            allowed_contexts=app_commands.AppCommandContext(guild=True, dm_channel=True),
            allowed_installs=app_commands.AppInstallationType(guild=True),
        )
        for command in COMMANDS.values():
            self.tree.add_command(slash_command(command, self._on_input, hotline.complete))

    @property
    def online(self) -> bool:
        connected = self.is_ready() and not any(each.is_closed() for each in self.shards.values())
        return connected and self._taking_input

    async def setup_hook(self) -> None:
        """Publish the commands. They are the same for all shards, so the first does it."""
        if 0 in (self.shard_ids or [0]):
            await self.tree.set_translator(Catalogue())
            await self.tree.sync()

    async def finish_input(self) -> None:
        """Take no more, and wait for what was taken."""
        self._taking_input = False
        await asyncio.gather(*self._under_way, return_exceptions=True)

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type is discord.InteractionType.component:
            event = from_interaction(interaction, press=pressed(interaction))
            await self._on_input(interaction, event)

    async def on_message(self, message: discord.Message) -> None:
        by_a_person = not message.author.bot and not message.is_system()
        if by_a_person and message.guild is None and (message.content or message.attachments):
            await self._take(partial(self._answer_direct_message, message))

    async def _on_input(self, interaction: discord.Interaction, event: Input) -> None:
        await self._take(partial(self._answer_interaction, interaction, event))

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

    async def _answer_interaction(self, interaction: discord.Interaction, event: Input) -> None:
        replies = Replies(interaction)
        # If this fails, either the user is shown a failure or another process has the input.
        await replies.acknowledge()
        await self._hotline.handle(await lift_mentions(event, self), replies.respond)
        await replies.finish()

    async def _answer_direct_message(self, asked: discord.Message) -> None:
        async def respond(message: Message, attachment: Attachment | None) -> str:
            for post in posts(message, attachment):
                sent = await attempt(asked.channel.send(**post.arguments))
            return str(sent.id)

        await self._hotline.handle(await lift_mentions(from_direct_message(asked), self), respond)
