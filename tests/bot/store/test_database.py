import asyncio

import pytest
from pydantic import ValidationError

from bot.chat import Address
from bot.records.people import Profile
from bot.store.change import Change
from bot.store.database import Conflict, Duplicate


async def test_a_change_that_lost_a_race_writes_nothing_at_all(club, store, redis):
    await club.start()
    mine, theirs = await club.table(), await club.table()
    winner, loser = Change(0), Change(0)
    winner.put_table(theirs)
    loser.put_profile("console:cy", Profile(name="cy"))
    loser.put_table(mine)
    await store.commit(winner)
    with pytest.raises(Conflict):
        await store.commit(loser, "input")
    assert not await store.profiles(["console:cy"]) and not redis.exists("hotline:seen:input")


async def test_two_tables_cannot_take_one_chat(store):
    changes = Change(0), Change(0)
    for change, table in zip(changes, ("one", "two"), strict=True):
        change.place_table(Address("console", "club"), table, instead_of=None)
    await store.commit(changes[0])
    with pytest.raises(Conflict):
        await store.commit(changes[1])


async def test_an_input_commits_once_and_is_forgotten_in_time(store, redis):
    change = Change(0)
    change.put_profile("console:cy", Profile(name="Çy 🎲"))
    await store.commit(change, "input")
    with pytest.raises(Duplicate):
        await store.commit(change, "input")
    assert (await store.profiles(["console:cy"]))["console:cy"].name == "Çy 🎲"
    assert redis.ttl("hotline:seen:input") > 24 * 3600


async def test_a_damaged_record_is_refused_without_showing_it(club, redis):
    await club.start()
    table = await club.table()
    key = f"hotline:table:{table.id}"
    redis.set(key, redis.get(key).replace('"game":', '"gone":'))
    with pytest.raises(ValidationError) as error:
        await club.table()
    assert table.seed not in str(error.value) + repr(table)


async def test_a_finished_game_is_packed_and_reads_as_before(club, redis):
    await club.start()
    await club.set_up()
    table = await club.table()
    history, turns = await club.store.history(table), await club.store.turns(table, 1)
    await club.dm("ann", "/resign confirm")
    assert not redis.exists(f"hotline:history:{table.id}", f"hotline:turns:{table.id}")
    assert (await club.store.history(await club.table()))[:-1] == history
    assert await club.store.history(table, 1, 1) == history[1:2]
    assert await club.store.turns(table, 1) == turns


async def test_other_work_gets_in_between_callers_who_give_way(store):
    order = []

    async def caller():
        await store.give_way()
        order.append("caller")
        asyncio.get_running_loop().call_soon(order.append, "other")

    await asyncio.gather(caller(), caller(), caller())
    assert order == ["caller", "other"] * 3
