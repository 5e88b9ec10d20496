"""Odds, and what is sure to follow an option. Each is for one roll, and says what may alter it."""

from dataclasses import replace
from itertools import product

from engine.decisions import Decision
from engine.facts import Fact, Odds, fact
from engine.influence.aids import EventWillFire
from engine.influence.board import Side
from engine.influence.questions import ChooseWay, UseCard
from engine.turmoil import navy
from engine.turmoil.cardplay import why_no_event
from engine.turmoil.checks import check_modifiers, check_result
from engine.turmoil.components import ENEMY, EUROPE, MAX_TENSION
from engine.turmoil.dice import FACES, total
from engine.turmoil.mobilization import PLANS
from engine.turmoil.operations import ON_THE_MAP
from engine.turmoil.ops import card_value
from engine.turmoil.position import Turmoil
from engine.turmoil.questions import (
    BOTH,
    EVENT,
    NAVAL,
    PAY,
    CallEvent,
    CalmCrisis,
    CheckTarget,
    LateMobilization,
    NavalRound,
    PickMobilization,
    PickStability,
    PlayCard,
    RevealStability,
    SeizeOrOps,
    UseFirst,
    UseOps,
)
from engine.turmoil.registry import EVENTS, Stakes
from engine.turmoil.stability import STABILITY
from engine.turmoil.tension import shifted, spared, tension_cap, war_faces, war_status
from engine.turmoil.war import war_modifiers


@fact
class CheckOdds(Odds):
    """`wins`: the rolls that remove at least 1 enemy SP."""

    side: Side
    space: str
    ops: int
    clears: int  # the rolls that remove them all
    takes_control: int  # the rolls after which the side controls the space
    reroll: bool = False  # the König box may roll the die again


@fact
class NavalOdds(Odds):
    """`wins`: the rolls that enter `box`."""

    side: Side
    box: int
    ops: int
    reroll: bool = False


@fact
class CrisisOdds(Odds):
    """`wins`: the rolls that start the Great War, with the Tension as it will be by then."""

    tension: int
    war_status: int
    reroll: bool = False
    may_calm: bool = False  # Jean Jaurès may yet lower the Tension


@fact
class WarOdds(Odds):
    """`wins`: the pairs of dice with which `side` would win the Great War's roll."""

    side: Side
    modifier: int
    ties: int


@fact
class NoEffectNow(Fact):
    """The card's condition does not hold at present. It may still be chosen."""

    card: str


def check_odds(
    game: Turmoil, side: Side, space: str, ops: int, *, unopposed: bool = False
) -> CheckOdds:
    stability = game.stability(space)
    modifier = total(check_modifiers(game, side, space, ops, unopposed=unopposed))
    margins = [max(0, roll + modifier - 2 * stability) for roll in FACES]
    results = [check_result(game, side, space, margin) for margin in margins]
    return CheckOdds(
        wins=sum(margin > 0 for margin in margins),
        cases=len(FACES),
        side=side,
        space=space,
        ops=ops,
        clears=sum(theirs == 0 for _, theirs in results),
        takes_control=sum(own - theirs >= stability for own, theirs in results),
    )


def naval_odds(game: Turmoil, side: Side, ops: int, card: str | None) -> NavalOdds:
    box = game.navy[side] + 1
    modifier = total(navy.attempt_modifiers(game, side, ops, card))
    wins = sum(roll + modifier >= EUROPE.naval_race[box].needs for roll in FACES)
    return NavalOdds(0 if navy.doomed_by(game, side) else wins, len(FACES), side, box, ops)


def crisis_odds(game: Turmoil, tension: int) -> CrisisOdds:
    faces = war_faces(game, tension)
    may_calm = faces > 0 and any(effect.card == "jean_jaures" for effect in game.effects)
    return CrisisOdds(faces, len(FACES), tension, war_status(game), may_calm=may_calm)


