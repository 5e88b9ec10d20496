"""What can be done at a table. History keeps one of these for each entry.

People appear by their number in `Table.people`, so that forgetting one is a single change.
"""

from dataclasses import field

from engine.facts import Storable, fact
from engine.record import Correction, Outcome

RESIGNATION = "resignation"
TIMEOUT = "timeout"
AGREEMENT = "agreement"
ADJUDICATION = "adjudication"
FORFEIT = "forfeit"
ELSEWHERE = "elsewhere"  # a league game, reported by its players
DOUBLE_FORFEIT = "double_forfeit"  # both lose
# These two end a game without a result.
ABORTED = "aborted"
ABANDONED = "abandoned"


@fact
class Act(Storable):
    moderator: int | None = field(default=None, kw_only=True)
    # Who agreed, where the moderator had a stake in the game.
    approver: int | None = field(default=None, kw_only=True)


@fact
class Started(Act):
    pass


@fact
class Played(Act):
    seat: int


@fact
class Mended(Act):
    """A change in the rules cost the round in progress its last steps."""


@fact
class TookBack(Act):
    to: int  # the entry after which play resumes
    seat: int | None = None  # who asked
    free: bool = False


@fact
class Corrected(Act):
    correction: Correction


@fact
class Paused(Act):
    pass


@fact
class Resumed(Act):
    pass


@fact
class Extended(Act):
    seats: tuple[int, ...]
    seconds: int


@fact
class Replaced(Act):
    seat: int
    old: int
    new: int


@fact
class Ended(Act):
    outcome: Outcome
