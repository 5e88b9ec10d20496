"""Nothing that the chat shows depends on what its reader may not know."""

from bot.commands import COMMANDS
from tests.club import Club
from tests.engine.twilight.scene import Scene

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
