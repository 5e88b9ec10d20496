"""Exact odds, and what is sure to follow an option."""

from functools import lru_cache
from itertools import product

from engine.decisions import Decision
from engine.facts import Fact, Odds, fact
from engine.influence.aids import EventWillFire
from engine.influence.board import Side
from engine.influence.questions import UseCard
from engine.twilight import rolls
from engine.twilight.cardplay import why_no_event
from engine.twilight.components import ENEMY
from engine.twilight.operations import value_in
from engine.twilight.position import Twilight
from engine.twilight.questions import (
    EVENT,
    OPERATIONS,
    SPACE,
    CoupTarget,
    RealignTarget,
    UseOps,
    WarTarget,
)
from engine.twilight.space_race import next_box

FACES = range(1, 7)


@fact
class CoupOdds(Odds):
    side: Side
    space: str
    ops: int
    takes_control: int  # the rolls after which the side controls the space
    degrades_defcon: bool


@fact
class RealignmentOdds(Odds):
    side: Side
    space: str
    clears: int  # the rolls that remove all enemy influence
    backfires: int  # the rolls that remove the side's own


@fact
class WarOdds(Odds):
    side: Side
    card: str
    space: str


@fact
class SpaceOdds(Odds):
    side: Side
    ops: int


def coup_odds(game: Twilight, side: Side, space: str, ops: int) -> CoupOdds:
    before_die = rolls.coup_margin(game, side, space, ops, 0)
    margins = [max(0, before_die + roll) for roll in FACES]
    short = game.stability(space) + game.count(ENEMY[side], space) - game.count(side, space)
    return CoupOdds(
        wins=sum(margin > 0 for margin in margins),
        cases=len(margins),
        side=side,
        space=space,
        ops=ops,
        takes_control=sum(margin >= short for margin in margins),
        degrades_defcon=rolls.coup_degrades_defcon(game, side, space),
    )


@lru_cache(maxsize=64)
def _rolls_ahead(by: int) -> int:
    """The rolls of two dice in which the first leads by this much or more."""
    return sum(first - second >= by for first, second in product(FACES, FACES))


def realignment_odds(game: Twilight, side: Side, space: str) -> RealignmentOdds:
    own, theirs = (
        rolls.total(rolls.realignment_modifiers(game, each, space)) for each in (side, ENEMY[side])
    )
    lead = own - theirs
    exposed = game.count(side, space) > 0 and not rolls.realigner_is_safe(game)
    return RealignmentOdds(
        wins=_rolls_ahead(1 - lead),
        cases=len(FACES) ** 2,
        side=side,
        space=space,
        clears=_rolls_ahead(game.count(ENEMY[side], space) - lead),
        backfires=_rolls_ahead(1 + lead) if exposed else 0,
    )


def war_odds(game: Twilight, side: Side, card: str, space: str) -> WarOdds:
    modifier = rolls.total(rolls.war_modifiers(game, side, card, space))
    wins = sum(roll + modifier >= rolls.war_of(game, card).wins_on for roll in FACES)
    return WarOdds(wins, len(FACES), side, card, space)


def space_odds(game: Twilight, side: Side) -> list[Fact]:
    box = next_box(game, side)
    return [] if box is None else [SpaceOdds(box.max_roll, len(FACES), side, box.ops)]


def outlook(game: Twilight, decision: Decision, option: str) -> list[Fact]:
    side = game.side_of(decision.seat)
    if side is None:
        return []
    on_map = option in game.board.spaces
    match decision.question:
        case CoupTarget(ops=printed, bonus_regions=bonuses) if on_map:
            odds = coup_odds(game, side, option, value_in(game, side, printed, bonuses, option))
            hazard = rolls.coup_hazard(game, side, option, side)
            return [odds] if hazard is None else [odds, hazard]
        case RealignTarget() if on_map:
            return [realignment_odds(game, side, option)]
        case WarTarget(card=card) if on_map:
            return [war_odds(game, side, card, option)]
        case UseCard() | UseOps() if option == SPACE:
            return space_odds(game, side)
        case UseCard(card=card, enemy_event=True) if option in OPERATIONS:
            return [EventWillFire(card, why_no_event(game, side, card) is None)]
        case UseCard(card=card) if option == EVENT and why_no_event(game, side, card) is None:
            printed_card = game.card(card)
            if printed_card.war is not None and len(printed_card.war.targets) == 1:
                attacker = printed_card.side or side
                return [war_odds(game, attacker, card, printed_card.war.targets[0])]
    return []
