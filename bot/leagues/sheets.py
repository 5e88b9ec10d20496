"""A league's standings and bracket, as pages for `render` to draw."""

from itertools import groupby

from bot.leagues.arithmetic.knockout import NOBODY, Tie
from bot.leagues.arithmetic.standings import Line
from bot.leagues.ranking import Knockout, overall, tables
from bot.leagues.ratings import careers
from bot.leagues.season import Season
from bot.leagues.words import say_state
from render.language import _
from render.leagues import bracket as brackets
from render.leagues.bracket import BracketSheet, Column, Contender
from render.leagues.standings import Division, Standing, StandingsSheet, paginate


async def ranked(season: Season) -> list[list[tuple[int, Standing]]]:
    """Each division's members with their lines. Those who have withdrawn come last, unranked."""
    league, rules = season.league, season.league.rules
    rated = await careers(season.store, league.home, rules.game)
    qualified = league.bracket or overall(season)[: rules.playoffs] if rules.playoffs else []

    def row(rank: int | None, line: Line) -> tuple[int, Standing]:
        return line.player, Standing(
            rank,
            season.name(line.player),
            line.points,
            line.record,
            tuple(map(line.breaks.get, rules.tie_breaks)),
            rated[season.members[line.player].identity].rating,
            line.player in qualified and league.state != "signup",
        )

    return [
        [*(row(rank, line) for rank, line in enumerate(table, 1)), *(row(None, ln) for ln in gone)]
        for table, gone in zip(tables(season), tables(season, withdrawn=True), strict=True)
    ]


async def standings(season: Season) -> list[StandingsSheet]:
    league, divisions = season.league, await ranked(season)
    pages = paginate(
        [
            Division(number if divisions[1:] else None, tuple(row for _member, row in rows))
            for number, rows in enumerate(divisions, 1)
        ]
    )
    state = say_state(season)
    return [StandingsSheet(league.name, state, league.rules.tie_breaks, page) for page in pages]


def bracket(season: Season) -> list[BracketSheet]:
    """The page with the final comes first. There is none until the knockout is drawn."""
    if not season.league.bracket:
        return []
    knockout = Knockout(season)
    sheets = []
    for lower in (False, True):
        ties = [tie for tie in knockout.ties if (tie.part == "losers") == lower]
        columns = [
            _column(season, knockout, list(column))
            for _key, column in groupby(ties, lambda tie: (tie.part, tie.column))
        ]
        subtitle = _("Losers' bracket") if lower else say_state(season)
        pages = brackets.paginate(columns)
        sheets += [BracketSheet(season.league.name, subtitle, p) for p in pages[-1:] + pages[:-1]]
    return sheets


def _column(season: Season, knockout: Knockout, ties: list[Tie]) -> Column:
    def contender(tie: Tie, player: int) -> Contender:
        if player < 0:
            return Contender(None, _("bye") if player == NOBODY else "…")
        points = [ours for ours, _theirs in knockout.points(tie.id, player)]
        seed = season.league.bracket.index(player) + 1
        total = sum(points) if points else None
        return Contender(seed, season.name(player), total, tie.winner == player)

    boxes = tuple((contender(t, t.players[0]), contender(t, t.players[1])) for t in ties)
    heading = _("Round {number}").format(number=ties[0].round)
    if ties[0].part == "final":
        heading = _("Final") if ties[0].column == 1 else _("Second final")
    elif not knockout.double:
        heading = {1: _("Final"), 2: _("Semi-finals"), 4: _("Quarter-finals")}.get(
            len(ties), heading
        )
    return Column(heading, boxes)
