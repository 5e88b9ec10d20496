import asyncio

import pytest

from bot.chat import Address, Chat, Moved, TryLater, Unreachable
from render.games import PRESENTERS
from tests.club import SET_UP, Club

CLUB = Address("console", "club")


def failing(club, address, error, times=1_000):
    """Make sends to one address fail. Returns the nonces that were tried there."""
    send, tried = club.console.send, []

    async def flaky(to, message, attachment, nonce):
        if to == address:
            tried.append(nonce)
            if len(tried) <= times:
                raise error
        return await send(to, message, attachment, nonce)

    club.console.send = flaky
    return tried


async def test_a_failing_chat_holds_up_no_other_and_then_gets_all_in_order(club):
    await club.start()
    tried = failing(club, CLUB, TryLater(30), times=1)
    caused = await club.dm("ann", SET_UP["ann"]) + await club.dm("bob", SET_UP["bob"])
    assert {seen.chat for seen in caused} == {"dm:ann", "dm:bob"}
    assert not await club.wait("0.4m")
    first, second = await club.wait("1m")
    assert "Poland" in first.text and "Italy" in second.text
    assert tried[0] == tried[1] != tried[2]


@pytest.mark.parametrize(
    ("error", "tries", "reason"),
    [(Unreachable("deleted"), 1, "deleted"), (KeyError(), 5, "KeyError")],
)
async def test_a_message_that_cannot_be_sent_is_set_aside_with_its_reason(
    club, error, tries, reason
):
    await club.start()
    tried = failing(club, CLUB, error)
    await club.dm("ann", SET_UP["ann"])
    for _ in range(8):
        await club.wait("1m")
    assert len(tried) == tries
    assert [note["reason"] for note in await club.store.outbox.parked(CLUB)] == [reason]


async def test_a_chat_whose_worker_died_is_taken_over_when_the_lease_ends(club):
    await club.start()
    failing(club, CLUB, asyncio.CancelledError(), times=1)
    with pytest.raises(asyncio.CancelledError):
        await club.dm("ann", SET_UP["ann"])
    assert not (await club.wait("0.5m")).to("club")
    assert (await club.wait("1m")).to("club").of("report")


async def test_a_picture_that_cannot_be_drawn_does_not_cost_the_words(club, monkeypatch):
    await club.start()
    monkeypatch.setattr(PRESENTERS["twilight"], "draw", lambda picture: 1 / 0)
    (report,) = (await club.dm("ann", SET_UP["ann"])).to("club")
    assert report.attachment is None and "Poland" in report.text


async def test_a_spent_prompt_loses_its_buttons_and_a_live_one_keeps_them(club):
    sent, retired = {}, []
    send = club.console.send

    async def recording(to, message, attachment, nonce):
        sent[nonce] = (to.id, message.kind)
        return await send(to, message, attachment, nonce)

    async def retire(to, reference):
        retired.append(sent[reference])

    club.console.send, club.console.retire = recording, retire
    await club.start()
    await club.tap("ann", "Poland")
    assert retired == []
    await club.dm("ann", "/play 5 poland")
    assert retired == [("ann", "prompt")]


async def test_a_table_follows_its_chat_to_a_new_id(club):
    await club.say("mo", "/settings language=en", moderator=True)
    await club.start()
    failing(club, CLUB, Moved(Chat("console", "grand", "grand", "grand")))
    assert (await club.dm("ann", SET_UP["ann"])).to("grand").of("report")
    assert (await club.say("bob", SET_UP["bob"], "grand")).to("grand").of("report")
    assert await club.table() is None
    assert (await club.store.settings("console", "grand")).language == "en"


async def test_the_running_core_delivers_what_another_process_left_and_stops_when_told(club, store):
    await club.start()
    club.console.hotline.deliver = lambda: asyncio.sleep(0)
    await club.dm("ann", SET_UP["ann"])

    other, stop, arrived = await Club.open(store), asyncio.Event(), asyncio.Event()
    send = other.console.send

    async def noticing(to, *rest):
        reference = await send(to, *rest)
        if len(other.seen) == 2:
            arrived.set()
        return reference

    other.console.send = noticing
    running = asyncio.create_task(other.console.hotline.run(stop))
    await asyncio.wait_for(arrived.wait(), 20)
    stop.set()
    await running
    assert {seen.chat for seen in other.seen} == {"club", "dm:bob"}
