import pytest

from bot.store.change import Change
from bot.store.database import Conflict
from bot.store.read_ahead import ReadAhead


async def as_next_input(store, table_id):
    """The store of ann's next input, which has fetched the table ahead."""
    last = store.for_input("console:ann")
    await last.context("1", "console:ann", None)
    await last.table(table_id)
    mine = store.for_input("console:ann")
    await mine.context("2", "console:ann", None)
    return mine


async def test_what_was_fetched_ahead_is_read_once_and_then_afresh(store):
    await store.redis.mset({"first": "1", "table": "old"})
    ahead = ReadAhead(store.redis, ["table", "absent"])
    assert await ahead.mget(["first"]) == ["1"]
    await store.redis.set("table", "new")
    assert await ahead.mget(["absent", "table"]) == [None, "old"]
    assert await ahead.mget(["table"]) == ["new"]


async def test_a_read_that_was_only_partly_foreseen_is_all_of_one_moment(store):
    await store.redis.set("table", "old")
    ahead = ReadAhead(store.redis, ["table"])
    await ahead.mget(["first"])
    await store.redis.mset({"table": "new", "other": "new"})
    assert await ahead.mget(["table", "other"]) == ["new", "new"]


async def test_a_second_press_at_a_table_reads_in_one_trip(club, monkeypatch):
    await club.start()
    await club.tap("ann", "Poland")
    trips, mget = [], club.store.redis.mget
    monkeypatch.setattr(club.store.redis, "mget", lambda names: trips.append(names) or mget(names))
    await club.tap("ann", "Poland")
    assert len(trips) == 1
    assert (await club.table()).seats[0].draft == ["poland"] * 2


async def test_a_table_that_has_changed_since_it_was_fetched_ahead_cannot_be_written(club):
    await club.start()
    table_id = (await club.table()).id
    mine = await as_next_input(club.store, table_id)
    await club.dm("bob", "/mute")
    change = Change(0)
    change.put_table(await mine.table(table_id))
    with pytest.raises(Conflict):
        await mine.commit(change)


async def test_an_input_reads_what_it_has_itself_committed(club):
    await club.start()
    table = await club.table()
    mine, change = await as_next_input(club.store, table.id), Change(0)
    table.paused = True
    change.put_table(table)
    await mine.commit(change)
    assert (await mine.table(table.id)).paused
