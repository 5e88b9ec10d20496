"""Planning games: the draw before the start, each Swiss round, and the ties of a knockout."""

import asyncio
from collections.abc import Sequence

from bot.background.workers import compute
from bot.leagues.arithmetic import round_robin, swiss
from bot.leagues.arithmetic.sides import Sides
from bot.leagues.ranking import Knockout
from bot.leagues.ratings import careers
from bot.leagues.season import Season
from bot.records.league import MOST_GAMES
from bot.refusals import Refused
from render.language import _, all_of


async def draw(season: Season) -> None:
    """Seed the players by rating and plan what can be planned, unless that has been done."""
    league, rules = season.league, season.league.rules
    if league.divisions:
        return
    entered = season.having("playing")
    if len(entered) < 2:
        raise Refused(_("A league needs at least two players. They enter with /league join."))
    rated = await careers(season.store, league.home, rules.game)
    seeds = [each.number for each in sorted(entered, key=lambda m: -rated[m.identity].rating)]
    league.divisions = _divide(season, seeds) if rules.format == "roundrobin" else [seeds]
    if league.imported:
        _check_schedule(season, seeds)
    elif rules.format == "roundrobin":
        await _plan_round_robin(season)
    elif rules.format == "swiss":
        league.rounds = swiss_rounds(season)
        await plan_swiss_round(season)
    else:
        league.bracket = seeds
        plan_ties(season, Knockout(season))


def discard_draft(season: Season) -> None:
    """Have what has not begun paired afresh, because what it was made from has changed."""
    league = season.league
    if league.state == "signup":
        league.divisions, league.bracket = [], []
        if league.imported:
            return
        league.games = league.rounds = 0
    elif league.rules.format != "swiss" or league.bracket:
        return
    for fixture in season.upcoming:
        season.remove(fixture)
    league.held = False


def _divide(season: Season, seeds: Sequence[int]) -> list[list[int]]:
    rules = season.league.rules
    fixed = {player: each for player in seeds if (each := season.members[player].division)}
    if fixed:
        numbers = range(1, max(rules.divisions, *fixed.values()) + 1)
        divisions = [[player for player in fixed if fixed[player] == n] for n in numbers]
        for player in seeds:
            if player not in fixed:
                (divisions[-1] if rules.tiered else min(divisions, key=len)).append(player)
    else:
        divide = round_robin.tiers if rules.tiered else round_robin.balanced_divisions
        divisions = divide(seeds, rules.divisions)
    for number, division in enumerate(divisions, 1):
        if len(division) < 2:
            text = _(
                "Division {number} would have fewer than two players. "
                "Choose fewer divisions with /league set divisions=N."
            )
            raise Refused(text.format(number=number))
    return divisions


def _check_schedule(season: Season, seeds: Sequence[int]) -> None:
    scheduled = {player for fixture in season.fixtures.values() for player in fixture.players}
    for strays, text in (
        (scheduled - set(seeds), _("The schedule names {names}, who must join first.")),
        (set(seeds) - scheduled, _("The schedule has no game for {names}.")),
    ):
        if strays:
            mend = _("Import another, or drop it with /league import clear.")
            names = all_of(map(season.name, sorted(strays)[:20]))
            raise Refused(f"{text.format(names=names)} {mend}")


def _require_size(games: int) -> None:
    if games > MOST_GAMES:
        text = _(
            "That would be {games} games, and a league can have {most}. "
            "Choose more divisions or fewer rounds with /league set."
        )
        raise Refused(text.format(games=games, most=MOST_GAMES))


async def _plan_round_robin(season: Season) -> None:
    league, rules = season.league, season.league.rules
    pairings = sum(len(each) * (len(each) - 1) // 2 for each in league.divisions)
    _require_size(pairings * rules.cycles * rules.games_a_pairing)
    at_once = rules.simultaneous // rules.games_a_pairing
    turns = [
        (turn // at_once + 1, pairs)
        for division in league.divisions
        for turn, pairs in enumerate(round_robin.schedule(division, rules.cycles))
    ]
    for league.rounds, pairs in sorted(turns, key=lambda turn: turn[0]):
        for pair in pairs:
            _plan_pairing(season, league.rounds, pair)
        await asyncio.sleep(0)


def swiss_rounds(season: Season) -> int:
    """As many as were asked for, if the field is large enough for that without a rematch."""
    rules, players = season.league.rules, len(season.league.divisions[0])
    rounds = min(rules.rounds or (players - 1).bit_length(), swiss.most_rounds(players))
    _require_size(rounds * (players // 2) * rules.games_a_pairing)
    return rounds


async def plan_swiss_round(season: Season) -> bool:
    """Whether the next round could be paired."""
    league, number = season.league, season.league.round + 1
    players = [player for player in league.divisions[0] if season.is_playing(player)]
    if len(players) < 2:
        return False
    scores = season.scores(season.fixtures.values())
    paired = await compute(swiss.pair_round, players, scores, league.rounds - number)
    if paired is None:
        return False
    for pair in paired.pairs:
        _plan_pairing(season, number, pair)
    if paired.bye is not None:
        _plan_pairing(season, number, [paired.bye])
    return True


def plan_ties(season: Season, knockout: Knockout) -> None:
    """Give a game to each tie that has both its players and no game to decide it."""
    sides = Sides(season.scores(season.fixtures.values()))
    for tie in knockout.ties:
        games, number = knockout.games[tie.id], season.league.rounds + tie.round
        if tie.playable and not games:
            seeded = sorted(tie.players, key=season.league.bracket.index)
            _plan_pairing(season, number, sides.assign(*seeded), tie.id)
        elif tie.playable and all(each.result for each in games):
            season.plan(number, map(season.holder, reversed(games[-1].players)), tie.id)


def _plan_pairing(
    season: Season, round_: int, players: Sequence[int], tie: str | None = None
) -> None:
    for order in (players, players[::-1])[: season.league.rules.games_a_pairing]:
        season.plan(round_, order, tie)
