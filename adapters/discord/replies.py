"""Answering an interaction, where only the one who asked can read it."""

import asyncio
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager, suppress

import discord

from adapters.discord.failures import neutral_errors
from adapters.discord.permissions import in_its_server, missing_here, say_missing
from adapters.discord.posts import Post, posts
from bot.chat import Attachment, Message, TryLater, Unreachable
from render.language import closest_language, speaking

# Discord allows three seconds for a first response. These leave room for a second try.
_SLOW = 1.0
_EDIT_PATIENCE = 1.0
_UPLOAD_PATIENCE = 10.0


class Replies:
    """They last in the bot's own DM, which is private already. Elsewhere they are ephemeral."""

    def __init__(self, interaction: discord.Interaction, commands: Mapping[str, str]) -> None:
        self._interaction, self._response = interaction, interaction.response
        self._commands = commands
        self._in_dm = interaction.context.dm_channel
        pressed = interaction.message
        # Whether the interaction's "original response" is the pressed message, which is private,
        # rather than a new one that says "thinking".
        self._in_place = pressed is not None and (pressed.flags.ephemeral or self._in_dm)
        self._original_is_used = self._refused = False
        self._one_at_a_time = asyncio.Lock()

    @asynccontextmanager
    async def answering(self) -> AsyncIterator[None]:
        """Acknowledge in time, and leave nothing "thinking". Raises TryLater or Unreachable.

        A private button spins, and takes no second tap, until it is answered. So that is put off.
        """
        if not self._in_place:
            # If this fails, either the user is shown a failure or another process has the input.
            await self._defer()
        if_slow = asyncio.create_task(self._defer_soon())
        try:
            yield
        finally:
            async with self._one_at_a_time:
                if_slow.cancel()
        await self._finish()

    async def _defer_soon(self) -> None:
        await asyncio.sleep(_SLOW)
        async with self._one_at_a_time:
            with suppress(TryLater, Unreachable):
                await self._defer()

    async def _defer(self) -> None:
        if not self._response.is_done():
            # Without `thinking`, a press ignores `ephemeral` and later edits the pressed message.
            with neutral_errors():
                await self._response.defer(ephemeral=not self._in_dm, thinking=not self._in_place)

    async def respond(self, message: Message, attachment: Attachment | None) -> str | None:
        self._refused |= message.kind == "refusal"
        lasting = self._in_dm and not (self._in_place and message.kind == "refusal")
        async with self._one_at_a_time:
            for post in posts(message, attachment, self._commands):
                sent = await self._show(post, replaces=message.replaces, lasting=lasting)
            if message.share and not self._in_dm and not in_its_server(self._interaction):
                buttons = (message.share.accept,)
                challenge = Message(kind="info", text=message.share.text, buttons=buttons)
                await self._show(posts(challenge, None, {})[0], replaces=False, lasting=True)
        return str(sent) if lasting else None

    async def _finish(self) -> None:
        interaction = self._interaction
        with speaking(closest_language(interaction.locale.value)):
            lacking = missing_here(interaction, "attach_files")
            if lacking and not self._in_place and not self._refused:
                await self.respond(Message(kind="info", text=say_missing(lacking)), None)
        await self._defer()
        if not self._in_place and not self._original_is_used:
            with neutral_errors():
                await interaction.delete_original_response()

    async def _show(self, post: Post, *, replaces: bool, lasting: bool) -> int | None:
        """Returns the message's id."""
        if post.attachment:
            await self._defer()  # an upload can take longer than a first response may
        if not self._original_is_used and (replaces or not self._in_place):
            self._original_is_used = True
            # Discord caps the edits of old messages, and the pressed one may have been dismissed.
            with suppress(TryLater, Unreachable):
                return await self._edit_original(post)
        arguments = post.arguments
        arguments["ephemeral"] = not lasting
        with neutral_errors():
            if self._response.is_done():
                return int((await self._interaction.followup.send(**arguments, wait=True)).id)
            self._original_is_used = True
            return (await self._response.send_message(**arguments)).message_id

    async def _edit_original(self, post: Post) -> int | None:
        interaction = self._interaction
        # The library would wait out the cap on edits, for longer than anybody looks at a button.
        patience = _EDIT_PATIENCE if self._in_place and not post.attachment else _UPLOAD_PATIENCE
        with neutral_errors():
            async with asyncio.timeout(patience):
                if not self._response.is_done():
                    edited = await self._response.edit_message(content=post.content, view=post.view)
                    return edited.message_id if edited else None
                # With no new file the old one stays, so the board is in sight during a draft.
                files = post.files or discord.utils.MISSING
                sent = await interaction.edit_original_response(
                    content=post.content, view=post.view, attachments=files
                )
                return sent.id
