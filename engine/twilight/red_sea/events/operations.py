"""Events that grant operations (7.3.2), a coup or realignments (6.2.6)."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import ClassVar

from engine.decisions import DONE, Play
from engine.facts import Reason
from engine.influence.board import Side
from engine.influence.questions import ChooseWay
from engine.influence.reasons import LimitReached
from engine.influence.reports import Chose
from engine.twilight.components import US, USSR
from engine.twilight.effects import effect, make_effect
from engine.twilight.events.common import TurnEffect
from engine.twilight.operations import Ops, conduct, stage_coup, targets, why_not_target
from engine.twilight.position import Twilight
from engine.twilight.questions import COUP, REALIGN, RealignTarget
from engine.twilight.registry import event, us_event
from engine.twilight.rolls import realign

AMHARIC = "voice_of_america_in_amharic"
GO_FIRST, GO_SECOND = "go_first", "go_second"


@contextmanager
def _under(game: Twilight, card: str, side: Side) -> Iterator[None]:
    """The card's effect is in force for a moment, unannounced, so that the odds see it too."""
    passing = make_effect(card, side)
    game.effects = [*game.effects, passing]
    yield
    game.effects = [each for each in game.effects if each is not passing]


@us_event("zbig")
def zbig(game: Twilight, side: Side) -> Play:
    with _under(game, "zbig", side):
        yield from stage_coup(Ops(game, side, "zbig", 3))


@effect("zbig")
class Zbig(TurnEffect):
    def lifts_closures(self, operation: str) -> bool:
        return operation == COUP

    def spares_defcon(self, side: Side) -> bool:
        return True


@us_event("usaid")
def usaid(game: Twilight, side: Side) -> Play:
    yield from conduct(Ops(game, side, "usaid", 1))
    if game.stage == "headline" and game.first != side:
        way = yield from game.choose(side, ChooseWay("usaid"), [GO_FIRST, GO_SECOND])
        game.report(Chose(side, way))
        if way == GO_FIRST:
            game.first = side
            game.begin("usaid", side)


@effect("usaid")
class Usaid(TurnEffect):
    """A reminder of who goes first."""


@us_event(AMHARIC)
def voice_of_america_in_amharic(game: Twilight, side: Side) -> Play:
    yield from conduct(Ops(game, side, AMHARIC, 1))
    game.begin(AMHARIC, side)


@effect(AMHARIC)
class VoiceOfAmericaInAmharic(TurnEffect):
    def ops_modifier(self, side: Side, printed: int) -> int:
        return int(side == self.side and printed == 1)


@event("stagflation")
def stagflation(game: Twilight) -> Play:
    shown = game.show(US, game.components.scoring_cards.__contains__)
    game.begin("stagflation", US, *shown)  # even with none, or spectators could tell
    if shown or game.card("stagflation").settings["always_operations"]:
        yield from conduct(Ops(game, USSR, "stagflation", 2), optional=True)


@effect("stagflation")
class Stagflation(TurnEffect):
    """Its detail is the scoring cards shown, one of which must take the next US round."""

    secret_detail: ClassVar[bool] = True

    def compels(self, side: Side, cards: Sequence[str]) -> Sequence[str]:
        return [card for card in self.detail if side == US and card in cards]

    def on_round_taken(self, game: Twilight, side: Side, event: str | None) -> None:
        if side == US:
            game.cancel(self.card)


def _free_realignments(
    game: Twilight, side: Side, card: str, region: str, *, rolls: int, limit: int
) -> Play:
    """A number of rolls that no modifier of operations changes, at most `limit` in a country."""
    ops = Ops(game, side, card, 1, game.board.countries_in(region), free=True)
    tried: list[str] = []

    def why_not(space: str) -> Reason | None:
        spent = tried.count(space) >= limit
        return LimitReached(space, limit) if spent else why_not_target(ops, REALIGN, space)

    def options() -> list[str]:
        return [space for space in targets(ops, REALIGN) if tried.count(space) < limit]

    for left in range(rolls, 0, -1):
        question = RealignTarget(min(left, len(options())) if limit == 1 else left)
        space = yield from game.choose(side, question, options, why_not, optional=True)
        if space == DONE:
            return
        tried.append(space)
        yield from realign(game, side, space)


def _two_favoured_realignments(game: Twilight, side: Side, card: str, region: str) -> Play:
    with _under(game, card, side):
        yield from _free_realignments(game, side, card, region, rolls=2, limit=2)


@us_event("israeli_periphery_doctrine")
def israeli_periphery_doctrine(game: Twilight, side: Side) -> Play:
    yield from _two_favoured_realignments(game, side, "israeli_periphery_doctrine", "africa")


@event("anti_zionist_committee")
def anti_zionist_committee(game: Twilight) -> Play:
    yield from _two_favoured_realignments(game, USSR, "anti_zionist_committee", "middle_east")


@effect("israeli_periphery_doctrine", "anti_zionist_committee")
class FavouredRealignments(TurnEffect):
    def realignment_modifier(self, side: Side) -> int:
        return int(side == self.side)


@event("f5es_delivered")
def f5es_delivered(game: Twilight) -> Play:
    card, rolls = "f5es_delivered", len(game.board.countries_in("africa"))
    yield from _free_realignments(game, USSR, card, "africa", rolls=rolls, limit=1)
    game.begin(card, USSR)
