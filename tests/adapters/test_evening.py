"""A host's first evening: one real process, both platforms, their real limits and some latency.

`make platforms` runs it with the Telegram league in a forum, whose limits make that take minutes.
"""

import asyncio
import os
import re

from tests.adapters.discord.server import discord_api
from tests.adapters.discord.world import BITS
from tests.adapters.evening import OnDiscord, OnTelegram, Process, playing
from tests.adapters.telegram.server import bot_api

PLAYERS = [f"p{number:02}" for number in range(16)]
IN_A_FORUM = bool(os.environ.get("LEAGUE_IN_A_FORUM"))


async def season(server, kind, moderator_types):
    fan, players = kind(server, "fan"), [kind(server, name) for name in PLAYERS]
    moderator_types("/league new Spring format=knockout")
    invitation = await fan.sees("Spring is open for entries")
    await asyncio.gather(*(player.join(invitation) for player in players))
    async with playing(players):
        moderator_types("/league start")
        await fan.sees("The league starts with 16 players")
        crowned = await fan.sees("is the champion!")
    results = "\n".join(shown.text for shown in server.log if shown.reader is None)
    games = dict(re.findall(r"(Game \d+) · (p\d+) \(USSR\) beats", results))
    assert len(games) == 15 and f"{games['Game 15']} is the champion" in crowned.text
    assert crowned.file.data.startswith(b"\x89PNG")


async def on_discord(server):
    server.person("mo").roles.add(server.new_role("Admins", BITS["manage_guild"]))
    server.person("p03").takes_dms = False
    await season(server, OnDiscord, lambda line: server.write("mo", line, server.games))
    assert [len(thread.people) for thread in server.threads(server.games)] == [2] * 15


async def on_telegram(server, link):
    group = server.new_group(supergroup=True, forum=IN_A_FORUM)
    group.admins.add(server.person("mo").id)
    server.add_bot(group, link)
    for name in PLAYERS[::2]:
        server.person(name).started = True

    def beside_another_bot(line):
        group.bot_spoke_last = False
        server.write("mo", line, group)

    await season(server, OnTelegram, beside_another_bot)
    assert len(group.topics) == 15 * IN_A_FORUM


async def between_the_two(discord, telegram):
    ann, bob = OnDiscord(discord, "ann"), OnTelegram(telegram, "bob")
    ann.type("/new twilight side=ussr clock=24h")
    invitation = await ann.sees("Find me on Telegram")
    fans = OnDiscord(discord, "ann"), OnTelegram(telegram, "bob")
    async with playing([ann, bob]):
        bob.type(f"/start {invitation.links[-1].partition('?start=')[2]}")
        for fan in fans:
            await fan.sees("ann (USSR) wins by resignation")


async def test_a_league_on_each_platform_and_a_match_between_them(tmp_path):
    async with (
        discord_api(latency=0.04) as discord,
        bot_api() as telegram,
        Process(tmp_path, discord, telegram).running() as bot,
    ):
        await discord.until(lambda: discord.commands and discord.shards)
        link = await telegram.until(lambda: re.search(r"\S+startgroup\S+", bot.log.read_text()))
        await asyncio.gather(
            on_discord(discord), on_telegram(telegram, link[0]), between_the_two(discord, telegram)
        )
    assert not telegram.floods
    assert all(asked.response for asked in discord.interactions.values())
