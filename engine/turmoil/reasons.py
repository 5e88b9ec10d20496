"""Why Europe in Turmoil refuses a choice.

It also gives the shared NotInHand, OutsideArea, LimitReached, NoInfluence, HasInfluence and
Controlled.
"""

from engine.facts import Reason, fact
from engine.influence.board import Side
from engine.turmoil.components import Nation


@fact
class SpaceClosed(Reason):
    """Norway before its independence, or the French Church after State Secularism."""

    space: str


@fact
class AlreadyChecked(Reason):
    """A card's two support checks go to different spaces (6.2.2)."""

    space: str


@fact
class NothingToCheck(Reason):
    """No space that may be checked holds enemy SP."""


@fact
class NotOutnumbered(Reason):
    """`side` already has as many SP there as its opponent."""

    space: str
    side: Side


@fact
class Irremovable(Reason):
    """The only Authoritarian SP there are the Black Hand's."""

    space: str


@fact
class RegionLimit(Reason):
    """The card may act in this region no more than `picks` times."""

    region: str
    picks: int


@fact
class StaysInRegion(Reason):
    """Each SP moves within its region, and none is waiting to be placed in this space's."""

    space: str


@fact
class NoAttemptLeft(Reason):
    """The side has made its naval attempts for this turn (6.3.3)."""


@fact
class NavalRaceOver(Reason):
    """The side's navy is in the last box (6.3.7)."""


@fact
class AttemptOwed(Reason):
    """Two-power Standard forces a naval attempt in this action round."""


@fact
class NoDoubleUse(Reason):
    """BOTH needs the Colossus box, unused this turn, and a friendly or neutral event."""


@fact
class TooFewScoringCards(Reason):
    """Only two or more may be shown (3.1)."""


@fact
class NotEligible(Reason):
    """`card` is not of the sort that `by` may take: see the text of `by`."""

    card: str
    by: str


@fact
class StabilityUnavailable(Reason):
    """It has been played since the last refresh, or is already picked."""

    card: str


@fact
class NotStabilityOf(Reason):
    """`card` is not one of `side`'s stability cards."""

    card: str
    side: Side


@fact
class NotMobilizationOf(Reason):
    """`card` is not one of the mobilization cards from which `nation` chooses now."""

    card: str
    nation: Nation


@fact
class NoLossesDue(Reason):
    """The region is not at war, or has already had its losses."""

    region: str
