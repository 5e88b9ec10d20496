"""Faults that players met in other programs, at the level of the chat.

Those that concern the rules alone are tested with the engine, and the platforms' with each adapter.
"""

import asyncio

import pytest

from bot.chat import Address, Unreachable
from bot.commands import COMMANDS
from engine.record import Outcome, Roll
from engine.twilight.components import US, USSR
from tests.club import NOON, SET_UP, Club
from tests.engine.twilight.scene import Scene


async def test_a_free_coup_typed_outside_its_region_is_refused(club):
    scene = Scene(
        US, turn=8, hand=["tear_down_this_wall"], ussr={"poland": 3, "hungary": 1, "cuba": 3}
    )
    await club.stage(scene)
    assert "Cuba" in (await club.dm("bob", "/play tear down event coup cuba")).refusal


async def test_nuclear_war_is_announced_and_stored_as_the_phasing_players_loss(club):
    await club.stage(Scene(hand=["cia_created", "fidel"], ussr={"angola": 1, "sudan": 1}, defcon=2))
    await club.dm("ann", "/play cia event")
    await club.tap("ann", "Confirm")
    result = (await club.dm("bob", "/play coup angola")).of("result")
    assert "bob (US) wins by nuclear war" in result.text
    assert (await club.table()).outcome == Outcome(1, "defcon")


@pytest.mark.parametrize("answer", ["Decline", "Containment"])
async def test_nobody_acts_while_the_opponent_is_deciding(club, answer):
    await club.stage(Scene(hand=["blockade", "fidel"], us={"west_germany": 4}))
    old = club.prompt("ann")
    await club.dm("ann", "/play blockade event")
    before = await club.table()
    assert (await club.dm("ann", "/play fidel event")).refusal
    assert (await club.press("ann", old.button("Fidel"))).refusal
    assert await club.table() == before
    assert (await club.tap("bob", answer, "Confirm")).of("report")


async def test_going_back_never_refills_operations(club):
    await club.stage(Scene(hand=["comecon"], us={"iran": 1}))
    first = club.prompt("ann").text
    for _ in range(10):
        await club.tap("ann", "COMECON", "Influence", "Poland", "Poland: 1 more", *["Back"] * 4)
    assert club.prompt("ann").text == first
    await club.dm("ann", "/play comecon influence 3 poland")
    assert (await club.view()).influence[USSR] == {"poland": 3}


@pytest.mark.parametrize(
    ("card", "line"),
    [
        ("containment", "containment coup cuba"),
        ("ask_not", "ask not event nato done"),
        ("grain_sales_to_soviets", "grain sales event"),
        ("cia_created", "cia event"),
    ],
)
async def test_a_roll_a_draw_or_a_look_is_not_taken_back_unasked(club, card, line):
    await club.stage(Scene(US, hand=[card, "nato", "duck_and_cover"], ussr={"cuba": 1, "peru": 1}))
    assert (await club.dm("bob", f"/play {line}")).of("report")
    after = await club.view(1)
    assert "do you agree" in (await club.dm("bob", "/undo")).text
    assert await club.view(1) == after


async def test_influence_placed_since_a_look_is_taken_back_freely(club):
    await club.stage(Scene(US, hand=["cia_created", "nato"]))
    await club.dm("bob", "/play cia event")
    after_the_look = await club.view(1)
    await club.dm("bob", "/play influence japan")
    await club.dm("bob", "/undo")
    assert await club.view(1) == after_the_look


READ_ONLY = [
    "hand",
    "board",
    "status",
    "log",
    "export",
    "score",
    "cards",
    "odds",
    "games",
    "move",
    "help",
    "rules",
    "note",
]


async def all_that_others_get(store, redis, soviet_hand):
    redis.flushall()
    club = await Club.open(store)
    await club.stage(Scene(hand=soviet_hand, stage="headline", round=0, ussr={"iran": 1}))
    club.seen.clear()
    await club.dm("ann", f"/play {soviet_hand[0]}")
    for user in ("bob", "cy"):
        for chat in ("club", "dm"):
            for line in [
                *READ_ONLY,
                "board text",
                "board asia",
                "odds iran",
                "play fidel",
                "card che",
            ]:
                await club.say(user, f"/{line}", chat)
    await club.tap("bob", "Explain", "Map", "Truman")
    return [(s.chat, s.message, s.attachment) for s in club.seen if s.chat != "dm:ann"]


async def test_games_that_differ_in_a_secret_look_the_same_to_all_others(
    store, redis, quick_pictures
):
    assert set(READ_ONLY) <= set(COMMANDS)
    one = await all_that_others_get(store, redis, ["fidel", "asia_scoring", "comecon"])
    other = await all_that_others_get(store, redis, ["che", "nato", "opec"])
    assert len(one) > 70 and one == other


