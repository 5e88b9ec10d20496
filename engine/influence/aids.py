"""What the map games tell a player about their cards and their chances."""

from engine.facts import Fact, fact
from engine.influence.board import Side


@fact
class EventWillFire(Fact):
    """An enemy card's event comes with its operations, if it can still happen by then."""

    card: str
    possible_now: bool


@fact
class OddsFor(Fact):
    """Heads the odds of one side in one space."""

    side: Side
    space: str


@fact
class HeldCard:
    card: str
    ops: int  # after its holder's modifiers
    event_possible: bool
    # Only in a flagged view: its event, set off by the holder now, could end the game.
    dangerous: bool
