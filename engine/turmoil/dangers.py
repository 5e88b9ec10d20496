"""The options that lose the game on the spot, or may. They stay legal; the player is warned."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Literal

from engine.decisions import DONE, Decision
from engine.facts import Danger, Question, fact
from engine.influence.board import Side
from engine.influence.questions import ChooseWay, UseCard
from engine.influence.reasons import ConditionUnmet
from engine.turmoil.action_round import scoring_due
from engine.turmoil.cardplay import ALLIANCE, USES, is_enemy_card, why_no_event, why_not_card_use
from engine.turmoil.components import AUTHORITARIAN, ENEMY, EUROPE, LIBERAL, WAR_AT
from engine.turmoil.navy import near_exchange, reward
from engine.turmoil.odds import tension_after
from engine.turmoil.operations import ON_THE_MAP
from engine.turmoil.position import Turmoil
from engine.turmoil.questions import (
    BOTH,
    EVENT,
    KEEP,
    NAVAL,
    PAY,
    PLACE,
    CallEvent,
    CalmCrisis,
    DiscardCard,
    PickStability,
    PlayCard,
    RollAgain,
    SeizeOrOps,
)
from engine.turmoil.registry import EVENTS, Stakes
from engine.turmoil.scoring import liberal_gain, tally, wins_outright
from engine.turmoil.stability import STABILITY, available
from engine.turmoil.tension import spared, war_faces


@fact
class Peril(Danger):
    """How the game could end at once.

    "great_war": a crisis roll may start it. It is never certain, since either side may win it.
    "vp": the opponent reaches 20. "germany_control": the Liberal has Control of Germany.
    "held_scoring_card": too few action rounds would be left for the scoring cards in hand.
    """

    ending: Literal["great_war", "vp", "germany_control", "held_scoring_card"]
    card: str | None = None  # the card that would bring it about


_DRAWS_AFTER = {"winston_churchill": 1, "bayern": 3}
_RISKY = (
    PlayCard,
    UseCard,
    CallEvent,
    SeizeOrOps,
    ChooseWay,
    CalmCrisis,
    RollAgain,
    DiscardCard,
    PickStability,
)


def dangers(game: Turmoil, decision: Decision) -> dict[str, Danger]:
    side = game.side_of(decision.seat)
    if side is None or not isinstance(decision.question, _RISKY):
        return {}
    perils = {option: _peril(game, side, decision.question, option) for option in decision.options}
    return {option: peril for option, peril in perils.items() if peril is not None}


def _peril(game: Turmoil, side: Side, question: Question, option: str) -> Peril | None:
    match question:
        case PlayCard() if option in game.hands[side]:
            if EUROPE.cards[option].scores:
                return _scoring_card_peril(game, side, option)
            return _stranding(game, side, option, USES) or _no_safe_use(game, side, option)
        case UseCard(card=card) if not EUROPE.cards[card].scores:
            return _stranding(game, side, card, [option]) or _use_peril(game, side, card, option)
        case CallEvent() | SeizeOrOps() if option in EUROPE.cards:
            return event_peril(game, side, option)
        case ChooseWay(card=card):
            return _stakes_peril(game, side, side, card, EVENTS[card].ways[option])
        case CalmCrisis():
            if option == PAY and _loses_by(game, side, 1):
                return Peril(False, "vp", "jean_jaures")
            return _war_peril(game, game.tension - (option == PAY))
        case RollAgain(purpose="crisis", throw=throw):
            averted = option == KEEP and throw.total < WAR_AT
            return None if averted else _war_peril(game, game.tension)
        case PickStability(region=region) if option in STABILITY:
            tension = _tension_with(game, side, region, [option])
            riskier = war_faces(game, tension) > war_faces(game, game.tension)
            return _war_peril(game, tension, option) if riskier else None
        case DiscardCard():
            return _discard_peril(game, side, question, option)
    return None


def _loses_by(game: Turmoil, side: Side, vp: int) -> bool:
    return game.lead(ENEMY[side]) + vp >= EUROPE.vp_to_win


def _war_peril(game: Turmoil, tension: int, card: str | None = None) -> Peril | None:
    return Peril(False, "great_war", card) if war_faces(game, tension) else None


def _possibly(perils: Iterable[Peril | None]) -> Peril | None:
    return next((replace(peril, certain=False) for peril in perils if peril is not None), None)


def event_peril(game: Turmoil, player: Side, card: str) -> Peril | None:
    """What the player risks by setting off this card's event now."""
    if (calls := EVENTS[card].calls) is None:
        return _own_peril(game, player, player, card)
    if why_no_event(game, player, card) is not None:
        return None
    caller = EUROPE.cards[card].side or player
    cards = (card, *calls(game, player))
    return _possibly(_own_peril(game, player, caller, each) for each in cards)


def _own_peril(game: Turmoil, victim: Side, player: Side, card: str) -> Peril | None:
    """The risk in an event itself, apart from any other that it sets off."""
    event = EVENTS[card]
    if not (event.stakes or event.ways) or why_no_event(game, player, card) is not None:
        return None
    if region := EUROPE.cards[card].scores:
        tension = _tension_with(game, ENEMY[victim], region, available(game, ENEMY[victim]))
        return _scoring_peril(game, victim, card, region) or _war_peril(game, tension, card)
    if event.stakes:
        return _stakes_peril(game, victim, player, card, event.stakes)
    perils = [_stakes_peril(game, victim, player, card, way) for way in event.ways.values()]
    return None if event.chooser == victim and None in perils else _possibly(perils)


