"""What the bot must be allowed to do, under the names that Discord's settings give it."""

from collections.abc import Sequence
from contextlib import suppress

import discord

from adapters.discord.failures import attempt
from bot.chat import TryLater, Unreachable
from render.language import N_, _, all_of, ngettext

_NAMES = {
    "view_channel": N_("View Channel"),
    "send_messages": N_("Send Messages"),
    "send_messages_in_threads": N_("Send Messages in Threads"),
    "create_public_threads": N_("Create Public Threads"),
    "attach_files": N_("Attach Files"),
}

EVERYWHERE = tuple(_NAMES)


def missing(needed: Sequence[str], granted: discord.Permissions) -> list[str]:
    if granted.administrator:
        return []
    return [_(_NAMES[flag]) for flag in needed if not getattr(granted, flag)]


def say_missing(names: Sequence[str]) -> str:
    return ngettext(
        "I lack the permission {names} here. Ask a server admin to grant it.",
        "I lack the permissions {names} here. Ask a server admin to grant them.",
        len(names),
    ).format(names=all_of(names))


def in_its_server(interaction: discord.Interaction) -> bool:
    """Not in a DM, nor in a server to which only a user's own installation brings the bot."""
    by_user = interaction.is_user_integration() and not interaction.is_guild_integration()
    return interaction.guild_id is not None and not by_user


def missing_here(interaction: discord.Interaction, *more: str) -> list[str]:
    """The names of what the bot lacks in order to post where it was asked, and of these too."""
    if not in_its_server(interaction):
        return []
    in_thread = isinstance(interaction.channel, discord.Thread)
    sending = "send_messages_in_threads" if in_thread else "send_messages"
    return missing(("view_channel", sending, *more), interaction.app_permissions)


async def obstacle(interaction: discord.Interaction) -> str | None:
    """Why the bot could not post where it was asked, if it could not."""
    thread = interaction.channel
    if lacking := missing_here(interaction):
        return say_missing(lacking)
    if isinstance(thread, discord.Thread) and thread.locked:
        return _("This thread is locked, so I cannot post in it.")
    if isinstance(thread, discord.Thread) and thread.is_private():
        try:
            with suppress(TryLater):
                await attempt(interaction.client.fetch_channel(thread.id))
        except Unreachable:
            return _("I am not in this private thread. Mention me here to add me, and ask again.")
    return None


def invite_link(client: discord.Client) -> str:
    """Adds the bot to a server."""
    needed = discord.Permissions(**dict.fromkeys(EVERYWHERE, True))
    return discord.utils.oauth_url(client.application_id or 0, permissions=needed)


def installs_to_users(client: discord.Client) -> bool:
    """Whether the application lets people add it to their own accounts."""
    return bool(client.application and client.application.user_integration_config is not None)


def install_link(client: discord.Client) -> str:
    """Lets a stranger reach the bot: from their own account if they may, or else from a server."""
    if not installs_to_users(client):
        return invite_link(client)
    link = discord.utils.oauth_url(client.application_id or 0, scopes=["applications.commands"])
    return f"{link}&integration_type=1"
