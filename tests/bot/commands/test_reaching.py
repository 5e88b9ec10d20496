"""Whoever cannot be reached is told how to mend that, before their clock runs."""

import pytest

from bot.chat import Address, TryLater, Unreachable
from bot.durations import DAY, HOUR
from tests.bot.leagues.office import Office
from tests.club import SET_UP


@pytest.fixture
def failing(club, monkeypatch):
    """By chat, the error that writing to it meets."""
    errors, send = {}, club.console.send

    async def sending(to, *rest):
        if to.id in errors:
            raise errors[to.id]
        return await send(to, *rest)

    monkeypatch.setattr(club.console, "send", sending)
    monkeypatch.setattr(club.console, "how_to_be_reached", lambda: "Open your door.")
    return errors


async def deadline_in(club, seat, chat):
    deadline = (await club.table(chat)).seats[seat].timer.deadline
    return deadline and deadline - club.console.now()


async def test_a_first_clock_waits_until_the_chat_has_been_given_the_cure(club, failing):
    await club.say("ann", "/new twilight side=ussr clock=24h")
    failing |= {"ann": Unreachable(), "club": TryLater(HOUR)}
    await club.say("bob", "/join")
    assert await deadline_in(club, 0, "club") is None
    del failing["club"]
    assert "Open your door." in (await club.wait("1h")).to("club").text
    assert await deadline_in(club, 0, "club") == pytest.approx(DAY, abs=2)


async def test_in_a_private_match_the_opponent_passes_on_the_cure_and_the_clock_waits_once(
    club, failing
):
    await club.start("clock=24h", "dm")
    failing["bob"] = Unreachable()
    assert "Open your door." in (await club.dm("ann", SET_UP["ann"])).to("dm:ann").text
    await club.wait("2d")
    assert "not out of time" in (await club.dm("ann", "/claim")).refusal
    await club.wait("1d")
    assert await deadline_in(club, 1, "dm") == pytest.approx(DAY, abs=2)

    again = await club.dm("bob", SET_UP["bob"])  # both must now choose a headline
    assert "Open your door." not in again.text
    assert await deadline_in(club, 1, "dm") == pytest.approx(DAY, abs=2)


async def test_a_leagues_private_match_knocks_in_the_leagues_chat(club, failing, tmp_path):
    office = Office(club, tmp_path)
    await office.found("private=yes", players=("ann", "bob"))
    failing |= {"ann": Unreachable(), "bob": Unreachable()}
    (knock,) = [
        seen for seen in await office.do("start") if "Open your door." in seen.text and seen.notify
    ]
    (user,) = [each.partition(":")[2] for each in knock.notify]
    assert (await club.press(user, knock.button("Play"), "club")).of("prompt")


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