def _stakes_peril(
    game: Turmoil, victim: Side, player: Side, card: str, stakes: Stakes
) -> Peril | None:
    owner = EUROPE.cards[card].side or player
    tension, overflow = tension_after(game, stakes)
    war = _war_peril(game, tension, card) if stakes.crisis and not spared(game, card) else None
    vp = stakes.vp if isinstance(stakes.vp, int) else stakes.vp(game, owner)
    if _loses_by(game, victim, -(vp + overflow) if owner == victim else vp + overflow):
        return Peril(stakes.sure and war is None, "vp", card)
    return war


def _tension_with(game: Turmoil, side: Side, region: str, cards: Iterable[str]) -> int:
    """The highest that one of these stability cards could leave the Tension."""
    rises = [STABILITY[each].tension for each in cards if STABILITY[each].when(game, side, region)]
    return tension_after(game, Stakes(tension=max([0, *rises])))[0]


def _scoring_card_peril(game: Turmoil, side: Side, card: str) -> Peril | None:
    """Once it cannot wait, its crisis roll is no reason to hold it. The odds are still shown."""
    peril = event_peril(game, side, card)
    return None if peril and peril.ending == "great_war" and scoring_due(game, side) else peril


def _scoring_peril(game: Turmoil, side: Side, card: str, region: str) -> Peril | None:
    """As the map stands. The stability cards may yet change it, so nothing is certain."""
    scored = tally(game, region)
    if wins_outright(scored):
        return Peril(False, "germany_control", card) if side == AUTHORITARIAN else None
    enemy = ENEMY[side]
    theirs = [STABILITY[each] for each in available(game, enemy)]
    extra = max(
        (each.vp for each in theirs if each.vp and each.when(game, enemy, region)), default=0
    )
    gain = liberal_gain(scored) if enemy == LIBERAL else -liberal_gain(scored)
    return Peril(False, "vp", card) if _loses_by(game, side, gain + extra) else None


def _use_peril(game: Turmoil, side: Side, card: str, use: str) -> Peril | None:
    if use in (EVENT, BOTH):
        return event_peril(game, side, card)
    if use not in ON_THE_MAP:
        return None
    if card == ALLIANCE:
        return Peril(True, "vp", card) if _loses_by(game, side, 1) else None
    if not is_enemy_card(side, card):
        return None
    # The operations come first, and may change what the event does, or let it occur.
    stakes = EVENTS[card].stakes
    if stakes and stakes.crisis and why_no_event(game, side, card) == ConditionUnmet(card):
        return _possibly([_stakes_peril(game, side, side, card, stakes)])
    peril = event_peril(game, side, card)
    if stakes and peril is None and side == LIBERAL and why_no_event(game, side, card) is None:
        # They may break the control on which Franz Ferdinand's cap rests.
        return _possibly([_stakes_peril(game, side, side, card, replace(stakes, lifts_cap=True))])
    return _possibly([peril]) if stakes and callable(stakes.vp) else peril


def _no_safe_use(game: Turmoil, side: Side, card: str) -> Peril | None:
    if not is_enemy_card(side, card) or why_not_card_use(game, side, card, NAVAL) is None:
        return None
    return _use_peril(game, side, card, EVENT) and _use_peril(game, side, card, PLACE)


def _stranding(game: Turmoil, side: Side, card: str, uses: Iterable[str]) -> Peril | None:
    """The round is needed for a scoring card. The loss is certain unless a use is a way out."""
    if not scoring_due(game, side):
        return None
    legal = [use for use in uses if why_not_card_use(game, side, card, use) is None]
    way_out = near_exchange(game, side) or any(_may_save(game, side, card, use) for use in legal)
    return Peril(not way_out, "held_scoring_card")


def _may_save(game: Turmoil, side: Side, card: str, use: str) -> bool:
    """Whether it may shed the scoring card, or end the game before hands are looked at."""
    if use == NAVAL or (card, use) == (ALLIANCE, EVENT):
        return _loses_by(game, ENEMY[side], reward(game, side, 1))
    if use in ON_THE_MAP and not is_enemy_card(side, card):
        return False
    if why_no_event(game, side, card) is not None:
        return _use_peril(game, side, card, use) is not None  # the ops may let its crisis occur
    caller, calls = EUROPE.cards[card].side or side, EVENTS[card].calls
    cards = [card, *(calls(game, side) if calls else ())]
    return any(_event_may_save(game, side, caller, each) for each in cards)


def _event_may_save(game: Turmoil, side: Side, player: Side, card: str) -> bool:
    event = EVENTS[card]
    if why_no_event(game, player, card) is not None:
        return False
    outcomes = [event.stakes] if event.stakes else event.ways.values()
    ends = any(_stakes_peril(game, ENEMY[side], player, card, each) for each in outcomes)
    return ends or event.sheds_cards == side


def _discard_peril(game: Turmoil, side: Side, question: DiscardCard, option: str) -> Peril | None:
    """A scoring card may be drawn, or kept, with no action round left for it."""
    spare = game.rounds_ahead(side) - len(game.scoring_cards(side))
    if option == DONE:
        return Peril(True, "held_scoring_card") if spare < 0 else None
    spare += bool(EUROPE.cards[option].scores)
    if spare >= _DRAWS_AFTER.get(question.source, 0):
        return None
    # A scoring's crisis roll is still to come, and a war would end the game first.
    return Peril(spare + question.left <= 0 and not game.scoring, "held_scoring_card")
