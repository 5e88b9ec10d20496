"""Events that change what cards are worth, how the dice fall or who acts when."""

from collections.abc import Sequence
from typing import ClassVar

from engine.decisions import Flow, Play
from engine.influence.board import Side
from engine.influence.verbs import place
from engine.twilight.components import ENEMY, US, USSR
from engine.twilight.effects import Effect, effect
from engine.twilight.events.common import TurnEffect, cancel_headline
from engine.twilight.position import Twilight
from engine.twilight.red_sea.components import SEA_LANES
from engine.twilight.red_sea.facts import DieFixed, FixDie
from engine.twilight.registry import event, us_event

DIRECTIVE = "presidential_directive_30"
ROLL = "roll"
BITING = "biting"


@us_event("albano_stalinist_economics")
def albano_stalinist_economics(game: Twilight, side: Side) -> None:
    game.begin("albano_stalinist_economics", ENEMY[side])


@effect("albano_stalinist_economics")
class AlbanoStalinistEconomics(TurnEffect):
    def penalty_region(self, side: Side) -> str | None:
        return "africa" if side == self.side else None


def _end_directive(game: Twilight) -> None:
    """No event can make a side hold a scoring card (10.1.5), so a round that one needs stays."""
    game.referee.reveal()
    if not 0 < game.rounds_ahead(USSR) <= len(game.scoring_cards(USSR)):
        game.cancel(DIRECTIVE)


@us_event("afghanistan_invaded")
def afghanistan_invaded(game: Twilight, side: Side) -> None:
    if game.active(DIRECTIVE):
        _end_directive(game)
    game.effects = [
        each for each in game.effects if each.card != "afghanistan_invaded" or each.detail
    ]
    game.begin("afghanistan_invaded", ENEMY[side], BITING)


@effect("afghanistan_invaded")
class AfghanistanInvaded(Effect):
    """It bars Presidential Directive 30 for good, but bites only until the end of the turn."""

    def ops_modifier(self, side: Side, printed: int) -> int:
        return -1 if side == self.side and self.detail else 0

    def at_turn_end(self, game: Twilight) -> None:
        game.amend(self)


@event("t62s_and_kalashnikovs")
def t62s_and_kalashnikovs(game: Twilight) -> None:
    game.begin("t62s_and_kalashnikovs", USSR)


@effect("t62s_and_kalashnikovs")
class T62s(TurnEffect):
    ops_ceiling: ClassVar[int] = 3

    def ops_modifier(self, side: Side, printed: int) -> int:
        return int(side == USSR)


@event("nasserism")
def nasserism(game: Twilight) -> None:
    game.begin("nasserism", USSR)


@effect("nasserism")
class Nasserism(TurnEffect):
    def coup_modifier(self, game: Twilight, side: Side, space: str) -> int:
        return int(side == USSR)


@us_event("carter_doctrine")
def carter_doctrine(game: Twilight, side: Side) -> None:
    game.begin("carter_doctrine", side)


@effect("carter_doctrine")
class CarterDoctrine(TurnEffect):
    """Its side is asked before each roll, until it fixes a die."""

    def fixes_dice(
        self, game: Twilight, purpose: str, sides: Sequence[Side], space: str | None
    ) -> Flow[dict[Side, int]] | None:
        reaches_enemy = game.card(self.card).settings["enemy_dice"]
        ways = {
            f"{'own' if side == self.side else 'enemy'}_{face}": (side, face)
            for side in sides
            for face in (1, 6)
            if reaches_enemy or side == self.side
        }
        question = FixDie(self.card, purpose, tuple(sides), space)
        return self._offer(game, question, ways) if ways else None

    def _offer(
        self, game: Twilight, question: FixDie, ways: dict[str, tuple[Side, int]]
    ) -> Flow[dict[Side, int]]:
        way = yield from game.choose(self.side, question, [ROLL, *ways])
        if way == ROLL:
            return {}
        game.report(DieFixed(*ways[way]))
        game.cancel(self.card)
        return dict([ways[way]])


@event(DIRECTIVE)
def presidential_directive_30(game: Twilight) -> Play:
    lanes = [SEA_LANES] * game.card(DIRECTIVE).settings["sea_lanes"]
    yield from place(game, USSR, DIRECTIVE, [*game.board.countries, *lanes], optional=True)
    game.begin(DIRECTIVE, USSR)


@effect(DIRECTIVE)
class PresidentialDirective30(TurnEffect):
    def rounds(self, game: Twilight, side: Side) -> int:
        return 8 if side == USSR else 0


@event("us_presidential_elections")
def us_presidential_elections(game: Twilight) -> None:
    if game.phasing == USSR:
        cancel_headline(game, US)
