"""The questions, reports and reasons that only Red Sea's rules and cards give rise to."""

from typing import ClassVar

from engine.facts import Question, Reason, Report, fact, stored
from engine.influence.board import Side


@fact
class PlaceMarker(Question):
    kind: ClassVar[str] = "space"

    card: str
    beside: str | None = None  # it must be a neighbour of this country


@fact
class DiscardDrawn(Question):
    """After drawing, the side discards any cards of its hand, `left` more times."""

    kind: ClassVar[str] = "card"

    card: str
    left: int


@fact
class DiscardEnemyCard(Question):
    kind: ClassVar[str] = "card"

    card: str


@fact
class FixDie(Question):
    """`rollers` are about to roll, the acting side first."""

    card: str
    purpose: str  # "coup", "realignment", "war", "space", "trap" or a card
    rollers: tuple[Side, ...]
    space: str | None


@stored("twilight.FlashpointCardTurned")
class FlashpointCardTurned(Report):
    space: str
    card: str
    ops: int
    safe: bool  # it goes under the deck, and DEFCON stays


@stored("twilight.MarkerMoved")
class MarkerMoved(Report):
    card: str
    space: str
    placed: bool  # otherwise removed


@stored("twilight.StabilityChanged")
class StabilityChanged(Report):
    space: str
    stability: int


@stored("twilight.DieFixed")
class DieFixed(Report):
    side: Side  # whose die
    face: int


@stored("twilight.EventLent")
class EventLent(Report):
    """The USSR plays this US card as its own event."""

    card: str


@stored("twilight.EventRolled")
class EventRolled(Report):
    side: Side
    card: str
    roll: int
    bonus: int
    needed: int


@fact
class NoMarker(Reason):
    card: str
    space: str


@fact
class SameRegion(Reason):
    space: str
    other: str
