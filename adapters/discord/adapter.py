"""Discord as a platform of the core."""

import asyncio
import logging
from collections.abc import Sequence
from dataclasses import replace

import discord

from adapters.discord import PLATFORM, checkup
from adapters.discord.client import Client
from adapters.discord.failures import MISSING_PERMISSIONS, attempt
from adapters.discord.posts import Post, posts
from adapters.discord.threads import room_for_threads, start_thread
from adapters.hosting import Finding, StartupError
from bot.chat import Address, Attachment, Chat, Message
from bot.core import Hotline

log = logging.getLogger(__name__)

# The bot has no use for voice, so the libraries for it are not missed.
discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False


class DiscordAdapter:
    name = PLATFORM
    public_input = False
    public_replies = False
    posts_a_minute: int | None = None

    def __init__(
        self,
        hotline: Hotline,
        token: str,
        *,
        shard_count: int | None = None,
        shard_ids: Sequence[int] | None = None,
    ) -> None:
        if not set(shard_ids or ()) <= set(range(shard_count or 0)):
            raise StartupError("Discord's shard ids need a shard count, and must be below it.")
        self._token = token
        # Users' DM channels. Opening one costs a request, and discord.py remembers only 128.
        self._dms: dict[int, int] = {}
        self.client = Client(hotline, shard_count, shard_ids)

    @property
    def online(self) -> bool:
        return self.client.online

    async def examine(self) -> list[Finding]:
        return [finding async for finding in checkup.examine(self._token)]

    async def run(self, stop: asyncio.Event, drained: asyncio.Event) -> None:
        async with self.client:
            connection = asyncio.create_task(self._connect())
            stopping = asyncio.create_task(stop.wait())
            try:
                await asyncio.wait([connection, stopping], return_when=asyncio.FIRST_COMPLETED)
                await self.client.finish_input()
                if connection.done():
                    connection.result()
                else:
                    await drained.wait()
            finally:
                connection.cancel()
                stopping.cancel()
                await asyncio.wait([connection, stopping])

    async def _connect(self) -> None:
        with checkup.explaining_failures():
            log.info("%s", await checkup.log_in(self.client, self._token))
            await self.client.connect()

    async def send(
        self, to: Address, message: Message, attachment: Attachment | None, nonce: str
    ) -> str:
        channel = await self._channel(to)
        for number, post in enumerate(posts(message, attachment, to)):
            sent = await attempt(_post(channel, post, f"{nonce}-{number}"))
        return str(sent.id)

    async def retire(self, to: Address, reference: str) -> None:
        channel = await self._channel(to)
        await attempt(channel.get_partial_message(int(reference)).edit(view=None))

    async def open_thread(self, beside: Chat, title: str) -> Chat | None:
        room = await attempt(room_for_threads(self.client, beside))
        if room is None:
            return None
        thread = await attempt(start_thread(room, title))
        return replace(beside, id=str(thread.id))

    async def has_threads(self, beside: Chat) -> bool:
        return await attempt(room_for_threads(self.client, beside)) is not None

    async def _channel(self, to: Address) -> discord.PartialMessageable:
        """By id alone: the cache holds neither archived threads nor other processes' servers."""
        number = int(to.id)
        if to.private and number not in self._dms:
            self._dms[number] = (await attempt(self.client.create_dm(discord.Object(number)))).id
        return self.client.get_partial_messageable(self._dms[number] if to.private else number)


async def _post(channel: discord.abc.Messageable, post: Post, nonce: str) -> discord.Message:
    """discord.py enforces the nonce, so Discord drops a retry of what it has just posted."""
    try:
        return await channel.send(**post.arguments, nonce=nonce)
    except discord.Forbidden as error:
        if error.code != MISSING_PERMISSIONS or post.attachment is None:
            raise
    # The bot may lack only Attach Files, which must not cost the players the words.
    return await channel.send(**replace(post, attachment=None).arguments, nonce=nonce)
