import json

import pytest

from engine.twilight.components import US, USSR
from tests.club import SET_UP, Club
from tests.engine.twilight.scene import Scene


async def test_the_hand_goes_to_its_owner_wherever_it_is_asked_for(club):
    await club.stage(Scene(hand=["fidel", "nato"]))
    (hand,) = await club.say("ann", "/hand")
    assert (hand.chat, hand.attachment.name) == ("dm:ann", "hand.png")
    assert "Fidel" in hand.text and "NATO" in hand.text
    assert "not playing" in (await club.say("cy", "/hand")).refusal


@pytest.mark.parametrize(
    "command", ["/board", "/board europe", "/board text", "/status", "/log", "/score", "/odds iran"]
)
async def test_a_spectator_may_use_every_public_command(club, command):
    await club.start()
    assert [(seen.chat, seen.kind) for seen in await club.say("cy", command)] == [("club", "info")]


async def test_pictures_are_real_pngs_with_alt_text(store):
    club = await Club.open(store)
    await club.start()
    for command in ("/board", "/board se asia", "/hand"):
        (shown,) = await club.dm("ann", command)
        assert shown.attachment.data.startswith(b"\x89PNG") and len(shown.attachment.alt) > 20


async def test_a_misspelt_region_is_offered_and_never_assumed(club):
    await club.start()
    assert "do you mean Europe" in (await club.say("cy", "/board eruope")).refusal


async def test_the_board_can_show_an_earlier_turn(club):
    scene = Scene(US, turn=1, round=6, hand=["truman_doctrine"], us={"france": 1})
    await club.stage(scene)
    await club.dm("bob", "/play truman influence italy")
    pictures = [(await club.say("cy", f"/board {words}"))[0].picture for words in ("turn 1", "2")]
    assert [(p.view.turn, "italy" in p.view.influence[US]) for p in pictures] == [
        (1, False),
        (2, True),
    ]
    assert "1, 2" in (await club.say("cy", "/board turn 3")).refusal


async def test_the_log_shows_a_revealed_hand_to_the_players_alone(club):
    await club.stage(Scene(US, hand=["cia_created"], enemy_hand=["nasser", "fidel"]))
    await club.dm("bob", "/play cia event")
    assert "Nasser" in club.prompt("bob").text
    assert "Nasser" in (await club.dm("bob", "/log")).text
    await club.say("bob", "/log")
    assert "Nasser" not in club.seen.to("club").text


async def test_the_log_has_pages(club):
    await club.start()
    for _ in range(6):
        await club.dm("ann", SET_UP["ann"])
        await club.dm("ann", "/undo")
    (page,) = await club.say("cy", "/log")
    assert "#12" in page.text and "#0" not in page.text
    assert "#0" in (await club.press("cy", page.button("Earlier"), "club")).text
    assert "0 to 12" in (await club.say("cy", "/log 13")).refusal


async def test_an_export_before_the_end_holds_no_seed_no_deal_and_no_enemy_headline(club):
    await club.start()
    await club.set_up()
    headline = club.prompt("ann").buttons[0].id.split("-")[4]
    await club.dm("ann", f"/play {headline}")
    (mine,), (theirs,) = await club.say("ann", "/export"), await club.say("bob", "/export")
    assert (mine.chat, theirs.chat) == ("dm:ann", "dm:bob")
    assert json.loads(theirs.attachment.data)["seed"] is None
    assert headline in mine.attachment.data.decode()
    assert not [h for h in (await club.view(0)).hand if h.card in theirs.attachment.data.decode()]


async def test_games_lists_those_waiting_for_me_first_by_deadline(club):
    await club.start(chat="a", players=("bob", "ann"))
    await club.start("clock=3d", chat="b", players=("ann", "cy"))
    await club.start("clock=24h", chat="c", players=("ann", "di"))
    (listed,) = await club.say("ann", "/games")
    assert [button.label.split("#")[0] for button in listed.buttons] == ["▶ di ", "▶ cy ", "bob "]
    assert listed.chat == "dm:ann" and "24 h left" in listed.text
    assert (await club.press("ann", listed.buttons[0].id)).of("prompt")


async def test_what_i_know_of_the_cards_is_not_told_to_the_group(club):
    await club.stage(Scene(known={USSR: [], US: ["containment"]}))
    assert [seen.chat for seen in await club.say("ann", "/cards")] == ["dm:ann"]
    assert [seen.chat for seen in await club.say("cy", "/cards")] == ["club"]
