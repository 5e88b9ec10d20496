"""An input that the platform delivers again."""

from bot.chat import Input, User
from tests.club import SET_UP


async def deliver(club, number, user, text):
    replies = []

    async def respond(message, attachment):
        replies.append(message.text)

    event = Input(f"update {number}", User("console", user, user), None, text)
    await club.console.hotline.handle(event, respond)
    return "\n".join(replies)


async def test_a_refused_move_stays_refused_when_it_comes_again_and_is_legal(club):
    await club.start()
    assert "not your move" in await deliver(club, 1, "bob", SET_UP["bob"])
    await club.dm("ann", SET_UP["ann"])
    before = await club.table()
    assert "nothing has changed" in await deliver(club, 1, "bob", SET_UP["bob"])
    assert await club.table() == before


async def test_a_copy_that_loses_the_race_is_not_told_that_the_move_failed(club, monkeypatch):
    await club.start()
    context = club.store.context

    async def overtaken(*arguments):
        found = await context(*arguments)
        monkeypatch.undo()
        assert "✓" in await deliver(club, 1, "ann", SET_UP["ann"])
        return found

    monkeypatch.setattr(club.store, "context", overtaken)
    assert await deliver(club, 1, "ann", SET_UP["ann"]) == "I have already done that."
