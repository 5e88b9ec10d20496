"""What can happen in a game of Twilight Struggle."""

from typing import Literal

from engine.facts import Report, fact, stored
from engine.influence.board import Side
from engine.influence.reports import (
    Modifiers,
    Throw,
)
from engine.influence.scoring import Standing


@stored("twilight.BidMade")
class BidMade(Report):
    seat: int
    side: Side
    amount: int
    currency: Literal["influence", "vp"]


@stored("twilight.CardsDrafted")
class CardsDrafted(Report):
    side: Side
    cards: tuple[str, ...]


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


@stored("twilight.CardsPeeked")
class CardsPeeked(Report):
    cards: tuple[str, ...]


@stored("twilight.ChinaPassed")
class ChinaPassed(Report):
    side: Side
    face_up: bool
    card: str = "china_card"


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


@stored("twilight.CoupRolled")
class CoupRolled(Report):
    side: Side
    space: str
    roll: int
    ops: int
    modifiers: Modifiers
    defence: int
    margin: int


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
