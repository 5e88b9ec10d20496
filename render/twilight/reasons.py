"""Why a choice is refused. Each sentence gives the rule."""

from engine.facts import Reason
from engine.influence.reasons import (
    Banned,
    BonusStaysIn,
    ConditionUnmet,
    EventPrevented,
    MustPlay,
    NeedsEvent,
    NotEnemyCard,
    NotInDiscards,
    OutOfReach,
    ScoringCardDue,
    ScoringCardOnly,
    TooCostly,
)
from engine.twilight import reasons as why
from engine.twilight.effects import WAR
from engine.twilight.questions import COUP, INFLUENCE, REALIGN
from render.influence import sentences
from render.influence.terms import ops
from render.language import N_, _, one_of
from render.twilight.terms import name

_CONDITIONS = {
    "china_card": N_("The China Card has no event: it is played for ops only."),
    "un_intervention": N_(
        "UN Intervention needs an enemy event in your hand, and cannot fire in the headline."
    ),
    "kitchen_debates": N_(
        "Kitchen Debates needs the US to control more battlegrounds than the USSR."
    ),
    "one_small_step": N_("One Small Step needs you to be behind in the space race."),
    "star_wars": N_("Star Wars needs the US to be ahead in the space race."),
    "wargames": N_("Wargames can fire only at DEFCON 2."),
    "cambridge_five": N_("The Cambridge Five has no event in the Late War."),
    "special_relationship": N_("Special Relationship needs the US to control the UK."),
    "our_man_in_tehran": N_("Our Man in Tehran needs the US to control a Middle East country."),
}

_CLOSED = {
    COUP: N_("{region} is closed to coups at DEFCON {defcon}."),
    REALIGN: N_("{region} is closed to realignments at DEFCON {defcon}."),
}

_BANNED = {
    INFLUENCE: N_("{card} stops you from buying influence in {country}."),
    COUP: N_("{card} protects {country} from your coups."),
    REALIGN: N_("{card} protects {country} from your realignments."),
    WAR: N_("{card} protects {country} from this war."),
}

_NO_TARGET = {
    COUP: N_("You have nowhere to coup: no country open to you has enemy influence."),
    REALIGN: N_("You have nowhere to realign: no country open to you has enemy influence."),
}


def refuse(reason: Reason) -> str:
    return _on_the_map(reason) or _of_a_card(reason) or sentences.refuse(reason, name)


def _on_the_map(reason: Reason) -> str | None:
    match reason:
        case OutOfReach(space):
            return _(
                "{country} is out of reach: you had no influence in it or next to it when this "
                "round began."
            ).format(country=name(space))
        case TooCostly(space, cost, left) if left > 0:
            return _(
                "Influence in {country} costs {cost} while the enemy controls it, and you have "
                "{left} left."
            ).format(country=name(space), cost=ops(cost), left=ops(left))
        case TooCostly(space):
            return _("You have no ops left for {country}.").format(country=name(space))
        case BonusStaysIn(region):
            text = _("Only the bonus is left, and it must be spent in {region}.")
            return text.format(region=name(region))
        case why.HandicapCap(space, most):
            return _(
                "Extra influence may take {country} to {most} at most: 2 more than control needs."
            ).format(country=name(space), most=most)
        case why.RegionClosed(region, operation, defcon):
            return _(_CLOSED[operation]).format(region=name(region), defcon=defcon)
        case Banned("realign_mixed", space=space):
            text = _("One card cannot both buy influence and realign in {country}.")
            return text.format(country=name(space))
        case Banned(card, operation, space):
            return _(_BANNED[operation]).format(card=name(card), country=name(space))
        case why.NoTarget(operation):
            return _(_NO_TARGET[operation])
        case why.NoLead(space, side):
            text = _("There is nothing to match in {country}: the {side} is not ahead there.")
            return text.format(country=name(space), side=name(side))
    return None


def _of_a_card(reason: Reason) -> str | None:
    match reason:
        case why.TooFewOps(card, value, needed):
            text = _("{card} is worth {ops} to you, and this takes at least {needed}.")
            return text.format(card=name(card), ops=ops(value), needed=needed)
        case why.NoSpaceAttempt():
            return _("You have no space attempt left this turn.")
        case why.SpaceRaceOver():
            return _("You have reached the end of the space race.")
        case NeedsEvent(card, any_of):
            text = _("{card} cannot fire until {other} has.")
            return text.format(card=name(card), other=one_of(map(name, any_of)))
        case why.Forbidden("missile_envy", "missile_envy"):
            return _("You must spend Missile Envy on ops, in your next action round.")
        case why.Forbidden(card, by):
            text = _("{card} cannot be played while {other} binds you.")
            return text.format(card=name(card), other=name(by))
        case EventPrevented(card, by):
            text = _("{card} cannot fire while {other} is in effect.")
            return text.format(card=name(card), other=name(by))
        case ConditionUnmet(card):
            return _(_CONDITIONS[card])
        case why.Compelled(card, by) if card == by:
            return _("You must use {card} in this action round.").format(card=name(card))
        case why.Compelled(card, by):
            return _("{other} makes you use {card} next.").format(card=name(card), other=name(by))
        case ScoringCardDue():
            return _("You need this action round for a scoring card, which cannot be held over.")
        case ScoringCardOnly(card):
            return _("{card} has no ops: it can only be scored.").format(card=name(card))
        case why.NotAHeadline(card):
            return _("{card} can never be a headline.").format(card=name(card))
        case why.ChinaUnavailable():
            return _("You can play the China Card only while you hold it face up.")
        case MustPlay():
            return _("You may pass only with an empty hand, or in an extra action round.")
        case why.MustDiscard(trap):
            text = _("{card} makes you discard a card of 2+ ops for as long as you have one.")
            return text.format(card=name(trap))
        case NotEnemyCard(card):
            text = _("UN Intervention pairs only with an enemy event, and {card} is not one.")
            return text.format(card=name(card))
        case why.NotHighest(card):
            text = _("Missile Envy takes a card with your highest ops, and {card} is not one.")
            return text.format(card=name(card))
        case NotInDiscards(card):
            return _("{card} is not in the discard pile.").format(card=name(card))
        case why.NoScoringCard(card):
            return _("{card} is a scoring card, which this event cannot take.").format(
                card=name(card)
            )
    return None