def in_round_of(game: Turmoil, side: Side, foretold: Fact) -> Fact:
    """Mark odds that the König box could alter in this side's action round."""
    if isinstance(foretold, CheckOdds | NavalOdds | CrisisOdds) and foretold.wins:
        return replace(foretold, reroll=game.may_use(side, "reroll"))
    return foretold


def war_odds(game: Turmoil, side: Side) -> WarOdds:
    own, theirs = (total(war_modifiers(game, each)) for each in (side, ENEMY[side]))
    margins = [mine + own - other - theirs for mine, other in product(FACES, FACES)]
    return WarOdds(sum(margin > 0 for margin in margins), len(margins), side, own, margins.count(0))


def tension_after(game: Turmoil, stakes: Stakes) -> tuple[int, int]:
    """The Tension once an event has moved it, and the VP that this gains the event's side."""
    cap = MAX_TENSION if stakes.lifts_cap else tension_cap(game)
    return shifted(game.tension, stakes.tension, cap)


def _crisis(game: Turmoil, card: str, stakes: Stakes | None) -> list[Fact]:
    if stakes is None or not stakes.crisis or spared(game, card):
        return []
    return [crisis_odds(game, tension_after(game, stakes)[0])]


def _event(game: Turmoil, side: Side, card: str) -> list[Fact]:
    if why_no_event(game, side, card) is not None:
        return [NoEffectNow(card)]
    return _crisis(game, card, EVENTS[card].stakes)


def _stability(game: Turmoil, side: Side, region: str, card: str) -> list[Fact]:
    if not STABILITY[card].when(game, side, region):
        return [NoEffectNow(card)]
    tension, _ = tension_after(game, Stakes(tension=STABILITY[card].tension))
    differs = war_faces(game, tension) != war_faces(game, game.tension)
    return [crisis_odds(game, tension)] if differs else []


def outlook(game: Turmoil, decision: Decision, option: str) -> list[Fact]:
    return [in_round_of(game, game.phasing, each) for each in _foretell(game, decision, option)]


def _foretell(game: Turmoil, decision: Decision, option: str) -> list[Fact]:
    side = game.side_of(decision.seat)
    assert side is not None
    match decision.question:
        case PlayCard() if option in game.scoring_cards(side) and war_faces(game, game.tension):
            return _event(game, side, option)
        case CheckTarget() as asked if option in game.board.spaces:
            there = asked.bonus_region in game.board.spaces[option].regions
            ops = asked.ops + asked.bonus * there
            return [check_odds(game, side, option, ops, unopposed=asked.unopposed)]
        case UseCard(card=card, ops=ops) | UseOps(card=card, ops=ops) if option == NAVAL:
            return [naval_odds(game, side, ops, card)]
        case SeizeOrOps(ops=ops) if option == NAVAL:
            return [naval_odds(game, side, ops, "legacy_of_1848")]
        case NavalRound() if option in EUROPE.cards:
            return [naval_odds(game, side, card_value(game, side, option), option)]
        case UseCard(card=card, enemy_event=True) if option in ON_THE_MAP:
            possible = why_no_event(game, side, card) is None
            return [EventWillFire(card, possible), *(_event(game, side, card) if possible else [])]
        case UseCard(card=card) | UseFirst(card=card) if option in (EVENT, BOTH):
            return _event(game, side, card)
        case CallEvent() | SeizeOrOps() if option in EUROPE.cards:
            return _event(game, side, option)
        case ChooseWay(card=card):
            return _crisis(game, card, EVENTS[card].ways[option])
        case CalmCrisis():
            return [replace(crisis_odds(game, game.tension - (option == PAY)), may_calm=False)]
        case PickStability(region=region) | RevealStability(region=region) if option in STABILITY:
            return _stability(game, side, region, option)
        case PickMobilization() | LateMobilization() if option in PLANS:
            return [] if PLANS[option].when(game, side) else [NoEffectNow(option)]
    return []
