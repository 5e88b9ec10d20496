"""What can happen in a game of Europe in Turmoil.

It also reports the shared InfluenceChanged, Reshuffled, Discarded, CardsShown and CardsDrawn.
"""

from typing import Literal

from engine.facts import Report, stored
from engine.influence.board import Side
from engine.influence.reports import (
    Throw,
)
from engine.influence.scoring import Standing
from engine.turmoil.components import Nation

Ending = Literal[
    "vp",  # a lead of 20
    "germany_control",  # the Liberal has Control of Germany when it is scored
    "held_scoring_card",  # a draw if both hold one
    "final_scoring",  # after turn 10; a draw at 0
    "great_war",  # the leader after the war's scoring, or at 0 the winner of the war
    "both_lose",  # 0 VP after a war that nobody won
]


# A modifier's source is a card, a space, a box, a war marker, or one of "ops", "own_event",
# "plus_one" (the navy's marker), "naval_round", "tension", "war_status", "era", "navy_ahead" and
# "minor_power" (Italy or Constantinople).

Purpose = Literal["check", "naval", "crisis", "event"]


@stored("turmoil.EventCancelled")
class EventCancelled(Report):
    """`side` plays this enemy card with Eight Nation Alliance, for its ops alone."""

    side: Side
    card: str


@stored("turmoil.MapChanged")
class MapChanged(Report):
    """Norway opens, the French Church goes, Bosnia joins Austria-Hungary too, Belgium becomes an
    Annex space or Paris a Monarch space."""

    space: str


@stored("turmoil.BlackHandPlaced")
class BlackHandPlaced(Report):
    space: str


@stored("turmoil.TensionMoved")
class TensionMoved(Report):
    old: int
    new: int


@stored("turmoil.MarkerPlaced")
class MarkerPlaced(Report):
    marker: str
    replaces: str | None
    war_status: int  # the track's modifier to a crisis roll, now


@stored("turmoil.MarkerRemoved")
class MarkerRemoved(Report):
    marker: str


@stored("turmoil.DieShown")
class DieShown(Report):
    """A die that the holder of the König box may roll again. The final roll is reported after."""

    purpose: Purpose
    throw: Throw


@stored("turmoil.CheckRolled")
class CheckRolled(Report):
    space: str
    throw: Throw
    defence: int  # twice the stability
    margin: int  # SP shifted, at most; 0 is a failure


@stored("turmoil.NavalRolled")
class NavalRolled(Report):
    throw: Throw
    needed: int
    success: bool  # a failure turns the marker to +1
    doomed_by: str | None  # "pre_dreadnought" or "von_bethmann_hollweg": it fails on any total


@stored("turmoil.NavyMoved")
class NavyMoved(Report):
    side: Side
    old: int
    box: int


@stored("turmoil.AttemptsForced")
class AttemptsForced(Report):
    """Two-power Standard: the Liberal's next action rounds are naval attempts."""

    count: int


@stored("turmoil.CrisisRolled")
class CrisisRolled(Report):
    throw: Throw
    war: bool  # on 7 or more


@stored("turmoil.EventRolled")
class EventRolled(Report):
    """Tsarist Repression and Rosa Luxemburg have one throw; Yugoslavia has one for each side."""

    card: str
    throws: tuple[Throw, ...]


@stored("turmoil.StabilityPicked")
class StabilityPicked(Report):
    """Told twice: with the cards to their owner, and without them to everybody."""

    side: Side
    cards: tuple[str, ...]


@stored("turmoil.StabilityPlayed")
class StabilityPlayed(Report):
    side: Side
    card: str
    effective: bool  # its condition is met


@stored("turmoil.StabilityDisabled")
class StabilityDisabled(Report):
    side: Side  # its owner
    card: str


@stored("turmoil.StabilityRefreshed")
class StabilityRefreshed(Report):
    """All ten of the side's stability cards are available again."""

    side: Side


@stored("turmoil.ScoringCalledOff")
class ScoringCalledOff(Report):
    """Popular Uproar: the Authoritarian takes the card back, and gets an extra action round."""

    card: str


@stored("turmoil.RegionScored")
class RegionScored(Report):
    """In a standing, `bordering` counts the controlled independent spaces beside the region."""

    region: str
    standings: tuple[Standing, ...]

    def vp(self, side: Side) -> int:
        return next(each.vp for each in self.standings if each.side == side)


@stored("turmoil.WarBegan")
class WarBegan(Report):
    powers: dict[Nation, Side]  # the Authoritarian's are the Central Powers


@stored("turmoil.WarRolled")
class WarRolled(Report):
    throws: tuple[Throw, ...]  # one for each side
    winner: Side | None  # on a tie both lose


@stored("turmoil.LossesRolled")
class LossesRolled(Report):
    """The side removes this many of its own SP from the region and the independents beside it."""

    side: Side
    region: str
    roll: int


@stored("turmoil.SpoilsRolled")
class SpoilsRolled(Report):
    """The war's winner has this many ops to place in the region and the independents beside it."""

    side: Side
    region: str
    roll: int


@stored("turmoil.MobilizationPicked")
class MobilizationPicked(Report):
    """Told twice: with the cards to their owner, and without them to everybody."""

    side: Side
    cards: tuple[str, ...]


@stored("turmoil.MobilizationShown")
class MobilizationShown(Report):
    side: Side
    cards: tuple[str, ...]


@stored("turmoil.Mobilized")
class Mobilized(Report):
    """A mobilization card's turn has come. It does nothing if `effective` is false."""

    side: Side
    card: str
    effective: bool
    cancelled_by: str | None = None  # otherwise an ineffective card's condition is not met


@stored("turmoil.NationJoined")
class NationJoined(Report):
    nation: Nation
    side: Side
