import re
from random import Random

import pytest

from bot.admission import Admission
from bot.buttons import command_button
from bot.chat import Address
from engine.games import GAMES
from engine.twilight.components import USSR
from tests.club import PATIENCE, SET_UP, Club, restage
from tests.engine.twilight.scene import Scene


async def test_the_computer_answers_each_move_and_asks_nobody_to_join(club):
    opened = await club.say("ann", "/new twilight side=ussr opponent=easy")
    assert "Join" not in opened.text and "sealed" in opened.text
    assert (await club.say("bob", "/join")).refusal
    await club.dm("ann", SET_UP["ann"])
    match = (await club.sitting()).match
    assert match.waiting == [0] and match.chooses_secretly(0)  # it has set up and headlined


@pytest.mark.parametrize("game", GAMES)
async def test_a_private_game_against_it_runs_to_a_result_and_a_rematch(club, game, caplog):
    rng = Random(3)
    caused = await club.dm("ann", f"/new {game} opponent=easy")
    while not caused.of("result"):
        caused = await club.press_at_random(rng, ["ann"], rash=len(club.seen) > PATIENCE)
    first = (await club.sitting("dm")).match.view(None).sides
    assert (await club.press("ann", caused.of("result")[0].button("Rematch"))).of("prompt")
    assert (await club.store.live_tables("console:ann"))[0].options["side"] == first[1]
    assert not caplog.text


async def test_in_private_a_roll_is_told_once(club):
    await club.dm("ann", "/new twilight side=ussr opponent=easy")
    scene = Scene(USSR, hand=["fidel", "comecon"], enemy_hand=["nato"], us={"iran": 1})
    await restage(club.store, await club.table("dm"), scene, club.console.now())
    caused = await club.dm("ann", "/play fidel coup iran")
    assert caused.text.count("USSR coups Iran") == 1


async def test_a_take_back_is_granted_at_once_and_a_draw_is_not(club):
    await club.say("ann", "/new twilight side=ussr opponent=easy")
    before = await club.view()
    await club.dm("ann", SET_UP["ann"])
    assert "fresh dice" in (await club.say("ann", "/undo")).text
    assert await club.view() == before
    assert "/abort" in (await club.say("ann", "/draw")).refusal
    assert (await club.say("ann", "/abort")).of("result")


async def test_a_move_that_it_owes_survives_a_restart(club, store, monkeypatch):
    async def die(*arguments):
        raise KeyboardInterrupt

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr("bot.tables.computer.compute", die)
        await club.say("ann", "/new twilight side=us opponent=easy")
    restarted = await Club.open(store)
    assert (await restarted.dm("ann", "/move")).of("prompt")


async def test_a_hint_gives_a_whole_move_and_a_reason_and_only_drafts_it(club):
    await club.say("ann", "/new twilight side=ussr opponent=easy")
    await club.dm("ann", "/play hungary")
    (hint,) = await club.tap("ann", "Hint")
    _heading, move, reason, chance = hint.text.splitlines()[:4]
    assert move.startswith("I would play: Hungary") and reason and chance.endswith("%.")
    (drafted,) = await club.press("ann", hint.button("Draft"))
    assert drafted.button("Confirm") and (await club.table()).entries == 1


async def test_a_hint_has_two_more_moves_with_their_chances_and_each_can_be_drafted(club):
    await club.say("ann", "/new redsea side=ussr opponent=medium")
    (hint,) = await club.dm("ann", "/hint")
    *_, heading, second, third = hint.text.splitlines()
    assert heading == "Next best:"
    assert re.fullmatch(r"2\. .+ · \d+%", second)
    card = re.fullmatch(r"3\. (.+?)(; then probably .+)? · \d+%", third)[1]
    (drafted,) = await club.press("ann", hint.button("Draft move 3"))
    assert card in drafted.text and drafted.button("Confirm")


async def test_hints_run_out_until_the_next_minute(club, monkeypatch):
    now = [0.0]
    monkeypatch.setattr("bot.admission.HINTS_A_MINUTE", 1)
    club.console.hotline._admission = Admission([], 100, lambda: now[0])
    await club.say("ann", "/new twilight side=ussr opponent=easy")
    assert (await club.dm("ann", "/hint")).of("info")
    assert "one hint at a time" in (await club.dm("ann", "/hint")).refusal
    now[0] = 60
    assert (await club.dm("ann", "/hint")).of("info")


def test_a_user_has_one_hint_at_a_time_and_holds_nobody_else_up():
    asks = Admission().hint_for
    with asks("ann") as first, asks("ann") as second, asks("bob") as other:
        assert (first, second, other) == (True, False, True)
    with asks("ann") as later:
        assert later


async def test_a_game_with_no_learned_value_refuses_medium(club):
    assert "easy, strong" in (await club.say("ann", "/new turmoil opponent=medium")).refusal


async def test_a_game_between_people_has_no_hints(club):
    await club.start()
    assert "computer" in (await club.dm("ann", "/hint")).refusal
    assert "Hint" not in [button.label for button in club.prompt("ann").buttons]


async def test_only_the_human_has_a_clock(club):
    await club.say("ann", "/new twilight side=ussr opponent=easy clock=1h")
    assert "Easy computer (US) wins on time" in (await club.wait("2h")).text


async def test_an_unknown_level_is_refused_with_the_valid_ones(club):
    assert "easy, medium, strong" in (await club.say("ann", "/new opponent=hard")).refusal
    assert await club.store.table_at(Address("console", "club")) is None


async def test_in_private_each_exchange_ends_with_my_prompt_and_omits_nothing(club):
    await club.dm("ann", "/new twilight side=ussr opponent=facile")
    mine, prompt = await club.dm("ann", SET_UP["ann"])
    assert "USSR +4 Poland" in mine.text
    assert prompt.kind == "prompt" and "US +" in prompt.text and prompt.picture


@pytest.mark.parametrize(("game", "levels"), [("redsea", 3), ("ciakgb", 2)])
async def test_the_buttons_offer_only_the_levels_that_a_game_has(club, game, levels):
    (asked,) = await club.press("ann", command_button("", "new", "", game, "level").id)
    assert sum(button.label.endswith(" computer") for button in asked.buttons) == levels
