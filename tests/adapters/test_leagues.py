"""A small Swiss through each real adapter."""

import csv
from functools import partial
from io import StringIO

import pytest

from tests.adapters.discord.rig import discord_rig
from tests.adapters.telegram.rig import telegram_rig
from tests.club import new_hotline

PLAYERS = ("ann", "bob", "cy", "di")


@pytest.mark.parametrize(
    ("open_rig", "threads"),
    [(discord_rig, True), (partial(telegram_rig, forum=True), True), (telegram_rig, False)],
    ids=["discord", "telegram forum", "telegram group"],
)
async def test_a_swiss_runs_to_its_champion(store, quick_pictures, open_rig, threads):
    async with open_rig(new_hotline(store)) as rig:
        await rig.say("mo", "/league new Cup game=twilight format=swiss rounds=2", moderator=True)
        for user in PLAYERS:
            await rig.say(user, "/start", private=True)
            await rig.press(user, "Join")
        roster = ("roster.csv", b"Player;Rating\nann;5400\n")
        await rig.say("mo", "/league import roster", moderator=True, file=roster)
        assert "Only a moderator" in (await rig.say("ann", "/league start")).text
        await rig.say("mo", "/league start", moderator=True)

        for losers in (("cy", "di"), ("bob", "di")):
            await rig.wait("1m")
            for user in losers:
                (table,) = await store.live_tables(rig.key(user))
                assert (table.chat is not None) == threads
                assert any(seat.timer.since for seat in table.seats)
                await rig.say(user, "/resign confirm", private=True)
            await rig.restart()

        await rig.wait("1m")
        assert "ann is the champion" in rig.public.text
        assert rig.public.text.count("· turn 1") == 4
        (standings,) = [each for each in await rig.press("bob", "Standings") if each.file]
        assert standings.file.data.startswith(b"\x89PNG")
        (export,) = [each.file for each in await rig.say("bob", "/league export") if each.file]
        rows = csv.DictReader(StringIO(export.data.decode("utf-8-sig")))
        assert {row["player"]: row["wins"] for row in rows} == dict(
            zip(PLAYERS, "2110", strict=True)
        )
