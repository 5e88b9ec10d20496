from hashlib import sha256

import pytest

from tests.club import SET_UP


async def test_a_table_shows_its_terms_and_the_hash_of_its_seed(club):
    opened = await club.say("ann", "/new ts edition=2nd handicap=3 clock=3d+12h civilwar=yes")
    seed = (await club.table()).seed
    for said in ("2nd edition", "US +3", "3 d each, plus 12 h", "Chinese Civil War"):
        assert said in opened.to("club").text
    assert sha256(bytes.fromhex(seed)).hexdigest() in opened.text
    assert seed not in opened.text


async def test_joining_deals_each_hand_in_private_only(club):
    started = await club.start()
    presenter = (await club.sitting()).presenter
    for seat, user in enumerate(("ann", "bob")):
        for held in (await club.view(seat)).hand[:8]:
            assert presenter.name(held.card) in started.to(f"dm:{user}").text
            assert presenter.name(held.card) not in started.to("club").text
    assert started.pinged == ["ann"]


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("/new chess", "twilight"),
        ("/new twilihgt", "do you mean twilight"),
        ("/new twilight clock=24", "Try 90m"),
        ("/new twilight aids=maybe", "yes, no"),
        ("/new twilight speed=9", "clock, aids"),
    ],
)
async def test_a_bad_table_is_refused_and_nothing_is_stored(club, redis, line, said):
    before = set(redis.keys())
    assert said in (await club.say("ann", line)).refusal
    assert set(redis.keys()) == before


async def test_nobody_plays_themselves_and_a_full_table_takes_no_third(club):
    opened = await club.say("ann", "/new twilight")
    assert "already have a seat" in (await club.say("ann", "/join")).refusal
    await club.press("bob", opened[0].button("Join"), "club")
    assert "no free seat" in (await club.press("cy", opened[0].button("Join"), "club")).refusal


async def test_a_table_cannot_be_joined_from_another_group(club):
    opened = await club.say("ann", "/new twilight")
    assert (await club.press("bob", opened[0].button("Join"), "elsewhere")).refusal


async def test_a_second_game_in_a_chat_opens_in_a_thread(club):
    await club.start()
    opened = await club.say("cy", "/new twilight")
    (thread,) = {seen.chat for seen in opened} - {"club"}
    assert thread.startswith("club/")
    assert (await club.say("di", "/join", thread)).to(thread).of("report")
    assert (await club.table()).players == ["console:ann", "console:bob"]


async def test_only_its_opener_or_a_moderator_cancels_a_table_and_only_before_it_starts(club):
    await club.say("ann", "/new twilight")
    assert (await club.say("bob", "/cancel")).refusal
    assert "cancelled" in (await club.say("mo", "/cancel", moderator=True)).text
    assert (await club.say("bob", "/join")).refusal
    await club.start()
    assert "/resign" in (await club.say("ann", "/cancel")).refusal


async def test_an_invitation_works_once_and_cannot_be_guessed_from_the_tables_id(club):
    code = (await club.dm("ann", "/new twilight")).text.partition("/join ")[2].split()[0]
    assert (await club.dm("cy", f"/join {code[:5]}")).refusal
    assert (await club.dm("cy", f"/join #{code[:5]}")).refusal
    assert (await club.dm("bob", f"/join  {code.upper()} ")).of("prompt")
    assert "not valid" in (await club.dm("cy", f"/join {code}")).refusal


async def test_a_private_match_has_no_clock_and_report_and_prompt_are_one_message(club):
    await club.start(chat="dm")
    moved = await club.dm("ann", SET_UP["ann"])
    (message,) = moved.to("dm:bob")
    assert (message.kind, message.attachment.name) == ("prompt", "board.png")
    assert "+4 Poland" in message.text and "clock" not in message.text
    assert moved.pinged == ["bob"]
    assert {seen.chat for seen in club.seen} == {"dm:ann", "dm:bob"}


async def test_strangers_cannot_look_at_a_private_match(club):
    await club.start(chat="dm")
    table = await club.table("dm")
    for command in ("/board", "/log", "/status", "/export", "/score"):
        assert "no game" in (await club.dm("cy", f"{command} #{table.id}")).refusal


async def test_a_rematch_is_one_press_each_and_swaps_the_sides(club):
    await club.start("clock=24h", chat="dm")
    results = (await club.dm("ann", "/resign confirm")).of("result")
    offered = await club.press("bob", results.to("dm:bob")[0].button("Rematch"))
    assert offered.pinged == ["ann"]
    assert (await club.press("cy", offered.to("dm:ann")[0].button("Accept"))).refusal
    await club.press("ann", results.to("dm:ann")[0].button("Rematch"))
    (table,) = await club.store.live_tables("console:ann")
    assert (table.state, table.time_control.allowance) == ("playing", 86400)
    assert (table.players[0], table.options["side"]) == ("console:bob", "ussr")
    assert (await club.press("bob", results.to("dm:bob")[0].button("Rematch"))).refusal


async def test_a_side_a_level_and_a_clock_need_no_name(club):
    await club.say("ann", "/new Twilight Struggle US easy 3d+12h")
    table = await club.table()
    assert (table.options["side"], table.computer) == ("us", "easy")
    assert table.time_control.increment == 12 * 3600
