"""What can happen in a game of Twilight Struggle."""

from typing import Literal

from engine.facts import Report, fact, stored
from engine.influence.board import Side
from engine.influence.scoring import Standing

Modifiers = tuple[tuple[str, int], ...]  # each with its source: a card, a space or a rule


@stored("twilight.BidMade")
class BidMade(Report):
    seat: int
    side: Side
    amount: int
    currency: Literal["influence", "vp"]


@stored("twilight.SidesSettled")
class SidesSettled(Report):
    sides: tuple[Side, ...]  # by seat


@stored("twilight.CardsDrafted")
class CardsDrafted(Report):
    side: Side
    cards: tuple[str, ...]


@stored("twilight.TurnBegan")
class TurnBegan(Report):
    turn: int


@stored("twilight.EraBegan")
class EraBegan(Report):
    era: str


@stored("twilight.HeadlineChosen")
class HeadlineChosen(Report):
    """The card is None for those who may not see it yet."""

    side: Side
    card: str | None


@stored("twilight.Headlined")
class Headlined(Report):
    side: Side
    card: str


@stored("twilight.HeadlineCancelled")
class HeadlineCancelled(Report):
    side: Side
    card: str


@stored("twilight.RoundTaken")
class RoundTaken(Report):
    """Opens the reports of an action round, once its player has committed to something."""

    side: Side
    turn: int
    round: int


@stored("twilight.Passed")
class Passed(Report):
    side: Side


@stored("twilight.CardPlayed")
class CardPlayed(Report):
    side: Side
    card: str
    use: str


@stored("twilight.OperationsBegan")
class OperationsBegan(Report):
    side: Side
    use: str
    ops: int  # before any regional bonus


@stored("twilight.EventFired")
class EventFired(Report):
    side: Side
    card: str


@stored("twilight.EventFailed")
class EventFailed(Report):
    card: str


@stored("twilight.EffectBegan")
class EffectBegan(Report):
    card: str
    side: Side


@stored("twilight.EffectEnded")
class EffectEnded(Report):
    card: str


@stored("twilight.Chose")
class Chose(Report):
    """A side's answer to an event, where that alone changes nothing on the board."""

    side: Side
    option: str


@stored("twilight.CardTaken")
class CardTaken(Report):
    side: Side
    card: str


@stored("twilight.CardsPeeked")
class CardsPeeked(Report):
    cards: tuple[str, ...]


@stored("twilight.ChinaPassed")
class ChinaPassed(Report):
    side: Side
    face_up: bool
    card: str = "china_card"


@stored("twilight.Scored")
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


@stored("twilight.RegionScored")
class RegionScored(Report):
    region: str
    standings: tuple[Standing, ...]
    bonuses: tuple[Bonus, ...] = ()
    won_by: Side | None = None  # on a condition other than control

    def vp(self, side: Side) -> int:
        return sum(each.vp for each in self.standings if each.side == side) + sum(
            each.vp for each in self.bonuses if each.side == side
        )


@stored("twilight.FinalScoringBegan")
class FinalScoringBegan(Report):
    pass


@stored("twilight.DefconMoved")
class DefconMoved(Report):
    old: int
    new: int


@stored("twilight.MilitaryOpsMoved")
class MilitaryOpsMoved(Report):
    side: Side
    total: int


@stored("twilight.MilitaryOpsChecked")
class MilitaryOpsChecked(Report):
    required: int
    done: dict[Side, int]


@stored("twilight.HeldCardsChecked")
class HeldCardsChecked(Report):
    """Neither side holds a scoring card."""


@stored("twilight.ScoringCardHeld")
class ScoringCardHeld(Report):
    side: Side
    card: str


@stored("twilight.CoupRolled")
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


@stored("twilight.RealignmentRolled")
class RealignmentRolled(Report):
    space: str
    throws: tuple[Throw, Throw]  # the acting side's first


@stored("twilight.ContestRolled")
class ContestRolled(Report):
    card: str
    throws: tuple[Throw, Throw]


@stored("twilight.WarRolled")
class WarRolled(Report):
    space: str
    throw: Throw
    needed: int


@stored("twilight.SpaceRolled")
class SpaceRolled(Report):
    side: Side
    roll: int
    max_roll: int


@stored("twilight.SpaceAdvanced")
class SpaceAdvanced(Report):
    side: Side
    box: int


@stored("twilight.TrapRolled")
class TrapRolled(Report):
    side: Side
    card: str
    roll: int
    escaped: bool