async def test_a_cancelled_pick_and_a_first_headline_are_named_to_nobody(club):
    await club.stage(Scene(hand=["nasser", "opec"], stage="headline", round=0))
    club.seen[:] = [club.prompt("ann")]
    await club.tap("ann", "Nasser", "Back", "OPEC", "Confirm")
    await club.say("cy", "/log")
    others = club.seen.to("club").text + club.seen.to("dm:bob").text
    assert "headline" in others and "Nasser" not in others and "OPEC" not in others


async def test_a_hand_laid_open_stays_in_view_for_the_turn_and_no_longer(club):
    us_hand = ["nato", "truman_doctrine", "duck_and_cover"]
    await club.stage(Scene(turn=8, round=7, hand=["aldrich_ames"], enemy_hand=us_hand))
    await club.dm("ann", "/play ames event")
    await club.dm("ann", "/play nato")
    assert "Duck and Cover" in (await club.dm("ann", "/hand")).text
    await club.dm("bob", "/play truman influence japan")
    assert "Duck and Cover" not in (await club.dm("ann", "/hand")).text


async def test_one_click_through_two_workers_at_once_rolls_once(club, store):
    await club.stage(Scene(hand=["comecon", "fidel"], us={"iran": 1, "cuba": 1}))
    await club.dm("ann", "comecon coup iran")
    confirm, other = club.prompt("ann").button("Confirm"), await Club.open(store)
    first, second = await asyncio.gather(club.press("ann", confirm), other.press("ann", confirm))
    history = await store.history(await club.table(), first=1)
    assert [[s.purpose for s in e.steps if isinstance(s, Roll)] for e in history] == [["coup:ussr"]]
    (calm,) = first.of("refusal") + second.of("refusal")
    assert "nothing has changed" in calm.text


async def test_old_buttons_get_a_private_notice_and_change_nothing(club):
    join = (await club.say("ann", "/new twilight side=ussr"))[0].button("Join")
    await club.say("bob", "/join")
    earlier = club.prompt("ann").button("Poland")
    await club.dm("ann", SET_UP["ann"])
    before_undo = club.prompt("bob").button("Italy")
    await club.dm("ann", "/undo")
    await club.dm("ann", SET_UP["ann"])
    stale = [("cy", join), ("ann", earlier), ("bob", before_undo)]
    for finish in (False, True):
        if finish:
            stale.append(("bob", club.prompt("bob").button("Italy")))
            await club.dm("ann", "/resign confirm")
        table = await club.table()
        for user, button in stale:
            assert (await club.press(user, button, "club")).refusal
        assert await club.table() == table


async def test_a_restart_keeps_a_chosen_headline_a_half_played_event_and_the_deadline(club, store):
    scene = Scene(hand=["decolonization", "fidel"], stage="headline", round=0)
    await club.stage(scene, "clock=24h")
    await club.dm("ann", "/play decol")
    for user, labels in (("bob", ["Truman", "Confirm"]), ("ann", ["Angola", "Algeria"])):
        before, buttons = await club.table(), club.prompt(user)
        club = await Club.open(store, seed=99, now=NOON)
        await club.say("cy", "/status")
        assert await club.table() == before
        await club.press(user, buttons.button(labels[0]))
        await club.tap(user, labels[1])
    await club.dm("ann", "/play nigeria burma")
    assert set((await club.view()).influence[USSR]) == {"angola", "algeria", "nigeria", "burma"}


async def test_a_closed_private_chat_neither_hangs_the_game_nor_shows_the_hand(club):
    send = club.console.send

    async def closed(to, *rest):
        if to == Address.of_user("console:ann"):
            raise Unreachable("closed")
        return await send(to, *rest)

    club.console.send = closed
    public = (await club.start()).to("club")
    assert public.pinged == ["ann"] and "cannot write to you in private" in public.text
    (asked,) = await club.press("ann", public[-1].button("Play"), "club")
    presenter = (await club.sitting()).presenter
    for held in (await club.view(0)).hand:
        assert presenter.name(held.card) in asked.text
        assert presenter.name(held.card) not in public.text


async def test_four_presses_ping_the_opponent_once_by_name_and_the_mover_never(club):
    await club.stage(Scene(hand=["nuclear_test_ban"]))
    club.seen[:] = [club.prompt("ann")]
    await club.tap(
        "ann", "Test Ban", "Influence", "Poland", "Finland", "Romania", "Afghan", "Confirm"
    )
    (ping,) = [seen for seen in club.seen if seen.notify]
    assert club.seen.pinged == ["bob"] and f"#{(await club.table()).id}" in ping.text
