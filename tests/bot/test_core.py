import asyncio
import json
import re

from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from redis.exceptions import ConnectionError as Dropped

from bot.chat import Input, User
from bot.commands import COMMANDS
from bot.commands.registry import PRESSES
from bot.store import keys
from engine.record import Roll
from engine.twilight.components import USSR
from render.markup import spans
from tests.club import NOON, SET_UP, Club
from tests.engine.twilight.scene import Scene

ANN = User("console", "ann", "ann")


async def handle(club, event):
    replies = []

    async def respond(message, attachment):
        replies.append(message)

    await club.console.hotline.handle(event, respond)
    return replies


async def test_an_input_delivered_twice_is_applied_once(club):
    await club.start()
    event = Input("update 7", ANN, None, "/play poland")
    kinds = [reply.kind for _ in range(2) for reply in await handle(club, event)]
    assert kinds == ["prompt", "refusal"]
    assert (await club.table()).seats[0].draft == ["poland"]


async def test_an_unexpected_error_is_logged_changes_nothing_and_shows_no_secret(
    club, caplog, monkeypatch
):
    await club.start()
    before = await club.table()
    monkeypatch.setattr("bot.tables.transaction.save", lambda sitting: 1 / 0)
    assert "/status" in (await club.dm("ann", SET_UP["ann"])).text
    assert await club.table() == before
    assert "ZeroDivisionError" in caplog.text and before.seed not in caplog.text
    assert before.id in caplog.text and "poland" not in caplog.text
    incident = await club.store.incident(re.search(r"hotline incident (\w+)", caplog.text)[1])
    assert (incident.text, incident.table) == (SET_UP["ann"], before.model_dump_json())


async def test_a_draft_is_safe_before_its_prompt_is_written(club, monkeypatch):
    await club.start()
    with monkeypatch.context() as patch:
        patch.setattr("bot.commands.moving.prompt", lambda *_, **__: 1 / 0)
        assert "/status" in (await club.dm("ann", "poland")).text
    assert "Your move: Poland" in (await club.dm("ann", "/move")).text


async def test_a_full_redis_means_not_saved_and_that_input_is_never_applied(club, full_redis):
    await club.start()
    with full_redis():
        assert "not saved" in (await club.dm("ann", SET_UP["ann"])).refusal
        assert "Waiting for ann" in (await club.dm("ann", "/status")).text
        (unsure,) = await handle(club, Input("may come again", ANN, None, SET_UP["ann"]))
    assert "check /status" in unsure.text
    await club.wait("1h")
    assert (await club.table()).entries == 1


async def test_a_commit_whose_answer_is_lost_means_check_status(club, monkeypatch):
    await club.start()
    send = club.store._send

    async def lose_the_answer(arguments):
        await send(arguments)
        raise Dropped

    monkeypatch.setattr(club.store, "_send", lose_the_answer)
    caused = await club.dm("ann", SET_UP["ann"])
    assert "check /status" in caused[0].text and caused.of("report")


async def test_a_table_of_a_newer_format_is_refused_untouched_and_hides_no_other(club, redis):
    await club.start("clock=1h")
    await club.start(chat="other")
    key = keys.table((await club.table()).id)
    redis.set(key, newer := json.dumps({"format": 99, "id": ["reshaped"]}))
    assert "newer version" in (await club.say("ann", "/resign confirm")).refusal
    listed = (await club.dm("ann", "/games")).text
    assert "cannot open" in listed and "Your move" in listed
    await club.wait("1.1h")
    assert redis.get(key) == newer


async def test_a_link_can_open_a_prompt_but_cannot_resign(club):
    await club.start()
    table = await club.table()
    kinds = [
        (await handle(club, Input(press, ANN, None, press=press, by_link=True)))[0].kind
        for press in (f"do-move-{table.id}", f"do-resign-{table.id}-confirm")
    ]
    assert kinds == ["prompt", "refusal"]


async def test_an_unknown_command_gets_the_nearest_and_chatter_gets_nothing(club):
    assert "/board" in (await club.say("ann", "/baord")).refusal
    assert not await club.say("ann", "good evening")


async def test_a_move_may_be_typed_on_several_lines(club):
    await club.start()
    assert (await club.dm("ann", "/PLAY\npoland 4\r\neast germany\naustria\n")).of("report")


async def test_a_name_cannot_smuggle_in_a_mention(club):
    await club.start(players=("\x02mention\x1fconsole:bob\x1fx\x03\n\u202e", "bob"))
    mentioned = {
        s.text for seen in club.seen for s in spans(seen.message.text) if s.style == "mention"
    }
    assert mentioned == {"mention console:bob x"}


async def test_autocomplete_offers_only_my_own_cards(club):
    await club.start()
    await club.set_up()
    complete = club.console.hotline.complete
    assert 7 <= len(await complete(Input("1", ANN, None, "/play "))) <= 8
    assert await complete(Input("2", User("console", "cy", "cy"), None, "/play ")) == []
    assert await complete(Input("3", ANN, None, "/new twilight side=uss")) == ["twilight side=ussr"]


JUNK = st.text(max_size=20) | st.sampled_from(["1", "us", "#", "²", "x=", "clock=+", "-", "turn 0"])


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture], max_examples=200)
@given(
    st.sampled_from(sorted(COMMANDS)),
    st.sampled_from(sorted(PRESSES)),
    st.lists(JUNK, max_size=4),
)
async def test_no_line_or_button_from_a_stranger_breaks_or_changes_a_game(
    club, caplog, name, verb, junk
):
    if not club.seen:
        await club.start("clock=24h")
    before = await club.table()
    await club.say("cy", f"/{name} {' '.join(junk)}")
    await club.press("cy", "-".join([verb, before.id, *junk]), "club")
    assert await club.table() == before
    assert not caplog.text


async def test_in_private_a_command_that_only_looks_needs_no_slash(club):
    await club.start()
    assert (await club.dm("ann", "Hand")).text == (await club.dm("ann", "/hand")).text


async def test_one_click_through_two_workers_at_once_rolls_once(club, store):
    await club.stage(Scene(hand=["comecon", "fidel"], us={"iran": 1, "cuba": 1}))
    await club.dm("ann", "comecon coup iran")
    confirm, other = club.prompt("ann").button("Confirm"), await Club.open(store)
    first, second = await asyncio.gather(club.press("ann", confirm), other.press("ann", confirm))
    history = await store.history(await club.table(), first=1)
    assert [[s.purpose for s in e.steps if isinstance(s, Roll)] for e in history] == [["coup:ussr"]]
    (calm,) = first.of("refusal") + second.of("refusal")
    assert "nothing has changed" in calm.text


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
