"""What a game of CIA vs KGB tells. Pairs of totals and of scores are in the order of SIDES."""

from typing import Literal

from engine.cia_kgb.components import Side
from engine.facts import Report, stored

Pile = Literal["groups", "objectives"]


@stored("cia_kgb.SidesSettled")
class SidesSettled(Report):
    sides: tuple[Side, ...]  # by seat


@stored("cia_kgb.Briefed")
class Briefed(Report):
    turn: int
    objective: str
    balance: Side


@stored("cia_kgb.Looked")
class Looked(Report):
    """A side sees the top of a deck. It alone is sent `Saw`."""

    side: Side
    pile: Pile


@stored("cia_kgb.Saw")
class Saw(Report):
    cards: tuple[str, ...]


@stored("cia_kgb.Arranged")
class Arranged(Report):
    """For the side that chose the order."""

    cards: tuple[str, ...]


@stored("cia_kgb.AgentSent")
class AgentSent(Report):
    side: Side


@stored("cia_kgb.AgentNamed")
class AgentNamed(Report):
    """For the side that sent it."""

    agent: str


@stored("cia_kgb.AgentExposed")
class AgentExposed(Report):
    """A side's Agent X is shown to its opponent, who alone is sent `AgentSeen`."""

    side: Side


@stored("cia_kgb.AgentSeen")
class AgentSeen(Report):
    side: Side
    agent: str


@stored("cia_kgb.AgentSidelined")
class AgentSidelined(Report):
    """The enemy's Double Agent puts it on leave."""

    side: Side
    agent: str


@stored("cia_kgb.LookDemanded")
class LookDemanded(Report):
    side: Side


@stored("cia_kgb.StruggleBegan")
class StruggleBegan(Report):
    first: Side


@stored("cia_kgb.Recruited")
class Recruited(Report):
    side: Side
    group: str
    totals: tuple[int, ...]
    over: bool  # the side is now above stability


@stored("cia_kgb.Destroyed")
class Destroyed(Report):
    side: Side
    by: str  # a military group, or Nuclear Escalation
    group: str
    holder: Side
    totals: tuple[int, ...]


@stored("cia_kgb.Moved")
class Moved(Report):
    side: Side
    by: str
    group: str
    to: Side
    totals: tuple[int, ...]
    over: bool = False  # the side that took it is now above stability


@stored("cia_kgb.Flipped")
class Flipped(Report):
    side: Side
    by: str
    group: str
    ready: bool


@stored("cia_kgb.Investigated")
class Investigated(Report):
    """A media group sees the top group."""

    side: Side
    by: str


@stored("cia_kgb.Dropped")
class Dropped(Report):
    """What a media group saw is discarded, face up."""

    side: Side
    group: str


@stored("cia_kgb.PutBack")
class PutBack(Report):
    side: Side


@stored("cia_kgb.Passed")
class Passed(Report):
    side: Side


@stored("cia_kgb.EventUsed")
class EventUsed(Report):
    side: Side
    event: str
    scores: tuple[int, ...]


@stored("cia_kgb.CeaseFire")
class CeaseFire(Report):
    totals: tuple[int, ...]
    disorder: tuple[Side, ...]
    token: Side | None
    tie_breaker: str | None = None  # the group that settled a tie


@stored("cia_kgb.AgentRevealed")
class AgentRevealed(Report):
    side: Side
    agent: str


@stored("cia_kgb.AgentTerminated")
class AgentTerminated(Report):
    side: Side
    agent: str


@stored("cia_kgb.AgentSpared")
class AgentSpared(Report):
    """The Deputy Director returns to headquarters, and a Nobel laureate goes on leave."""

    side: Side
    agent: str


@stored("cia_kgb.AgentRestored")
class AgentRestored(Report):
    side: Side
    agent: str


@stored("cia_kgb.AgendaPending")
class AgendaPending(Report):
    side: Side
    agent: str


@stored("cia_kgb.Claimed")
class Claimed(Report):
    side: Side
    objective: str
    how: Literal["token", "disorder", "master_spy", "director"]
    scores: tuple[int, ...]


@stored("cia_kgb.Buried")
class Buried(Report):
    objective: str
