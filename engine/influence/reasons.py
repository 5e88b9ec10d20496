"""The reasons for a refusal that the map games share."""

from engine.facts import Reason, fact
from engine.influence.board import Side


@fact
class NotInHand(Reason):
    card: str


@fact
class OutsideArea(Reason):
    space: str


@fact
class LimitReached(Reason):
    space: str
    picks: int


@fact
class NoInfluence(Reason):
    space: str
    side: Side


@fact
class HasInfluence(Reason):
    space: str
    side: Side


@fact
class Controlled(Reason):
    space: str
    side: Side


@fact
class NotControlled(Reason):
    """The card needs a space that `side` controls."""

    space: str
    side: Side


@fact
class OutOfReach(Reason):
    """The side had no influence in it, or beside it, before this placement began."""

    space: str


@fact
class TooCostly(Reason):
    space: str
    cost: int
    left: int


@fact
class BonusStaysIn(Reason):
    """An extra op needs all of the card to be spent in this region."""

    region: str


@fact
class Banned(Reason):
    """The effect of `card` forbids this operation, or a war, in this space."""

    card: str
    operation: str
    space: str


@fact
class NeedsEvent(Reason):
    card: str
    any_of: tuple[str, ...]


@fact
class EventPrevented(Reason):
    card: str
    by: str


@fact
class ConditionUnmet(Reason):
    """The condition in the card's own text does not hold."""

    card: str


@fact
class ScoringCardDue(Reason):
    """This action round is needed for a scoring card."""


@fact
class ScoringCardOnly(Reason):
    card: str


@fact
class MustPlay(Reason):
    pass


@fact
class NotEnemyCard(Reason):
    card: str


@fact
class NotInDiscards(Reason):
    card: str
