"""Opening a thread, or a post in a forum, for a table of its own."""

import discord

from adapters.discord.formatting import clip, markdown
from adapters.discord.permissions import missing, say_missing
from bot.chat import Chat, Unreachable
from render.markup import plain

_TITLE = 100

Room = discord.TextChannel | discord.ForumChannel


async def room_for_threads(client: discord.Client, beside: Chat) -> Room | None:
    """The chat's room, if it is of a kind that has threads. The bot must be able to use them."""
    # A server on another process's shard is not in the cache.
    guild_id, room_id = int(beside.community), int(beside.room)
    guild = client.get_guild(guild_id) or await client.fetch_guild(guild_id)
    room = guild.get_channel(room_id) or await guild.fetch_channel(room_id)
    if not isinstance(room, Room):
        return None
    needed = ["view_channel", "send_messages_in_threads"]
    if isinstance(room, discord.TextChannel):
        needed.append("create_public_threads")
    if isinstance(room, discord.ForumChannel) or beside.id == beside.room:
        needed.append("send_messages")
    assert client.user is not None
    me = guild.get_member(client.user.id) or await guild.fetch_member(client.user.id)
    if lacking := missing(needed, room.permissions_for(me)):
        raise Unreachable(say_missing(lacking))
    return room


async def find_or_start_thread(client: discord.Client, room: Room, title: str) -> int:
    """The id of the bot's thread with this title. A process that died may have started it."""
    name, cached = clip(plain(title), _TITLE), client.get_guild(room.guild.id)
    assert client.user is not None
    for thread in cached.threads if cached else await room.guild.active_threads():
        if (thread.parent_id, thread.owner_id, thread.name) == (room.id, client.user.id, name):
            return thread.id
    return (await _start_thread(room, name)).id


async def _start_thread(room: Room, name: str) -> discord.Thread:
    """It stays open for a week without a message, which is the most that Discord allows."""
    if isinstance(room, discord.TextChannel):
        kinds = discord.ChannelType
        kind = kinds.news_thread if room.is_news() else kinds.public_thread
        return await room.create_thread(name=name, type=kind, auto_archive_duration=10080)
    tags = [tag for tag in room.available_tags if room.flags.require_tag and not tag.moderated]
    post = await room.create_thread(
        name=name,
        content=markdown(name),
        applied_tags=tags[:1],
        auto_archive_duration=10080,
        silent=True,
    )
    return post.thread
