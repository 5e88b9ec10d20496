"""What an option may lead to: its odds, its dangers and the event that it will fire."""

from engine.facts import Odds
from engine.influence.aids import EventWillFire
from engine.twilight.dangers import Peril
from engine.twilight.odds import CoupOdds, RealignmentOdds, SpaceOdds, WarOdds
from render.influence.terms import chance, ops
from render.language import _
from render.twilight.setting import SUMMARIES
from render.twilight.terms import name, title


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


def warn(peril: Peril) -> str:
    match peril.ending:
        case "defcon" if peril.card is None:
            text = _("This takes DEFCON to 1, and you lose the game.")
        case "defcon" if peril.certain:
            text = _("{card} will take DEFCON to 1, and you lose the game.")
        case "defcon":
            text = _("{card} could take DEFCON to 1, and you would lose the game.")
        case "missile_crisis":
            text = _("Any coup during the Cuban Missile Crisis loses you the game.")
        case "held_scoring_card" if peril.card is not None:
            text = _("You have no action round left: drawing a scoring card would lose the game.")
        case "held_scoring_card" if peril.certain:
            text = _("This leaves you holding a scoring card as the turn ends, and you lose.")
        case "held_scoring_card":
            text = _("Unless this event rids you of your scoring card, you hold it and lose.")
        case "wargames":
            text = _("After giving away 6 VP, you lose the game.")
    return text.format(card=name(peril.card)) if peril.card else text
