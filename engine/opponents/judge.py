"""What the computer knows about one game: how good a position is, and what is worth trying."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Any, Generic, TypeAlias

from engine.contract import Game, P
from engine.decisions import Decision
from engine.facts import Danger
from engine.match import Trial
from engine.opponents.motives import Term

if TYPE_CHECKING:
    from engine.opponents.playout import Playout

Line: TypeAlias = Sequence[str]  # choices that one seat makes in a row
Hunch: TypeAlias = tuple[float, Line]  # with a rough figure for what they gain

DOUBT = 0.45  # how far behind the best hunch a candidate may be, for each one that is wanted


class Judge(ABC, Generic[P]):
    """One seat's opinions, formed for one decision from an imagined position."""

    win: float  # what winning is worth, in the unit of the terms
    lookahead = 0  # how many more rounds a search plays out
    plain_work = 220  # the trials and hunches that a plain look may take
    samples = 6  # how often a plain look tries a line that involves luck

    def __init__(self, game: Game[Any], position: P, seat: int, *, searching: bool) -> None:
        self.game = game
        self.seat = seat
        self.searching = searching
        # The trials and hunches that it may still spend. Once they run out, it cuts corners.
        self.allowance = 0

    @abstractmethod
    def terms(self, position: P) -> Iterable[Term]:
        """What the position is worth to the seat, part by part."""

    def value(self, position: P) -> float:
        """Return what the position is worth to the seat."""
        return sum(worth for _, _, worth in self.terms(position))

    @abstractmethod
    def hunches(self, trial: Trial, decision: Decision) -> list[Hunch]:
        """A quick guess at the best answers for either seat. None has each option tried."""

    def candidates(self, trial: Trial, decision: Decision, breadth: int) -> list[Line]:
        """The lines to try at the seat's real decision."""
        return [[option] for option in decision.options]

    def opening(self, position: P, decision: Decision) -> str | None:
        """The answer of a player who knows the usual openings."""
        return None

    def heeds(self, danger: Danger) -> bool:
        """Whether to shun a choice with this warning from the rules, while there is another."""
        return True

    def caution(self, position: P, decision: Decision, option: str) -> float:
        """The cost of a risk that is too rare to show in a few trials."""
        return 0

    def evidence(self, decision: Decision, line: Line) -> list["Playout"]:
        """Trials that show the point of a line better than those in which it was played."""
        return []

    def isolate(self, position: P) -> None:
        """Take out of an imagined position what is about to happen whatever the seat does."""
        return

    def goes_on(self, position: P, rounds_left: int) -> bool:
        """Whether to play on from this checkpoint before judging."""
        return rounds_left > 0


def shortlist(hunches: Sequence[Hunch], most: int) -> list[Line]:
    """Return up to `most` lines that are not far behind the best, the best first."""
    best = max(gain for gain, _ in hunches)
    return best_first(hunch for hunch in hunches if hunch[0] >= best - DOUBT * most)[:most]


def best_first(hunches: Iterable[Hunch]) -> list[Line]:
    """Return the hunches' lines, the best first."""
    return [line for _, line in sorted(hunches, key=lambda hunch: -hunch[0])]
