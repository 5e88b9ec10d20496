"""What a game tells the search for dangers: where to look, and what is not worth trying twice.

The search learns every way of losing from the rules. A lookout only keeps it small. Whatever it
is unsure of it must leave apart, which costs time and never a warning.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Generic, NamedTuple, TypeVar

from engine.decisions import Decision, Play
from engine.facts import Report
from engine.record import Outcome

if TYPE_CHECKING:
    from engine.contract import Position, View

P = TypeVar("P", bound="Position")


class Way(NamedTuple):
    """Answers to a decision, or outcomes of chance, that one trial stands for."""

    answers: tuple[str, ...]  # the first is tried
    # They differ only on the map, so they are tried at once, at their best and at their worst.
    sweeps: bool = False
    toward: int | None = None  # the seat that a sweep favours
    # Where both sides can lose influence, this answer gives a third extreme: that neither does.
    idle: str | None = None
    instead_of: str | None = None  # the answer is an unseen card, supposed in this one's place
    hidden: bool = False  # the opponent may not hold it
    share: int = 1  # of chance, in proportion to the other ways' shares
    run: object = None  # ways in a row with the same value here may come in any order


class Ending(NamedTuple):
    """How a round ends the game against the seat."""

    name: str
    cause: str | None = None  # usually a card
    fatal: bool = True  # otherwise either seat may win it
    sure: bool = True  # otherwise a later round may yet avert it


class Disguise(NamedTuple):
    """One fixed stand-in for all that a seat cannot know."""

    put_on: Callable[..., None]  # given the position, at the same decision
    made_up: frozenset[str]  # the cards that it deals the opponent


class Secret(NamedTuple):
    """A choice that the opponent made earlier, and that is about to be shown."""

    ways: Callable[[], list[Way]]
    assume: Callable[[str], None]  # makes the position say that this was chosen


class Lookout(ABC, Generic[P]):
    """`seat` is always the one to be warned, whoever is choosing."""

    @abstractmethod
    def watches(self, position: P) -> bool:
        """Whether the game can be lost in the round that starts from this checkpoint."""

    @abstractmethod
    def disguise(self, position: P, seat: int) -> Disguise:
        """Return a stand-in for the position's secrets, which must not depend on them."""

    @abstractmethod
    def choices(self, position: P, seat: int, decision: Decision) -> list[Way]:
        """Return the ways of answering, the likeliest to be safe first."""

    @abstractmethod
    def outcomes(self, position: P, seat: int, purpose: str, offered: Sequence[str]) -> list[Way]:
        """Return the ways in which a roll or a draw can fall, for all that the seat knows.

        With none, the search stops there.
        """

    def secret(self, position: P, seat: int, reports: Sequence[Report]) -> Secret | None:
        """Return what the opponent has chosen that the rules are now revealing, if anything.

        It is tried in every way only now, so that the seat's earlier choices cannot rely on it.
        """
        return None

    @abstractmethod
    def suppose(self, position: P, seat: int, card: str, instead_of: str) -> None:
        """Make two cards that the seat has not seen change places."""

    @abstractmethod
    def sweep(
        self, position: P, decision: Decision, way: Way, favoured: bool, read: set[str]
    ) -> str:
        """Put the map at one extreme of what the way, and the rest of its run, could make of it.

        `favoured` is for the chooser. Returns the answer to give. From now on, each swept space
        that the rules look at is added to `read`.
        """

    @abstractmethod
    def unsweep(self, position: P, decision: Decision, way: Way, read: set[str]) -> list[Way]:
        """Return the ways into which a sweep falls, given the spaces that the rules looked at."""

    def sequel(self, position: P, seat: int) -> Play | None:
        """Return what the rules do straight after a round, if the round answers for that too."""
        return None

    @abstractmethod
    def ending(
        self, position: P, seat: int, outcome: Outcome | None, reports: Sequence[Report]
    ) -> Ending | None:
        """Judge a round that is over, with the game's outcome if it has one. None is safe."""

    @abstractmethod
    def flag(self, position: P, view: "View") -> "View":
        """Return the view with a flag on each held card whose event is dangerous."""
