"""What a game of CIA vs KGB tells. Pairs of totals and of scores are in the order of SIDES."""

from typing import Literal

from engine.cia_kgb.components import Side
from engine.facts import Report, fact

Pile = Literal["groups", "objectives"]


@fact
class SidesSettled(Report):
    sides: tuple[Side, ...]  # by seat


@fact
class Briefed(Report):
    turn: int
    objective: str
    balance: Side


@fact
class Looked(Report):
    """A side sees the top of a deck. It alone is sent `Saw`."""

    side: Side
    pile: Pile


@fact
class Saw(Report):
    cards: tuple[str, ...]


@fact
class Arranged(Report):
    """For the side that chose the order."""

    cards: tuple[str, ...]


@fact
class AgentSent(Report):
    side: Side


@fact
class AgentNamed(Report):
    """For the side that sent it."""

    agent: str


@fact
class AgentExposed(Report):
    """A side's Agent X is shown to its opponent, who alone is sent `AgentSeen`."""

    side: Side


@fact
class AgentSeen(Report):
    side: Side
    agent: str


@fact
class AgentSidelined(Report):
    """The enemy's Double Agent puts it on leave."""

    side: Side
    agent: str


@fact
class LookDemanded(Report):
    side: Side


@fact
class StruggleBegan(Report):
    first: Side


@fact
class Recruited(Report):
    side: Side
    group: str
    totals: tuple[int, ...]
    over: bool  # the side is now above stability


@fact
class Destroyed(Report):
    side: Side
    by: str  # a military group, or Nuclear Escalation
    group: str
    holder: Side
    totals: tuple[int, ...]


@fact
class Moved(Report):
    side: Side
    by: str
    group: str
    to: Side
    totals: tuple[int, ...]
    over: bool = False  # the side that took it is now above stability


@fact
class Flipped(Report):
    side: Side
    by: str
    group: str
    ready: bool


@fact
class Investigated(Report):
    """A media group sees the top group."""

    side: Side
    by: str


@fact
class Dropped(Report):
    """What a media group saw is discarded, face up."""

    side: Side
    group: str


@fact
class PutBack(Report):
    side: Side


@fact
class Passed(Report):
    side: Side


@fact
class EventUsed(Report):
    side: Side
    event: str
    scores: tuple[int, ...]


@fact
class CeaseFire(Report):
    totals: tuple[int, ...]
    disorder: tuple[Side, ...]
    token: Side | None
    tie_breaker: str | None = None  # the group that settled a tie


@fact
class AgentRevealed(Report):
    side: Side
    agent: str


@fact
class AgentTerminated(Report):
    side: Side
    agent: str


@fact
class AgentSpared(Report):
    """The Deputy Director returns to headquarters, and a Nobel laureate goes on leave."""

    side: Side
    agent: str


@fact
class AgentRestored(Report):
    side: Side
    agent: str


@fact
class AgendaPending(Report):
    side: Side
    agent: str


@fact
class Claimed(Report):
    side: Side
    objective: str
    how: Literal["token", "disorder", "master_spy", "director"]
    scores: tuple[int, ...]


@fact
class Buried(Report):
    objective: str
