"""Answering an interaction, where only the one who asked can read it."""

from contextlib import suppress

import discord

from adapters.discord.failures import attempt
from adapters.discord.permissions import IN_A_CHANNEL, IN_A_THREAD, missing, say_missing
from adapters.discord.posts import Post, posts
from bot.chat import Attachment, Message, Unreachable
from render.language import closest_language, speaking


class Replies:
    """In a server they are ephemeral. In a DM, which is private already, they last."""

    def __init__(self, interaction: discord.Interaction) -> None:
        self._interaction = interaction
        self._ephemeral = interaction.guild_id is not None
        pressed = interaction.message
        # Whether the interaction's "original response" is the pressed message, which is private,
        # rather than a new one that says "thinking".
        self._in_place = pressed is not None and (pressed.flags.ephemeral or not self._ephemeral)
        self._original_is_used = False

    async def acknowledge(self) -> None:
        # Without `thinking`, a press ignores `ephemeral` and later edits the pressed message.
        response = self._interaction.response
        await attempt(response.defer(ephemeral=self._ephemeral, thinking=not self._in_place))

    async def respond(self, message: Message, attachment: Attachment | None) -> str | None:
        for post in posts(message, attachment):
            sent = await self._show(post, replaces=message.replaces)
        return None if self._ephemeral else str(sent.id)

    async def finish(self) -> None:
        """Name the permissions that the bot lacks here, and leave nothing "thinking"."""
        if self._in_place:
            return
        interaction = self._interaction
        needed = IN_A_THREAD if isinstance(interaction.channel, discord.Thread) else IN_A_CHANNEL
        with speaking(closest_language(interaction.locale.value)):
            if interaction.guild_id and (lacking := missing(needed, interaction.app_permissions)):
                await self.respond(Message(kind="info", text=say_missing(lacking)), None)
        if not self._original_is_used:
            await attempt(interaction.delete_original_response())

    async def _show(self, post: Post, *, replaces: bool) -> discord.Message:
        interaction = self._interaction
        if not self._original_is_used and (replaces or not self._in_place):
            self._original_is_used = True
            # Discord caps the edits of old messages, and the pressed one may have been dismissed.
            with suppress(Unreachable):
                # With no new file the old one stays, so the board is in sight during a draft.
                files = post.files or discord.utils.MISSING
                return await attempt(
                    interaction.edit_original_response(
                        content=post.content, view=post.view, attachments=files
                    )
                )
        sent: discord.Message = await attempt(
            interaction.followup.send(**post.arguments, ephemeral=self._ephemeral, wait=True)
        )
        return sent
