"""What the bot must be allowed to do, under the names that Discord's settings give it."""

from collections.abc import Sequence

import discord

from render.language import N_, _, all_of, ngettext

_NAMES = {
    "view_channel": N_("View Channel"),
    "send_messages": N_("Send Messages"),
    "send_messages_in_threads": N_("Send Messages in Threads"),
    "create_public_threads": N_("Create Public Threads"),
    "attach_files": N_("Attach Files"),
}

EVERYWHERE = tuple(_NAMES)
IN_A_CHANNEL = ("view_channel", "send_messages", "attach_files")
IN_A_THREAD = ("view_channel", "send_messages_in_threads", "attach_files")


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


def invite_link(application_id: int) -> str:
    needed = discord.Permissions(**dict.fromkeys(EVERYWHERE, True))
    return discord.utils.oauth_url(application_id, permissions=needed)
