import asyncio
import gzip
import json
from pathlib import Path
from random import Random

import pytest

from bot.records.format import FORMAT
from bot.store import backup as module
from bot.store import keys
from bot.store.backup import BackupError, backup, restore
from tests.club import SET_UP, Club


def everything(redis):
    readers = {
        "string": redis.get,
        "hash": redis.hgetall,
        "set": redis.smembers,
        "list": lambda key: redis.lrange(key, 0, -1),
        "zset": lambda key: redis.zrange(key, 0, -1, withscores=True),
    }
    return {key: (readers[redis.type(key)](key), redis.ttl(key) > 0) for key in redis.keys()}  # noqa: SIM118


@pytest.fixture
async def saved(club, store, tmp_path):
    await club.start("clock=24h")
    await club.dm("ann", "/note Ça va\u2028bien")
    await club.dm("ann", "/play poland")
    assert await backup(store, tmp_path / "saved") == 1
    return tmp_path / "saved"


async def test_a_restore_gives_back_every_key_and_play_goes_on(saved, club, store, redis):
    before = everything(redis)
    redis.flushall()
    assert await restore(store, saved) == 1
    assert everything(redis) == before | {keys.FORMAT: (str(FORMAT), False)}
    assert (await club.tap("ann", "5 more", "Confirm")).of("report")
    assert saved.stat().st_mode & 0o077 == 0


async def test_a_backup_taken_during_play_holds_one_instant(
    club, store, redis, tmp_path, monkeypatch
):
    await club.start()
    scan, rng = module._scan, Random(1)

    async def scan_while_playing(store):
        async for names in scan(store):
            for name in names:
                yield [name]
                await club.press_at_random(rng)

    with monkeypatch.context() as patch:
        patch.setattr(module, "_scan", scan_while_playing)
        await backup(store, tmp_path / "saved")
    before = everything(redis)
    assert (await club.table()).entries > 1
    redis.flushall()
    await restore(store, tmp_path / "saved")
    # Only which messages still show buttons is kept outside commits.
    assert _committed(everything(redis)) == _committed(before)


def _committed(stored):
    return {
        key: value for key, value in stored.items() if ":prompts:" not in key and key != keys.FORMAT
    }


async def test_a_full_redis_can_be_backed_up(club, store, full_redis, tmp_path):
    await club.start()
    with full_redis():
        assert await backup(store, tmp_path / "saved") == 1


async def test_neither_overwrites(saved, store, redis):
    data, before = saved.read_bytes(), everything(redis)
    with pytest.raises(BackupError, match="exists"):
        await backup(store, saved)
    with pytest.raises(BackupError, match="holds data"):
        await restore(store, saved)
    assert (saved.read_bytes(), everything(redis)) == (data, before)


FIRST = Path(__file__).parents[2] / "formats" / "1" / "backup.gz"


def without(data, key):
    lines = gzip.decompress(data).splitlines(keepends=True)
    lines.remove(next(line for line in lines if key in line))
    return gzip.compress(b"".join(lines))


def endless_line(data):
    """Two thousand million bytes, since the parts of a gzip file are read as one."""
    return data + gzip.compress(b"x" * 10**7) * 200


def newer(data):
    header, rest = gzip.decompress(data).split(b"\n", 1)
    return gzip.compress(json.dumps({**json.loads(header), "format": 99}).encode() + b"\n" + rest)


@pytest.mark.parametrize(
    ("spoil", "said"),
    [
        (lambda data: data[:-5], "damaged"),
        (lambda data: data[:900] + bytes([data[900] ^ 1]) + data[901:], "damaged"),
        (lambda data: b"", "damaged"),
        (lambda data: b"Dear diary", "damaged"),
        (newer, "newer"),
        (lambda data: without(data, b":notes:"), "damaged"),
        (lambda data: without(data, b":backup:end:"), "damaged"),
        (lambda data: without(FIRST.read_bytes(), b"hotline:history:"), "damaged"),
        (lambda data: without(FIRST.read_bytes(), b"hotline:table:"), "damaged"),
        (endless_line, "damaged"),
    ],
)
async def test_a_file_that_is_not_sound_loads_nothing(saved, store, redis, spoil, said):
    saved.write_bytes(spoil(saved.read_bytes()))
    redis.flushall()
    with pytest.raises(BackupError, match=said):
        await restore(store, saved)
    assert not redis.keys()


async def test_a_restore_that_was_cut_off_blocks_play_and_can_be_run_again(saved, store, redis):
    redis.set(keys.RESTORING, "partial")
    club = await Club.open(store)
    assert "not saved" in (await club.dm("ann", SET_UP["ann"])).refusal
    await restore(store, saved)
    assert (await club.dm("ann", "/play 5 poland")).of("report")


async def test_two_restores_at_once_both_spare_a_store_with_games(saved, store, redis):
    before = everything(redis)
    ends = await asyncio.gather(
        restore(store, saved), restore(store, saved), return_exceptions=True
    )
    assert ["holds data" in str(end) for end in ends] == [True, True]
    assert everything(redis) == before


async def test_of_two_restores_at_once_into_an_empty_store_one_goes_ahead(saved, store, redis):
    redis.flushall()
    ends = await asyncio.gather(
        restore(store, saved), restore(store, saved), return_exceptions=True
    )
    ends.remove(1)
    assert "Another restore" in str(ends[0])
    assert (await (await Club.open(store)).dm("ann", "/play 5 poland")).of("report")
