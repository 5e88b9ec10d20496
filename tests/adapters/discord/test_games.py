"""Whole games, and what makes them last for weeks, through discord.py."""

import re
from random import Random

import pytest

from bot.tables.export import check_export
from engine.games import GAMES
from tests.club import NOON, SET_UP


def answers(messages):
    return [each for shown in messages for each in shown.buttons if each.id.startswith("pick")]


async def play_out(rig):
    rng = Random(1)
    while await rig.advance("ann", rng) or await rig.advance("bob", rng):
        pass
    assert "The dice came from the seed" in rig.public[-1].text


@pytest.mark.parametrize("game", GAMES)
async def test_a_game_is_played_to_its_end_by_buttons_and_its_record_checks_out(rig, game):
    await rig.start(f"{game} aids=no")  # with no warnings to heed, it ends sooner
    await play_out(rig)
    assert not answers(rig.public + rig.seen_by("ann") + rig.seen_by("bob"))
    assert not rig.adapter.client._connection._view_store._views
    [export] = await rig.say("cy", "/export")
    ok, verdict, _older = check_export(export.file.data.decode())
    assert ok, verdict


async def test_a_draft_is_one_message_and_its_move_alerts_the_opponent_once(rig):
    await rig.start()
    prompt = rig.seen_by("ann")[-1]
    for label in ("Poland", "Poland: 5 more"):
        [edited] = await rig.press("ann", label)
        assert (edited.id, edited.alerted) == (prompt.id, ())

    caused = await rig.press("ann", "Confirm")
    assert caused.alerted == ["bob"] and "Twilight Struggle #" in caused.to("bob").text
    [report] = caused.to(None)
    assert "Poland" in report.text and report.file.name == "board.png" and report.file.alt


async def test_buttons_outlive_the_process(rig):
    await rig.start()
    await rig.press("ann", "Poland")
    await rig.restart()
    await rig.press("ann", "Poland: 5 more")
    await rig.restart()
    assert "Poland" in (await rig.press("ann", "Confirm")).to(None).text


async def test_a_second_tap_changes_nothing(rig):
    await rig.start()
    poland = rig.button("ann", "Poland")
    await rig.press("ann", poland)
    [notice] = await rig.press("ann", poland)
    assert notice.ephemeral and "out of date" in notice.text


async def test_with_dms_closed_the_game_goes_on_in_ephemeral_replies(rig):
    rig.person("ann").takes_dms = False
    rig.person("bob").takes_dms = False
    started = await rig.start("twilight side=ussr aids=no")
    assert started.alerted == ["ann"] and "cannot write to you in private" in started.text
    assert "Privacy Settings" in started.text

    assert (await rig.say("ann", "/hand"))[0].ephemeral
    await play_out(rig)
    assert all(shown.ephemeral for shown in rig.seen_by("ann") + rig.seen_by("bob"))
    assert not answers(rig.public)


async def test_a_private_match_runs_in_two_dms_and_keeps_its_board_during_a_draft(rig):
    invited = await rig.say("ann", "/new twilight side=ussr", private=True)
    await rig.say("bob", re.search(r"/join \S+", invited.text)[0], private=True, as_text=True)
    [draft] = await rig.press("ann", "Poland")
    assert draft.file.name == "board.png"

    await rig.say("ann", "/resign confirm", private=True)
    assert (await rig.press("ann", "Rematch")).alerted == ["bob"]
    assert answers((await rig.press("bob", "Accept")).to("bob"))  # as the USSR, who sets up first
    assert not rig.public


async def test_a_move_in_a_dm_that_fits_two_games_asks_which(rig):
    await rig.start()
    await rig.start()
    [games] = await rig.say("ann", "/games", private=True)
    assert len(games.buttons) == 2
    [question] = await rig.say("ann", SET_UP["ann"], private=True)
    moved = await rig.press("ann", question.buttons[0])
    assert len(moved.to(None)) == 1 and rig.button("ann", "Next game (1 waiting)")


async def test_a_clock_shows_in_the_readers_zone_reminds_and_runs_out(rig):
    await rig.start("twilight side=ussr clock=24h")
    assert f"<t:{int(NOON) + 24 * 3600}:f>" in rig.seen_by("ann")[-1].content
    assert set((await rig.wait("23h")).alerted) == {"ann"}
    assert "bob" in (await rig.wait("2h")).alerted
    assert "The dice came from the seed" in (await rig.say("bob", "/claim")).to(None).text


async def test_a_take_back_is_agreed_by_a_public_button(rig):
    await rig.start()
    for user, line in SET_UP.items():
        await rig.say(user, line)
    assert (await rig.say("ann", "/undo")).alerted == ["bob"]
    assert not (await rig.press("cy", "Accept")).to(None)
    await rig.press("bob", "Accept")
    assert "by agreement" in (await rig.say("cy", "/log")).to("cy").text


async def test_manage_server_or_the_chosen_role_makes_a_moderator(rig):
    await rig.start("twilight clock=24h")
    judges = rig.server.new_role("Judges")
    assert not (await rig.say("cy", "/mod pause")).to(None)
    assert "paused" in (await rig.say("cy", "/mod pause", moderator=True)).to(None).text

    chosen = await rig.say("cy", f"/settings moderators=<@&{judges}>", moderator=True)
    assert "Judges" in chosen.text
    rig.person("di").roles.add(judges)
    assert (await rig.say("di", "/mod resume")).to(None)


async def test_a_mention_names_the_player_who_takes_over(rig):
    await rig.start()
    old = rig.button("ann", "Poland")
    caused = await rig.say("cy", f"/mod replace ussr {rig.mention('di')}", moderator=True)
    assert answers(caused.to("di"))
    assert "not yours" in (await rig.press("ann", old)).text


async def test_notes_are_private_and_a_user_can_be_forgotten(rig):
    await rig.start()
    await rig.say("ann", "/note he holds Decol")
    assert "Decol" in (await rig.say("ann", "/note")).to("ann").text
    assert "Decol" not in (await rig.say("bob", "/note")).text + rig.public.text

    await rig.say("ann", "/resign confirm")
    await rig.say("ann", "/forget")
    await rig.press("ann", "Confirm")
    assert "Anonymous" in (await rig.say("bob", "/log")).text
