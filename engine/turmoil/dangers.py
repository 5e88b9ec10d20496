"""The options that lose the game on the spot, or may. They stay legal; the player is warned."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Literal

from engine.decisions import Decision
from engine.facts import Danger, Question, fact
from engine.influence.board import Side
from engine.turmoil.action_round import scoring_due
from engine.turmoil.cardplay import ALLIANCE, is_enemy_card, why_no_event, why_not_card_use
from engine.turmoil.components import AUTHORITARIAN, ENEMY, EUROPE, LIBERAL, WAR_AT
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
    ChooseWay,
    DiscardCard,
    PlayCard,
    RollAgain,
    SeizeOrOps,
    UseCard,
)
from engine.turmoil.reasons import ConditionUnmet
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
_RISKY = (PlayCard, UseCard, CallEvent, SeizeOrOps, ChooseWay, CalmCrisis, RollAgain, DiscardCard)


def dangers(game: Turmoil, decision: Decision) -> dict[str, Danger]:
    side = game.side_of(decision.seat)
    if side is None or not isinstance(decision.question, _RISKY):
        return {}
    perils = {option: _peril(game, side, decision.question, option) for option in decision.options}
    return {option: peril for option, peril in perils.items() if peril is not None}


def _peril(game: Turmoil, side: Side, question: Question, option: str) -> Peril | None:
    match question:
        case PlayCard() if option in game.hands[side]:
            return _stranding(game, side, option) or _no_safe_use(game, side, option)
        case UseCard(card=card) if not EUROPE.cards[card].scores:
            return _use_peril(game, side, card, option)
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
        case DiscardCard() if option in game.hands[side]:
            return _discard_peril(game, side, question.source, option)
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
        return _scoring_peril(game, victim, card, region) or _war_peril(game, game.tension, card)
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
    return _possibly([peril]) if stakes and callable(stakes.vp) else peril


def _no_safe_use(game: Turmoil, side: Side, card: str) -> Peril | None:
    if EUROPE.cards[card].scores:
        return event_peril(game, side, card)
    if not is_enemy_card(side, card) or (peril := _use_peril(game, side, card, PLACE)) is None:
        return None
    return None if why_not_card_use(game, side, card, NAVAL) is None else peril


def _stranding(game: Turmoil, side: Side, card: str) -> Peril | None:
    if EUROPE.cards[card].scores or not scoring_due(game, side):
        return None
    # A war, or a win on VP, would end the game before hands are looked at.
    event = EVENTS[card]
    ends = _own_peril(game, ENEMY[side], side, card)
    way_out = event.sheds_cards or event.calls or event.ways or ends
    return Peril(not way_out, "held_scoring_card")


def _discard_peril(game: Turmoil, side: Side, source: str, card: str) -> Peril | None:
    """A scoring card may be drawn, or kept, with no action round left for it."""
    spare = game.rounds_ahead(side) - len(game.scoring_cards(side))
    spare += bool(EUROPE.cards[card].scores)
    return Peril(False, "held_scoring_card") if spare < _DRAWS_AFTER.get(source, 0) else None
