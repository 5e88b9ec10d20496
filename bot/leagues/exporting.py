"""Standings and results as CSV. The headers are English in every language, for scripts."""

import asyncio
from collections.abc import Iterator, Sequence
from datetime import UTC, datetime

from bot.leagues import sheets, spreadsheets
from bot.leagues.ratings import Rated, careers
from bot.leagues.season import Season
from bot.leagues.words import sides_of
from bot.records.league import Fixture

_STANDINGS = ("rank", "player", "played", "wins", "draws", "losses", "points")
_RESULTS = (
    *("game", "round", "stage", "first", "second", "first_side", "second_side"),
    *("result", "winner", "winning_side", "turn", "end_type", "date"),
    *("first_rating", "second_rating", "rating_change", "table"),
)


async def standings(season: Season) -> bytes:
    tie_breaks = season.league.rules.tie_breaks
    rows = [
        [
            *(row.rank, row.name, sum(row.record), *row.record, _figure(row.points)),
            *map(_figure, row.breaks),
            *(row.rating, division, season.members[member].status, season.members[member].user),
        ]
        for division, table in enumerate(await sheets.ranked(season), 1)
        for member, row in table
    ]
    return spreadsheets.write(
        [*_STANDINGS, *tie_breaks, "rating", "division", "status", "id"], rows
    )


def _figure(value: float | None) -> float | None:
    return None if value is None else round(value, 4) if value % 1 else int(value)


async def results(season: Season) -> bytes:
    """With the games still to be played, so that it is also the schedule."""
    league = season.league
    rated = await careers(season.store, league.home, league.rules.game)

    def rows() -> Iterator[list[object]]:
        games = {(each.game, each.seat): each for career in rated.values() for each in career.games}
        for number, fixture in season.fixtures.items():
            seats = (games.get(((league.id, number), seat)) for seat in (0, 1))
            yield _result_row(season, fixture, [each for each in seats if each])

    return await asyncio.to_thread(spreadsheets.write, _RESULTS, rows())


def _result_row(season: Season, fixture: Fixture, rated: Sequence[Rated]) -> list[object]:
    result, names = fixture.result, [*map(season.name, fixture.players), None][:2]
    sides = (result and result.sides) or sides_of(season, fixture) or (None, None)
    outcome: list[object] = [None] * 6
    if result:
        seat = result.winner
        outcome = [
            "first"
            if seat == 0
            else "second"
            if seat
            else "draw"
            if any(result.points)
            else "neither",
            *((None, None) if seat is None else (names[seat], sides[seat])),
            *(result.turn, result.ending, f"{datetime.fromtimestamp(result.at, UTC):%Y-%m-%d}"),
        ]
    ratings = [rated[0].before, rated[1].before, abs(rated[0].change)] if rated else [None] * 3
    stage = "knockout" if fixture.tie else "league"
    return [fixture.number, fixture.round, stage, *names, *sides, *outcome, *ratings, fixture.table]
