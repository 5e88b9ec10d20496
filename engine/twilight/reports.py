"""What can happen in a game of Twilight Struggle."""

from typing import Literal

from engine.facts import Report, fact
from engine.influence.board import Side
from engine.influence.scoring import Standing

Modifiers = tuple[tuple[str, int], ...]  # each with its source: a card, a space or a rule


@fact
class BidMade(Report):
    seat: int
    side: Side
    amount: int
    currency: Literal["influence", "vp"]


@fact
class SidesSettled(Report):
    sides: tuple[Side, ...]  # by seat


@fact
class CardsDrafted(Report):
    side: Side
    cards: tuple[str, ...]


@fact
class TurnBegan(Report):
    turn: int


@fact
class EraBegan(Report):
    era: str


@fact
class HeadlineChosen(Report):
    """The card is None for those who may not see it yet."""

    side: Side
    card: str | None


@fact
class Headlined(Report):
    side: Side
    card: str


@fact
class HeadlineCancelled(Report):
    side: Side
    card: str


@fact
class RoundTaken(Report):
    """Opens the reports of an action round, once its player has committed to something."""

    side: Side
    turn: int
    round: int


@fact
class Passed(Report):
    side: Side


@fact
class CardPlayed(Report):
    side: Side
    card: str
    use: str


@fact
class OperationsBegan(Report):
    side: Side
    use: str
    ops: int  # before any regional bonus


@fact
class EventFired(Report):
    side: Side
    card: str


@fact
class EventFailed(Report):
    card: str


@fact
class EffectBegan(Report):
    card: str
    side: Side


@fact
class EffectEnded(Report):
    card: str


@fact
class Chose(Report):
    """A side's answer to an event, where that alone changes nothing on the board."""

    side: Side
    option: str


@fact
class CardTaken(Report):
    side: Side
    card: str


@fact
class CardsPeeked(Report):
    cards: tuple[str, ...]


@fact
class ChinaPassed(Report):
    side: Side
    face_up: bool
    card: str = "china_card"


@fact
class Scored(Report):
    """`side` gains `amount`, which leaves the marker at `vp`. Positive is the US."""

    side: Side
    amount: int
    vp: int
    source: str  # a card, a region, "space_race", "military_ops" or "bid"


@fact
class Bonus:
    side: Side
    vp: int
    source: str  # a card or a rule


@fact
class RegionScored(Report):
    region: str
    standings: tuple[Standing, ...]
    bonuses: tuple[Bonus, ...] = ()
    won_by: Side | None = None  # on a condition other than control

    def vp(self, side: Side) -> int:
        return sum(each.vp for each in self.standings if each.side == side) + sum(
            each.vp for each in self.bonuses if each.side == side
        )


@fact
class FinalScoringBegan(Report):
    pass


@fact
class DefconMoved(Report):
    old: int
    new: int


@fact
class MilitaryOpsMoved(Report):
    side: Side
    total: int


@fact
class MilitaryOpsChecked(Report):
    required: int
    done: dict[Side, int]


@fact
class HeldCardsChecked(Report):
    """Neither side holds a scoring card."""


@fact
class ScoringCardHeld(Report):
    side: Side
    card: str


@fact
class CoupRolled(Report):
    side: Side
    space: str
    roll: int
    ops: int
    modifiers: Modifiers
    defence: int
    margin: int


@fact
class Throw:
    side: Side
    roll: int
    modifiers: Modifiers

    @property
    def total(self) -> int:
        return self.roll + sum(value for _, value in self.modifiers)


@fact
class RealignmentRolled(Report):
    space: str
    throws: tuple[Throw, Throw]  # the acting side's first


@fact
class ContestRolled(Report):
    card: str
    throws: tuple[Throw, Throw]


@fact
class WarRolled(Report):
    space: str
    throw: Throw
    needed: int


@fact
class SpaceRolled(Report):
    side: Side
    roll: int
    max_roll: int


@fact
class SpaceAdvanced(Report):
    side: Side
    box: int


@fact
class TrapRolled(Report):
    side: Side
    card: str
    roll: int
    escaped: bool
