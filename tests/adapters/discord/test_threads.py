import discord
import pytest

from bot.chat import Chat, Unreachable
from tests.club import SET_UP


def chat_of(channel):
    return Chat("discord", str(channel.id), str(channel.id), str(channel.guild.id))


async def test_a_second_game_gets_a_thread_and_is_played_there_even_when_archived(rig):
    await rig.start()
    await rig.start()
    [thread] = rig.channel.threads
    assert thread.name.startswith("Twilight Struggle #")
    table_id = thread.name.partition("#")[2]
    assert table_id in (await rig.say("cy", "/status", thread=thread)).text
    assert table_id in (await rig.say("cy", f"/status #{table_id}")).text  # it shares the room

    await rig.adapter.client.get_channel(thread.id).edit(archived=True)
    await rig.settle()
    assert rig.adapter.client.get_channel(thread.id) is None
    [report] = (await rig.say("ann", f"{SET_UP['ann']} #{table_id}", private=True)).to(None)
    assert report.channel == thread.id


async def test_in_a_forum_a_second_game_gets_a_post(rig):
    forum = rig.guild.create_forum_channel("matches")
    first = await rig.adapter.open_thread(chat_of(forum), "Round 1")
    assert (first.room, first.community) == (str(forum.id), str(rig.guild.id))
    await rig.start(thread=first.id)
    await rig.start(thread=first.id)
    assert [post.name[:8] for post in forum.threads] == ["Round 1", "Twilight"]
    assert rig.public[-1].channel == forum.threads[1].id


async def test_a_voice_channel_has_no_threads(rig):
    voice = chat_of(rig.guild.create_voice_channel("lounge"))
    assert await rig.adapter.has_threads(chat_of(rig.channel))
    assert not await rig.adapter.has_threads(voice)
    assert await rig.adapter.open_thread(voice, "Final") is None


async def test_the_permission_that_threads_need_is_named(rig):
    rig.deny(rig.channel, "create_public_threads")
    with pytest.raises(Unreachable, match="permission Create Public Threads here"):
        await rig.adapter.has_threads(chat_of(rig.channel))


async def test_a_thread_can_be_opened_in_a_server_of_another_shard(rig):
    client = rig.adapter.client
    client._connection._remove_guild(client.get_guild(rig.guild.id))
    opened = await rig.adapter.open_thread(chat_of(rig.channel), "x" * 200)
    assert [(str(each.id), len(each.name)) for each in rig.channel.threads] == [(opened.id, 100)]


async def test_a_forum_that_requires_a_tag_gets_one_that_anybody_may_use(rig):
    forum = rig.guild.create_forum_channel("matches")
    await rig.settle()
    room = rig.adapter.client.get_channel(forum.id)
    tags = [discord.ForumTag(name="Staff", moderated=True), discord.ForumTag(name="Game")]
    await room.edit(available_tags=tags)
    await rig.settle()
    room._flags = discord.ChannelFlags(require_tag=True).value  # simcord has no such setting
    opened = await rig.adapter.open_thread(chat_of(forum), "Final")
    post = await rig.adapter.client.fetch_channel(int(opened.id))
    assert [tag.name for tag in post.applied_tags] == ["Game"]
