"""Where a league stands: its tables and its bracket, worked out from its games."""

from collections import defaultdict

from bot.leagues.arithmetic import knockout, seasons, standings
from bot.leagues.arithmetic.knockout import Verdict
from bot.leagues.arithmetic.standings import Line
from bot.leagues.season import Season
from bot.records.league import Fixture, Points


def tables(season: Season, *, withdrawn: bool = False) -> list[list[Line]]:
    """The players who remain, or else those who have withdrawn. Playoffs do not count."""
    league, rules = season.league, season.league.rules
    divisions = league.divisions or [[member.number for member in season.having("playing")]]
    listed = [[n for n in each if season.is_playing(n) != withdrawn] for each in divisions]
    games = [f for f in season.fixtures.values() if f.result and (rules.is_knockout or not f.tie)]
    ranked = standings.rank(listed, season.scores(games), rules.tie_breaks)
    if rules.is_knockout and league.bracket:
        # Whoever lasts longer stands higher, however many games that took.
        ties = Knockout(season).ties
        reach = {
            player: tie.round + (tie.winner == player) / 2 for tie in ties for player in tie.players
        }
        ranked[0].sort(key=lambda line: -reach[line.player])
    return ranked


def overall(season: Season) -> list[int]:
    return seasons.overall(tables(season), tiered=season.league.rules.tiered)


class Knockout:
    def __init__(self, season: Season) -> None:
        self._season = season
        self._rules = rules = season.league.rules
        self._made: defaultdict[str, list[Fixture]] = defaultdict(list)
        for fixture in season.fixtures.values():
            if fixture.tie:
                self._made[fixture.tie].append(fixture)
        self.games: defaultdict[str, list[Fixture]] = defaultdict(list)  # those that count, by tie
        self.double = rules.format == "doubleknockout" or rules.double_playoffs
        self.ties = knockout.bracket(season.league.bracket, self._judge, double=self.double)

    @property
    def void(self) -> list[Fixture]:
        """The games that a correction or a swap has left without a place in the bracket."""
        return [f for tie, made in self._made.items() for f in made if f not in self.games[tie]]

    def points(self, tie: str, player: int) -> list[Points]:
        """Of the finished games, with this player's first."""
        scores = self._season.scores(each for each in self.games[tie] if each.result)
        return [(a, b) if first == player else (b, a) for first, _second, (a, b) in scores]

    def _judge(self, tie: str, better: int, worse: int) -> Verdict | None:
        holder, games = self._season.holder, self._rules.games_a_pairing
        theirs = [f for f in self._made[tie] if set(map(holder, f.players)) == {better, worse}]
        for count in (games, games + 1):
            self.games[tie] = theirs[:count]
            points = self.points(tie, better)
            verdict = knockout.decide(
                better, worse, points, games=games, replay=self._rules.replays
            )
            if verdict or len(points) < games:
                break
        return verdict
