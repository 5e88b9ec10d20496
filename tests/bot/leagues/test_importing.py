import pytest

from bot.leagues import spreadsheets

CLEAN = "player,id,rating\nAnn Müller,ann,5400\nBob,bob,4950\n"
ENTERED = {"Ann Müller": "5400", "Bob": "4950"}


@pytest.mark.parametrize(
    "saved",
    [
        CLEAN,
        "```\n" + CLEAN.replace("5400", "5.400E+03") + "Total,,10350\n```",
        "\ufeff" + CLEAN.replace(",", ";").replace("\n", "\r\n"),
        CLEAN.replace(",", "\t").replace("\n", "\r"),
        "Cup, 2027;;\n\n PLAYER ; Id;Rating\n;;\nAnn Müller;ann;5 400\n\nBob ;bob;4950,0\n",
        'sep=,\nx,ITSR,Name,User ID,\n"a, b\nc","5,400","Ann Müller",console:ann,\n,4950.0,Bob,bob',
    ],
)
async def test_a_roster_reads_the_same_however_it_was_saved(office, saved):
    await office.found(players=())
    await office.do("import", file=saved)
    assert await office.column("rating") == ENTERED


@pytest.mark.parametrize(
    ("saved", "cause"),
    [
        (CLEAN + "\nCy,cy,high", "Row 5: rating must be a whole number"),
        (CLEAN + "Cy,cy,5000.5", "Row 4: rating"),
        (CLEAN + "Cy,cy,5,100", "Row 4: it has more cells"),
        (CLEAN + ",cy,5000", "Row 4: the player's name is missing"),
        (CLEAN + "Robert,bob,5000", "Row 4: “Robert” is also in row 3"),
        ("player\nCy\nCY", "Row 3: “CY” is also in row 2"),
        (CLEAN + "Cy,1.23457E+17,5000", "Row 4: the id “1.23457E+17” seems to have been rounded"),
        (CLEAN + "Cy,discord:12,5000", "Row 4: “discord:12” is not the id"),
        (CLEAN + '"Cy,cy,5000\nDi,di,5000', "Row 4: a quotation mark"),
        ("player,rating,elo\nCy,5000,2000", "Row 1: two columns mean rating"),
        (CLEAN.encode("cp1252"), "Line 2 of that file is not UTF-8"),
        ("Ann,5400\n", "with a header"),
        ("player\n" + "\n".join(f"p{n}" for n in range(513)), "can have 256 players"),
    ],
    ids=lambda value: value[:24],
)
async def test_a_fault_names_its_row_and_nothing_is_imported(office, saved, cause):
    await office.found(players=())
    assert cause in (await office.mod("import", file=saved)).refusal
    assert [member.name for member in (await office.season()).members.values()] == ["mo"]


async def test_a_name_without_an_id_waits_for_its_owner(office):
    await office.found(players=["bob"])
    imported = await office.do("import", file="Player;Rating\nANN;5400\nBob;5600\nCy;5100\n")
    assert "Entered: 1. On the waiting list: 0. Yet to join: 2." in imported.text
    await office.say("ann", "join")
    assert "never joined: Cy" in (await office.do("start")).text
    assert await office.column("rating") == {"bob": "5600", "ann": "5400"}


async def test_divisions_are_balanced_by_imported_ratings(office):
    await office.found("format=rr divisions=2", ())
    rows = "".join(f"{name},{name},{5000 + n}\n" for n, name in enumerate("abcd"))
    await office.do("import", file="player,id,rating\n" + rows)
    await office.do("start")
    assert await office.column("division") == {"d": "1", "a": "1", "c": "2", "b": "2"}


async def test_a_schedule_is_played_as_written(office):
    await office.found("format=rr")
    await office.do("import", file="Round;US;USSR\n2;ann;di\n1;Ann;Bob\n1;cy;di\n")
    await office.do("start")
    assert await office.pairs() == [("bob", "ann"), ("di", "cy")]
    await office.play_round()
    assert await office.pairs() == [("di", "ann")]


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        ("1,ann,zed", "Row 3: “zed” is not on the roster"),
        ("1,ann,ANN", "Row 3: “ann” is on both sides"),
        (",ann,bob", "Row 3: it needs a round"),
        ("1,cy,di", "Row 3: the same game is in row 2"),
    ],
)
async def test_a_faulty_schedule_is_refused_whole(office, rows, cause):
    await office.found("format=rr")
    assert (
        cause in (await office.mod("import", file=f"round,first,second\n1,cy,di\n{rows}")).refusal
    )
    assert await office.export("results") == []


async def test_a_schedule_must_fit_the_roster_at_the_start(office):
    await office.found("format=rr")
    await office.do("import", file="round,first,second\n1,cy,di\n1,ann,di")
    assert "no game for bob" in (await office.mod("start")).refusal
    await office.do("import clear")
    await office.do("start")
    assert len(await office.export("results")) == 6


async def test_names_never_become_formulas_and_come_back_as_they_were(office):
    names = ["=1+1", "+cmd", "-2x", "@SUM(A1)", "a;=b", 'say "hi", Bo']
    await office.found(players=())
    roster = spreadsheets.write(["player", "id"], [(n, f"u{i}") for i, n in enumerate(names)])
    await office.do("import", file=roster)
    assert [each.name for each in (await office.season()).having("playing")] == names
    await office.do("start")
    safe = {"'=1+1", "'+cmd", "'-2x", "'@SUM(A1)", "a;'=b", 'say "hi", Bo'}
    assert set(await office.column("rank")) == safe
    assert {row[n] for row in await office.export("results") for n in ("first", "second")} == safe
