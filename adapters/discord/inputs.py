"""Interactions and direct messages as the core's inputs."""

import re
from collections.abc import Awaitable, Mapping
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any

import discord

from adapters.discord import PLATFORM
from adapters.discord.commands import unpasted
from adapters.discord.failures import attempt
from adapters.discord.permissions import in_its_server, obstacle
from bot.chat import Chat, Input, Role, TryLater, Unreachable, Upload, User

_MENTION = re.compile(r"<@(?:(?P<role>&)|!?)(?P<id>[0-9]{1,20})>")
_MOST_MENTIONS = 10  # each may cost a request


def from_interaction(
    interaction: discord.Interaction,
    *,
    text: str = "",
    press: str | None = None,
    file: Mapping[str, Any] | None = None,
) -> Input:
    """`file` is an attachment as Discord's API gives it."""

    async def manages_chat() -> bool:
        return interaction.permissions.manage_guild

    def fetch(file: Mapping[str, Any]) -> Awaitable[bytes]:
        return attempt(interaction.client.http.get_from_cdn(file["url"]))

    user = interaction.user
    roles = user.roles if isinstance(user, discord.Member) else []
    return Input(
        id=str(interaction.id),
        user=_user(user, interaction.locale.value),
        chat=_chat(interaction),
        text=text,
        press=press,
        manages_chat=manages_chat,
        obstacle=partial(obstacle, interaction),
        roles=frozenset(str(role.id) for role in roles),
        upload=Upload(file["filename"], file["size"], partial(fetch, file)) if file else None,
        only_once=True,
    )


def from_direct_message(message: discord.Message) -> Input:
    return Input(
        id=str(message.id),
        user=_user(message.author),
        chat=None,
        text=unpasted(message.content),
        upload=_upload(message.attachments[0]) if message.attachments else None,
        only_once=True,
    )


async def lift_mentions(event: Input, client: discord.Client) -> Input:
    """Take the users and roles out of the text. A mention of nobody known stays as text."""
    guild = client.get_guild(int(event.chat.community)) if event.chat else None
    text, users, roles = event.text, [], []
    mentions = {(bool(each["role"]), int(each["id"])): each[0] for each in _MENTION.finditer(text)}
    for (is_role, number), typed in list(mentions.items())[:_MOST_MENTIONS]:
        if is_role and guild and (role := guild.get_role(number)):
            roles.append(Role(str(role.id), role.name))
        elif not is_role and (user := await _person(client, number)):
            users.append(_user(user))
        else:
            continue
        text = text.replace(typed, " ")
    return replace(event, text=text, mentioned_users=tuple(users), mentioned_roles=tuple(roles))


async def _person(client: discord.Client, user_id: int) -> discord.User | None:
    with suppress(Unreachable, TryLater):
        user = client.get_user(user_id) or await attempt(client.fetch_user(user_id))
        return None if user.bot else user
    return None


def _user(user: discord.User | discord.Member, language: str | None = None) -> User:
    # Not the nickname, which belongs to one server: a user has one name in all their games.
    return User(PLATFORM, str(user.id), user.global_name or user.name, language)


def _chat(interaction: discord.Interaction) -> Chat | None:
    """Where the bot cannot post, commands are taken as if they were sent in its DM."""
    if not in_its_server(interaction):
        return None
    channel = interaction.channel
    room = channel.parent_id if isinstance(channel, discord.Thread) else interaction.channel_id
    return Chat(PLATFORM, str(interaction.channel_id), str(room), str(interaction.guild_id))


def _upload(file: discord.Attachment) -> Upload:
    return Upload(file.filename, file.size, lambda: attempt(file.read()))
