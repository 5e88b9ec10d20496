"""Ranking by points, then by the chosen tie-breaks in order, then by seed."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import groupby

from bot.leagues.arithmetic.scores import DRAW, LOSS, WIN, Score
from bot.records.league import TieBreak


@dataclass(slots=True)
class Line:
    player: int
    games: list[tuple[int, float]] = field(default_factory=list)  # the opponent, the points won
    byes: int = 0
    points: float = 0
    # Head-to-head is missing where it did not apply.
    breaks: dict[TieBreak, float] = field(default_factory=dict)

    @property
    def record(self) -> tuple[int, int, int]:
        """Wins, draws and losses. A bye is worth a point, but is no game."""
        won = [points for _opponent, points in self.games]
        return won.count(WIN), won.count(DRAW), won.count(LOSS)

    @property
    def win_rate(self) -> float:
        return (self.points - self.byes) / len(self.games) if self.games else 0


def rank(
    divisions: Iterable[Sequence[int]], scores: Iterable[Score], tie_breaks: Sequence[TieBreak]
) -> list[list[Line]]:
    """Each division's table. Games against players who are not listed still count."""
    lines = _tally(scores)
    return [
        _order([lines.get(player) or _unplayed(player) for player in seeds], [None, *tie_breaks])
        for seeds in divisions
    ]


def _unplayed(player: int) -> Line:
    return Line(player, breaks={"sos": 0, "buchholz": 0, "sb": 0})


def _tally(scores: Iterable[Score]) -> dict[int, Line]:
    games: defaultdict[int, list[tuple[int | None, float]]] = defaultdict(list)
    for first, second, points in scores:
        games[first].append((second, points[0]))
        if second is not None:
            games[second].append((first, points[1]))
    lines = {}
    for player, all_games in games.items():
        played = [(opponent, won) for opponent, won in all_games if opponent is not None]
        total = sum(won for _opponent, won in all_games)
        lines[player] = Line(player, played, len(all_games) - len(played), total)
    for line in lines.values():
        faced = [(lines[opponent], won) for opponent, won in line.games]
        # Rounded, so that the order of adding never separates equal schedules.
        schedule = round(sum(each.win_rate for each, _won in faced) / (len(faced) or 1), 9)
        line.breaks = {
            "sos": schedule,
            "buchholz": sum(each.points for each, _won in faced),
            "sb": sum(each.points * won for each, won in faced),
        }
    return lines


def _order(tied: list[Line], criteria: Sequence[TieBreak | None]) -> list[Line]:
    """None stands for points."""
    if len(tied) < 2 or not criteria:
        return tied
    criterion = criteria[0]
    if criterion == "h2h":
        _head_to_head(tied)

    def value(line: Line) -> float:
        return line.points if criterion is None else line.breaks.get(criterion, 0)

    groups = groupby(sorted(tied, key=value, reverse=True), value)
    return [line for _value, group in groups for line in _order(list(group), criteria[1:])]


def _head_to_head(tied: Sequence[Line]) -> None:
    """The points won among the tied players. It counts only if they have all met."""
    players = {line.player for line in tied}
    if all(players - {opponent for opponent, _won in ln.games} == {ln.player} for ln in tied):
        for line in tied:
            line.breaks["h2h"] = sum(won for opponent, won in line.games if opponent in players)
