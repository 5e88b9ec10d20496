"""Why a choice is refused."""

from engine.cia_kgb import reasons as why
from engine.facts import Reason
from render.cia_kgb.terms import name
from render.language import N_, _

_TIMINGS = {
    "struggle": N_("{event} is used during the struggle."),
    "cease_fire": N_("{event} is used when you cause civil disorder."),
    "detente": N_("{event} is used at the end of a turn, in Détente."),
}


def refuse(reason: Reason) -> str:
    match reason:
        case why.MustRecruit():
            return _("You have no group, so you must recruit.")
        case why.PopulationReached(side, population):
            text = _("{side} has no room for another group: the population is {population}.")
            return text.format(side=name(side), population=population)
        case why.DeckEmpty():
            return _("The group deck is empty until next turn.")
        case why.NotYours(card):
            return _("You do not hold {card}.").format(card=name(card))
        case why.NotInPlay(group):
            return _("The group {group} is not in play.").format(group=name(group))
        case why.AlreadyMobilized(group):
            return _("The group {group} is already mobilized.").format(group=name(group))
        case why.NothingToActOn(card):
            return _("The power of {card} has nothing to act on.").format(card=name(card))
        case why.TargetsItself():
            return _("A group cannot use its power on itself.")
        case why.EconomicTarget():
            return _("An economic group cannot act on another economic group.")
        case why.GiftTooLarge(total, stability):
            text = _(
                "That would leave your opponent at {total}, above the stability of {stability}."
            )
            return text.format(total=total, stability=stability)
        case why.WrongPhase(event, timing):
            return _(_TIMINGS[timing]).format(event=name(event))
        case why.AgentOnLeave(agent):
            return _("{agent} is on leave this turn.").format(agent=name(agent))
        case why.AgentGone(agent):
            return _("{agent} has been terminated.").format(agent=name(agent))
        case why.NeverOnLeave():
            return _("The Deputy Director never goes on leave.")
        case why.NoStruggle():
            return _("There are odds only during a struggle.")
    raise TypeError(f"no sentence for {reason!r}")
