"""Why the rules of CIA vs KGB refuse a choice."""

from engine.cia_kgb.components import Side, Timing
from engine.facts import Reason, fact


@fact
class MustRecruit(Reason):
    pass


@fact
class PopulationReached(Reason):
    side: Side
    population: int


@fact
class DeckEmpty(Reason):
    pass


@fact
class NotYours(Reason):
    card: str


@fact
class NotInPlay(Reason):
    group: str


@fact
class AlreadyMobilized(Reason):
    group: str


@fact
class NothingToActOn(Reason):
    card: str


@fact
class TargetsItself(Reason):
    pass


@fact
class EconomicTarget(Reason):
    pass


@fact
class GiftTooLarge(Reason):
    total: int
    stability: int


@fact
class WrongPhase(Reason):
    event: str
    timing: Timing


@fact
class AgentOnLeave(Reason):
    agent: str


@fact
class AgentGone(Reason):
    agent: str


@fact
class NeverOnLeave(Reason):
    pass


@fact
class NoStruggle(Reason):
    pass
