"""Why Twilight Struggle refuses a choice."""

from engine.facts import Reason, fact
from engine.influence.board import Side


@fact
class ValueLowered(Reason):
    """The effect of `card` would leave too few points for influence in this space."""

    card: str
    space: str


@fact
class HandicapCap(Reason):
    space: str
    most: int


@fact
class RegionClosed(Reason):
    region: str
    operation: str
    defcon: int


@fact
class NoTarget(Reason):
    operation: str


@fact
class TooFewOps(Reason):
    card: str
    ops: int
    needed: int


@fact
class NoSpaceAttempt(Reason):
    pass


@fact
class SpaceRaceOver(Reason):
    pass


@fact
class Forbidden(Reason):
    """The effect of `by` forbids this play of `card`."""

    card: str
    by: str


@fact
class Compelled(Reason):
    """The effect of `by` leaves no choice but `card`, or one of `others`."""

    card: str
    by: str
    others: tuple[str, ...] = ()

    @property
    def cards(self) -> tuple[str, ...]:
        return self.card, *self.others


@fact
class NotAHeadline(Reason):
    card: str


@fact
class ChinaUnavailable(Reason):
    card: str = "china_card"


@fact
class MustDiscard(Reason):
    trap: str


@fact
class NoScoringCard(Reason):
    card: str


@fact
class NoLead(Reason):
    space: str
    side: Side


@fact
class NotHighest(Reason):
    card: str


@fact
class WrongSide(Reason):
    """An event wants a card of another side than this one's."""

    card: str


@fact
class NotDraftable(Reason):
    card: str


@fact
class OverBudget(Reason):
    card: str
    price: int
    left: int
