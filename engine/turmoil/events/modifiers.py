"""Events that change or grant operations, or take a stability card away."""

from functools import partial

from engine.decisions import Play
from engine.influence.board import Side
from engine.turmoil.components import AUTHORITARIAN, EUROPE, LIBERAL
from engine.turmoil.effects import TurnEffect, effect
from engine.turmoil.operations import conduct
from engine.turmoil.ops import Ops
from engine.turmoil.position import Turmoil
from engine.turmoil.questions import DisableStability
from engine.turmoil.registry import event, neutral_event
from engine.turmoil.reports import StabilityDisabled
from engine.turmoil.stability import available, refresh_if_low, why_unavailable


@neutral_event("stymied")
def stymied(game: Turmoil, side: Side) -> None:
    game.begin("stymied", side)


@effect("stymied")
class Stymied(TurnEffect):
    def ops_modifier(self, side: Side, card: str) -> int:
        return 0 if side == self.side else -1


@event("absolutism")
def absolutism(game: Turmoil) -> None:
    game.begin("absolutism", AUTHORITARIAN)


@event("march_of_history")
def march_of_history(game: Turmoil) -> None:
    game.begin("march_of_history", LIBERAL)


@effect("absolutism", "march_of_history")
class OneOpMore(TurnEffect):
    def ops_modifier(self, side: Side, card: str) -> int:
        return 1 if side == self.side and card != self.card else 0


@event("viscount_grey")
def viscount_grey(game: Turmoil) -> Play:
    points = 4 if EUROPE.era(game.turn).name == "georgian" else 3
    yield from conduct(Ops(game, LIBERAL, "viscount_grey", points, unopposed=True))


@event("third_department_okhrana")
def third_department_okhrana(game: Turmoil) -> Play:
    cards, why_not = available(game, LIBERAL), partial(why_unavailable, LIBERAL)
    card = yield from game.choose(AUTHORITARIAN, DisableStability(), cards, why_not)
    game.spent.append(card)
    game.report(StabilityDisabled(LIBERAL, card))
    refresh_if_low(game)
