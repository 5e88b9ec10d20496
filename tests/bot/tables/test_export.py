import json
import re
from random import Random

import pytest

from bot.tables.export import Verdict, check_export
from tests.bot.leagues.office import Office
from tests.club import SET_UP


@pytest.fixture
async def record(club):
    """A finished game with a correction, a take-back, a replacement and a coup in it."""
    await club.start()
    await club.say("mo", "/mod correct vp us 3", moderator=True)
    await club.dm("ann", "/play 6 hungary")
    await club.dm("ann", "/undo")
    await club.dm("ann", SET_UP["ann"])
    await club.say("mo", "/mod replace us @cy", moderator=True)
    await club.dm("cy", SET_UP["bob"])
    while not re.search('"purpose":"coup', await history(club)):
        await club.press_at_random(Random(len(club.seen)), ("ann", "cy"))
    await club.dm("ann", "/resign confirm")
    return (await club.say("di", "/export"))[0].attachment.data.decode()


async def history(club):
    return "".join(e.model_dump_json() for e in await club.store.history(await club.table()))


async def test_a_finished_game_checks_however_its_file_was_saved(record):
    moves = record.count('"acts.Played"')
    for saved in (record, record.replace("\n", "\r\n"), json.dumps(json.loads(record), indent=2)):
        assert check_export(saved) == Verdict(True, f"ok, {moves} moves")


async def test_a_game_that_the_rules_ended_checks_and_its_winner_cannot_be_swapped(club):
    await club.start("scenario=latewar")
    await club.play_out(Random(2))
    record = (await club.say("di", "/export"))[0].attachment.data.decode()
    assert check_export(record)[0]
    swapped = re.sub(r'"winner":(\d)', lambda found: f'"winner":{1 - int(found[1])}', record)
    assert not check_export(swapped)[0]


@pytest.mark.parametrize(
    ("pattern", "change", "said"),
    [
        (r'(?<="seed":")(.)', lambda c: "1" if c == "0" else "0", "hash"),
        (r'"coup:\w+","outcome":"(\d)', lambda d: str(int(d) % 6 + 1), "coup"),
        (r'"deal:us","outcome":"(\w+)', lambda card: "wargames", "wargames"),
        (r'"option":"(austria)', lambda space: "france", "not legal"),
        (r'"change":1,"total":(\d)', lambda total: "9", "total=9"),
    ],
)
async def test_a_falsified_record_is_caught_at_its_line(record, pattern, change, said):
    found = re.search(pattern, record)
    ok, verdict, _older = check_export(
        record[: found.start(1)] + change(found[1]) + record[found.end(1) :]
    )
    line = record.count("\n", 0, found.start()) + 1
    assert not ok and verdict.startswith(f"line {line}: ") and said in verdict


async def test_a_take_back_cannot_be_left_out(record):
    lines = [line for line in record.splitlines() if "acts.TookBack" not in line]
    assert not check_export("\n".join(lines))[0]


async def test_an_unfinished_game_and_a_damaged_file_say_so(club):
    await club.start()
    unfinished = (await club.say("di", "/export"))[0].attachment.data.decode()
    assert "not over" in check_export(unfinished)[1]
    for damaged in (unfinished[:-20], "{}"):
        assert "not a readable Hotline export" in check_export(damaged)[1]
    assert "newer" in check_export(re.sub(r'"format":\d+', '"format":99', unfinished))[1]


@pytest.mark.parametrize(
    "field", ['"game":"', '"seed_sha256":"', '"side":"', '"option":"', '"outcome":"', '"space":"']
)
async def test_a_huge_field_is_shortened_in_the_verdict(record, field):
    verdict = check_export(record.replace(field, field + "x" * 10**6, 1))
    assert not verdict.ok and len(verdict.text) < 1000


async def test_a_league_game_that_a_moderator_forfeited_checks(club, tmp_path):
    office = Office(club, tmp_path)
    await office.start(players=("ann", "bob"))
    await office.do("forfeit ann")
    (export,) = await club.dm("bob", "/export")
    assert check_export(export.attachment.data.decode()).ok
