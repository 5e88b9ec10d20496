import gzip

import pytest

from bot.store.backup import restore
from bot.store.database import connect
from bot.store.embedded import embedded_server
from bot.store.housekeeping import tidy
from tests.club import Club


@pytest.fixture
async def hosted(tmp_path, quick_pictures):
    with embedded_server(tmp_path) as url:
        async with connect(url) as store:
            await store.redis.config_set("rdbcompression", "no")  # so that words can be found
            yield await Club.open(store)


async def days_pass(club, directory, count):
    for _day in range(count):
        await club.wait("1d")
        await tidy(club.store, directory, club.console.now())


def files_with(directory, word):
    files = [path for path in directory.rglob("*") if path.is_file()]
    read = {path: gzip.open if path.suffix == ".gz" else open for path in files}
    return [path.name for path in files if word in _all_of(read[path](path, "rb"))]


def _all_of(file):
    with file:
        return file.read()


async def test_a_week_of_daily_backups_is_kept_and_the_newest_restores(hosted, tmp_path, store):
    await hosted.start()
    await days_pass(hosted, tmp_path, 10)
    await tidy(hosted.store, tmp_path, hosted.console.now() + 3600)
    backups = sorted(tmp_path.glob("backups/*"))
    assert [each.name[:16] for each in backups] == [f"daily-2027-01-{n:02}" for n in range(8, 15)]
    assert await restore(store, backups[-1]) == 1


async def test_who_is_forgotten_leaves_the_whole_data_folder(hosted, tmp_path):
    await hosted.start(players=("Zebedee", "bob"))
    await hosted.dm("Zebedee", "/note my secret plan")
    await days_pass(hosted, tmp_path, 1)
    await hosted.dm("Zebedee", "/resign confirm")
    await hosted.dm("Zebedee", "/forget confirm")
    assert len(files_with(tmp_path, b"Zebedee")) > 1
    await days_pass(hosted, tmp_path, 8)
    assert files_with(tmp_path, b"Zebedee") + files_with(tmp_path, b"secret plan") == []
