"""What the rest of the program asks of the computer: a move, a hint, or how a game stands.

Each answer comes from one seat's knowledge, repeats for a seed, and leaves the match as it was.
They take up to seconds and may load numba, so the bot asks for them in a worker.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from itertools import islice
from math import ceil
from random import Random
from statistics import fmean

from engine.draft import Draft
from engine.match import Match, Trial
from engine.opponents.explaining import explain, sequel
from engine.opponents.judges import best_judge, has_learned_value
from engine.opponents.levels import THINKERS, Thinker
from engine.opponents.luck import Luck
from engine.opponents.motives import Motive
from engine.opponents.playout import play_out, settle, verdict
from engine.opponents.racing import Candidate
from engine.opponents.search import Search
from engine.opponents.situation import Situation

HINTED_MOVES = 3


@dataclass(frozen=True, slots=True)
class Move:
    choices: tuple[str, ...]  # up to the runner's stop, starting with those that were begun
    then: tuple[str, ...] = ()  # how the seat is likely to finish its round after the stop
    chance: float | None = None  # the seat's, of winning; None in a game with no learned value


@dataclass(frozen=True, slots=True)
class Hint:
    moves: tuple[Move, ...]  # the best first
    reason: Motive  # for that one


def advise(match: Match, seat: int, level: str, seed: int, begun: Sequence[str] = ()) -> Move:
    """Return the choices of a player of this level. Raises Illegal if `begun` is."""
    return Move(_finish(match, seat, THINKERS[level], Random(seed), tuple(begun)))


def hint(match: Match, seat: int, seed: int, begun: Sequence[str] = ()) -> Hint:
    """Return the best moves of `strong`, and why. Raises Illegal unless the seat must choose."""
    thought = _Thought(match, seat, begun, THINKERS["strong"].effort, seed)
    best = thought.best(HINTED_MOVES)
    moves = tuple(map(thought.move, best))
    return Hint(moves, explain(thought.search, best, (*moves[0].choices, *moves[0].then)))


def best_moves(
    match: Match,
    seat: int,
    count: int = HINTED_MOVES,
    *,
    played: Sequence[str] = (),
    effort: int = THINKERS["strong"].effort,
    seed: int = 0,
) -> list[Move]:
    """Return up to `count` moves, the best first. Raises Illegal unless the seat must choose.

    A whole move that was `played` is weighed in the same deals and dice. It is in the list under
    its own choices, as one more if it is not among the best. Raises Illegal if it is not legal.
    """
    made = tuple(Draft(match, seat, played).choices)
    thought = _Thought(match, seat, (), effort, seed, made)
    return [thought.move(each) for each in thought.best(count)]


def chances(match: Match, seat: int) -> tuple[float, float] | None:
    """Return each seat's chance of winning as far as this seat can tell, with a draw as half.

    Returns None in a game with no learned value. A round that is under way is played out first.
    """
    if not has_learned_value(match.game):
        return None
    if match.outcome is None:
        own = _chance(match, seat)
    else:
        own = {seat: 1.0, None: 0.5}.get(match.outcome.winner, 0.0)
    return (1 - own, own) if seat else (own, 1 - own)


def _chance(match: Match, seat: int) -> float:
    def start(sample: int) -> tuple[Trial, Luck]:
        luck = Luck(0, sample)
        return match.trial(seat, Random(sample), luck), luck

    root = start(0)[0]
    judge = best_judge(root, seat)
    judge.allowance = judge.plain_work
    if judge.is_between_rounds(root):
        worth = judge.value(root.position)
    else:
        playouts = (play_out(judge, partial(start, sample)) for sample in range(judge.samples))
        worth = fmean(verdict(judge, settle(judge, each, 0)) for each in playouts)
    chance = judge.chance(worth)
    assert chance is not None
    return chance


def _finish(
    match: Match, seat: int, thinker: Thinker, rng: Random, choices: tuple[str, ...]
) -> tuple[str, ...]:
    effort = thinker.effort
    while Draft(match, seat, choices).decision is not None:
        search = Search(Situation.of(match, seat, choices), rng, thinker.appoint, effort)
        choices += tuple(search.best_line())
        effort = ceil(effort / 4)  # what is left of a move is a detail, and all share one budget
    return choices


def _forced(match: Match, seat: int, begun: tuple[str, ...]) -> tuple[str, ...]:
    """A last card has to be played, and what is worth weighing is its use."""
    decision = Situation.of(match, seat, begun).decision
    only = tuple(decision.options)
    return only if len(only) == 1 and Draft(match, seat, (*begun, *only)).decision else ()


class _Thought:
    """One search, whose lines are made into whole moves."""

    def __init__(
        self,
        match: Match,
        seat: int,
        begun: Sequence[str],
        effort: int,
        seed: int,
        played: tuple[str, ...] = (),
    ) -> None:
        forced = _forced(match, seat, tuple(begun))
        begun, played = (*begun, *forced), played[len(forced) :]
        self._match, self._seat, self._begun, self._played = match, seat, begun, played
        self._rng = Random(seed)
        self.search = Search(Situation.of(match, seat, begun), self._rng, best_judge, effort)
        self._ranked = self.search.ranking(played)

    def best(self, count: int) -> list[Candidate]:
        """The best that have no warning, and the one that was played."""
        search, played = self.search, self._played
        safe = (each for each in self._ranked if not search.is_risky(each.line))
        best = [*islice(safe, count)] or [search.look(self._whole(())[len(self._begun) :])]
        own = [each for each in self._ranked if played and each.is_like(played)]
        best += [each for each in own[:1] if not any(other.is_like(played) for other in best)]
        return sorted(best, key=lambda each: -each.worth)

    def move(self, candidate: Candidate) -> Move:
        search = self.search
        line = self._played if self._played and candidate.is_like(self._played) else candidate.line
        choices = self._whole(search.situation.until_stop(line))
        then = sequel(search, candidate, len(choices) - len(self._begun))
        return Move(choices, then, search.judge.chance(candidate.worth))

    def _whole(self, line: Sequence[str]) -> tuple[str, ...]:
        begun = (*self._begun, *line)
        return _finish(self._match, self._seat, THINKERS["medium"], self._rng, begun)
