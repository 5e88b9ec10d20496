"""What an option may lead to: its odds, its dangers and the event that it will fire."""

from engine.facts import Danger, Loss, Odds
from engine.influence.aids import EventWillFire
from engine.twilight.dangers import FLASHPOINT, MILITARY_OPS
from engine.twilight.odds import CoupOdds, RealignmentOdds, SpaceOdds, WarOdds
from render.influence import warnings
from render.influence.terms import chance, ops
from render.language import _
from render.twilight.setting import SUMMARIES
from render.twilight.terms import PRINTED, name, title


def odds(fact: Odds) -> str:
    success = chance(fact.wins, fact.cases)
    match fact:
        case CoupOdds():
            text = (
                _("Coup in {country}, {ops}: success {success}, control {control}. Lowers DEFCON.")
                if fact.degrades_defcon
                else _("Coup in {country}, {ops}: success {success}, control {control}.")
            )
            return text.format(
                country=name(fact.space),
                ops=ops(fact.ops),
                success=success,
                control=chance(fact.takes_control, fact.cases),
            )
        case RealignmentOdds():
            text = (
                _("Realigning {country}: success {success}, wipe-out {clear}, backfire {loss}.")
                if fact.backfires
                else _("Realigning {country}: success {success}, wipe-out {clear}.")
            )
            return text.format(
                country=name(fact.space),
                success=success,
                clear=chance(fact.clears, fact.cases),
                loss=chance(fact.backfires, fact.cases),
            )
        case WarOdds():
            return _("{card}, {side} attacking {country}: victory {success}.").format(
                card=name(fact.card),
                side=name(fact.side),
                country=name(fact.space),
                success=success,
            )
        case SpaceOdds():
            text = _("{side} space attempt, with a card of {ops}+ ops: success {success}.")
            return text.format(side=name(fact.side), ops=fact.ops, success=success)
    raise TypeError(f"no sentence for {fact!r}")


def event_to_come(fact: EventWillFire) -> str:
    text = (
        _("{card} fires after your ops. {summary}")
        if fact.possible_now
        else _("{card} cannot fire as things stand. {summary}")
    )
    return text.format(card=title(fact.card), summary=_(SUMMARIES[fact.card]))


def warn(danger: Danger) -> str:
    return warnings.warn(danger, name, _why)


def _why(loss: Loss) -> str:
    card = name(loss.cause) if loss.cause and loss.cause in PRINTED else None
    match loss.ending:
        case "defcon" if loss.cause == FLASHPOINT:
            return _("the card turned up for the coup takes DEFCON to 1")
        case "defcon" if card:
            return _("{card} takes DEFCON to 1").format(card=card)
        case "defcon":
            return _("the coup takes DEFCON to 1")
        case "missile_crisis":
            return _("it is a coup during the Cuban Missile Crisis")
        case "wargames":
            return _("Wargames ends it, and your opponent has the VP to win")
        case "europe_control":
            return _("Europe is scored while your opponent controls it")
        case "africa_control":
            return _("Africa is scored while your opponent holds both flashpoints and most of it")
        case "vp" if loss.cause == MILITARY_OPS:
            return _("the military ops that you owe give your opponent a winning lead in VP")
        case "vp":
            return warnings.by_points(card)
    raise TypeError(f"no sentence for {loss!r}")
