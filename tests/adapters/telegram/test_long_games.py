"""What a game that lasts weeks needs, once each. `tests/bot/` has the details."""

import json
import re
from urllib.parse import parse_qs, urlsplit

from bot.tables.export import check_export


async def test_a_private_match_from_invitation_to_rematch(rig):
    invitation = await rig.say("ann", "/new twilight side=ussr", private=True)
    payload = re.search(r"https://t\.me/hotline_test_bot\?start=(\S+)", invitation.text)[1]
    (share,) = invitation[0].buttons
    shared = parse_qs(urlsplit(share.url).query)
    assert shared["url"] == [f"https://t.me/hotline_test_bot?start={payload}"]
    assert shared["text"][0].startswith("ann invites you to Twilight Struggle")
    await rig.say("bob", f"/start {payload}", private=True)
    assert "not valid" in (await rig.say("cy", f"/start {payload}", private=True)).text

    prompt = rig.seen_by("ann")[-1]
    (draft,) = await rig.press("ann", "Poland")
    assert (draft.id, draft.photo, "5 left" in draft.text) == (prompt.id, True, True)

    await rig.say("ann", "/resign", private=True)
    await rig.press("ann", "Confirm")
    await rig.press("ann", "Rematch")
    assert "bob plays the USSR" in (await rig.press("bob", "Accept")).text
    assert not rig.public


async def test_with_several_games_a_private_command_asks_which(game):
    game.group = game.server.new_group()
    game.regulars("cy")
    await game.say("ann", "/new@hotline_test_bot twilight side=ussr")
    await game.say("cy", "/join")
    (games,) = await game.say("ann", "/games", private=True)
    assert len(games.buttons) == 2

    await game.say("ann", "/play 6 poland", private=True)
    assert (await game.press("ann", "cy #")).alerted == ["cy"]
    assert "against bob" in (await game.press("ann", "Next game")).text


async def test_a_clock_reminds_pauses_and_runs_out(rig):
    rig.regulars("ann", "bob")
    await rig.say("ann", "/new twilight side=ussr clock=24h")
    await rig.say("bob", "/join")
    deadline = int(rig.hotline.clock.now) + 24 * 3600
    assert f'<tg-time unix="{deadline}"' in rig.seen_by("ann")[-1].html
    assert (await rig.wait("13h")).alerted == ["ann"]

    assert (await rig.say("ann", "/pause")).alerted == ["bob"]
    await rig.press("bob", "Accept")
    assert not await rig.wait("2d")
    await rig.say("bob", "/resume")
    await rig.wait("12h")
    assert "The dice came from the seed" in (await rig.say("bob", "/claim")).text


async def test_quiet_hours_keep_the_phone_silent(game):
    await game.say("bob", "/settings quiet=11:00-14:00", private=True)
    assert (await game.say("ann", "/play 6 poland")).alerted == []
    assert (await game.wait("2h")).alerted == ["bob"]


async def test_a_take_back_and_a_draw_leave_a_record_that_checks(game):
    await game.say("ann", "/play 6 poland")
    assert "takes back" in (await game.say("ann", "/undo")).to(None).text
    assert not any(shown.buttons for shown in game.seen_by("bob"))
    await game.say("ann", "/draw")
    await game.press("bob", "Accept")
    (export,) = await game.say("bob", "/export")
    assert not export.photo
    assert json.loads(export.file.data)["seed"] in game.public.text
    holds, verdict, _older = check_export(export.file.data.decode())
    assert holds, verdict


async def test_an_admin_replaces_a_player_by_replying_to_the_newcomer(game):
    game.regulars("cy")
    hello = game.server.envelope(game.group, game.person("cy").user)
    refused = await game.say("dee", "/mod replace ussr", reply_to_message=hello)
    assert "Only a moderator" in refused.text

    done = await game.say("dee", "/mod replace ussr", moderator=True, reply_to_message=hello)
    assert "opening influence" in done.to("cy").text
    assert not any(shown.buttons for shown in game.seen_by("ann"))


async def test_a_spectator_sees_the_board_and_no_hand(game):
    (board,) = await game.say("cy", "/board")
    assert (board.reader, board.photo) == (None, True)
    assert "You are not playing" in (await game.say("cy", "/hand")).text


async def test_notes_are_private_and_a_player_can_be_forgotten(game):
    assert "Everybody can read this chat" in (await game.say("ann", "/note coup")).text
    await game.say("ann", "/note <b>coup</b> Iran", private=True)
    notes = (await game.say("ann", "/note")).to("ann").text
    assert "<b>coup</b> Iran" in notes.replace("\u2060", "")

    await game.say("ann", "/resign confirm")
    await game.say("ann", "/forget confirm", private=True)
    assert "Anonymous" in (await game.say("bob", "/log")).text
