"""Playing an imagined match on to its next checkpoint, with both seats following their hunches."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, TypeAlias

from engine.decisions import Decision
from engine.match import Trial
from engine.opponents.judge import Judge, Line
from engine.opponents.luck import Luck
from engine.opponents.simple import safest

Start: TypeAlias = Callable[[], tuple[Trial, Luck]]  # gives the same match each time
Move: TypeAlias = tuple[int, str]

MOST_TRIED = 6  # of the options of a decision for which the judge has no hunch


@dataclass(slots=True)
class Playout:
    trial: Trial
    luck: Luck
    moves: list[Move]
    sure: int = 0  # how many of the first moves were made before anything unknown came into it

    @property
    def certain(self) -> bool:
        """Whether another sample would have gone the same way."""
        seats = {seat for seat, _ in self.moves}
        return not self.luck.used and len(seats) < 2

    def choose(self, seat: int, option: str) -> None:
        self.moves.append((seat, option))
        if self.sure == len(self.moves) - 1 and self.certain:
            self.sure += 1
        self.trial.choose(seat, option)

    def follow(self, seat: int, line: Line) -> None:
        """Make the choices of a line for as long as they are offered."""
        for option in line:
            decision = self.trial.decision(seat)
            if decision is None or option not in decision.options:
                return
            self.choose(seat, option)


def verdict(judge: Judge[Any], trial: Trial) -> float:
    """Return what a match is worth to the judge's seat, whether or not it is over."""
    if trial.outcome is None:
        return judge.value(trial.position)
    return {judge.seat: judge.win, None: 0}.get(trial.outcome.winner, -judge.win)


def play_out(judge: Judge[Any], start: Start, line: Line = ()) -> Playout:
    """Start a match, make the choices of a line, and play on to the next checkpoint."""
    playout = Playout(*start(), [])
    playout.follow(judge.seat, line)
    return _finish(judge, playout, start, thorough=True)


def _finish(judge: Judge[Any], playout: Playout, start: Start, *, thorough: bool) -> Playout:
    trial = playout.trial
    judge.allowance -= 1
    while waiting := trial.waiting:
        decision = trial.decision(waiting[0])
        assert decision is not None
        judge.allowance -= 1
        hunches = judge.hunches(trial, decision) if len(decision.options) > 1 else []
        if hunches:
            line = max(hunches, key=lambda hunch: hunch[0])[1]
            playout.choose(decision.seat, line[0])
            playout.follow(decision.seat, line[1:])
            continue
        # A search for dangers would cost too much here, and a trial shows most of them.
        seat, moves = decision.seat, playout.moves
        options = safest(decision.options, judge.game.dangers(trial.position, decision))
        if thorough and len(options) > 1 and judge.allowance > 0:
            playout.choose(seat, _best_by_trial(judge, start, moves, decision, options))
        else:
            playout.choose(seat, _first_to_survive(start, moves, seat, options))
    return playout


def _branch(start: Start, moves: Sequence[Move]) -> Playout:
    branch = Playout(*start(), [])
    for move in moves:
        branch.choose(*move)
    return branch


def _best_by_trial(
    judge: Judge[Any], start: Start, moves: list[Move], decision: Decision, options: Sequence[str]
) -> str:
    def worth(option: str) -> float:
        branch = _branch(start, [*moves, (decision.seat, option)])
        value = verdict(judge, _finish(judge, branch, start, thorough=False).trial)
        return value if decision.seat == judge.seat else -value

    return max(options[:MOST_TRIED], key=worth)


def _first_to_survive(start: Start, moves: list[Move], seat: int, options: Sequence[str]) -> str:
    for option in options[:-1]:
        outcome = _branch(start, [*moves, (seat, option)]).trial.outcome
        if outcome is None or outcome.winner == seat:
            return option
    return options[-1]
