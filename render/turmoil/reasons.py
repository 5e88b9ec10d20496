"""Why a choice is refused."""

from engine.facts import Reason
from engine.influence.reasons import (
    Banned,
    BonusStaysIn,
    ConditionUnmet,
    Controlled,
    EventPrevented,
    HasInfluence,
    LimitReached,
    MustPlay,
    NeedsEvent,
    NoInfluence,
    NotControlled,
    NotEnemyCard,
    NotInDiscards,
    OutOfReach,
    OutsideArea,
    ScoringCardDue,
    ScoringCardOnly,
    TooCostly,
)
from engine.turmoil import reasons as why
from engine.turmoil.questions import PLACE
from render.influence import sentences
from render.influence.terms import ops
from render.language import N_, _, ngettext, one_of
from render.turmoil.terms import name, points, summary_of, who

_PLAIN: dict[type[Reason], str] = {
    why.NothingToCheck: N_("No space that you may check has enemy SP."),
    why.NoAttemptLeft: N_("You have no naval attempt left this turn."),
    why.NavalRaceOver: N_("Your navy is already in the last box."),
    why.AttemptOwed: N_("Two-power Standard makes this action round a naval attempt."),
    why.NoDoubleUse: N_(
        "Using a card for both needs the Colossus box, and a friendly or neutral event. It works "
        "once a turn."
    ),
    ScoringCardDue: N_("You need this action round to play a scoring card."),
    MustPlay: N_("You cannot pass while you hold a card."),
    why.TooFewScoringCards: N_("You need at least two scoring cards to show them."),
}


def refuse(reason: Reason) -> str:
    if type(reason) in _PLAIN:
        return _(_PLAIN[type(reason)])
    return _of_a_space(reason) or _of_a_region(reason) or _of_a_card(reason)


def _of_a_space(reason: Reason) -> str | None:
    match reason:
        case why.SpaceClosed("norway"):
            return _("Norway is closed until Norwegian Independence.")
        case why.SpaceClosed(space):
            text = _("{space} is no longer on the map.")
        case OutOfReach(space):
            text = _("{space} is out of reach: you had no SP in or next to it before placing.")
        case OutsideArea(space):
            text = _("{space} is not among the spaces allowed here.")
        case why.AlreadyChecked(space):
            text = _(
                "{space} has been checked already: a card's two checks go to different spaces."
            )
        case why.Irremovable(space):
            text = _("{space} has only the Black Hand's SP, which nothing removes.")
        case why.StaysInRegion(space):
            text = _("{space} is in the wrong region: each SP stays in the one that it came from.")
        case TooCostly(space, cost, left):
            text = _("{space} costs {cost}, and you have {left} left.")
            return text.format(space=name(space), cost=ops(cost), left=left)
        case Banned(card, operation, space):
            text = (
                _("{space} is closed to placement by {card}.")
                if operation == PLACE
                else _("{space} is closed to support checks by {card}.")
            )
            return text.format(space=name(space), card=name(card))
        case LimitReached(space, picks):
            return ngettext(
                "{space} has been picked already, and each space may be picked only once.",
                "{space} has reached the limit of {picks} a space.",
                picks,
            ).format(space=name(space), picks=picks)
        case _:
            return _of_support(reason)
    return text.format(space=name(space))


def _of_support(reason: Reason) -> str | None:
    match reason:
        case NoInfluence(space, side):
            text = _("{space} has no {points}.")
        case HasInfluence(space, side):
            text = _("{space} has {points}, which rules it out here.")
        case Controlled(space, side):
            text = _("{who} controls that space ({space}), which rules it out here.")
        case NotControlled(space, side):
            text = _("{who} must control the space, and does not ({space}).")
        case why.NotOutnumbered(space, side):
            text = _("{who} already has as many SP there as the enemy ({space}).")
        case _:
            return None
    return text.format(space=name(space), who=who(side), points=points(side))


def _of_a_region(reason: Reason) -> str | None:
    match reason:
        case BonusStaysIn(region):
            text = _("The extra op needs the whole card to be spent in one region: {region}.")
        case why.NoLossesDue(region):
            text = _("{region}: that region is not at war, or has had its losses.")
        case why.RegionLimit(region, picks):
            text = _("{region}: this event allows only {picks} spaces in a region.")
            return text.format(region=name(region), picks=picks)
        case _:
            return None
    return text.format(region=name(region))


def _of_a_card(reason: Reason) -> str:
    match reason:
        case NeedsEvent(card, any_of):
            text = _("The event of {card} needs {others} to have happened.")
            return text.format(card=name(card), others=one_of(map(name, any_of)))
        case EventPrevented(card, by):
            return _("{other} bars the event of {card}.").format(card=name(card), other=name(by))
        case ConditionUnmet(card):
            text = _("The condition of {card} is not met. {summary}")
            return text.format(card=name(card), summary=summary_of(card))
        case why.NotEligible(card, by):
            text = _("{other} cannot take {card}. {summary}")
            return text.format(card=name(card), other=name(by), summary=summary_of(by))
        case why.NotStabilityOf(card, side):
            text = _("{who} has no stability card called {card}.")
            return text.format(card=name(card), who=who(side))
        case why.NotMobilizationOf(card, nation):
            text = _("{card} is not among the mobilization cards on offer ({nation}).")
            return text.format(card=name(card), nation=name(nation))
        case ScoringCardOnly(card):
            text = _("{card} has no ops: it can only be played for its event.")
        case NotEnemyCard(card):
            text = _("{card} does not bear an enemy event.")
        case NotInDiscards(card):
            text = _("{card} is not among the discards.")
        case why.StabilityUnavailable(card):
            text = _("{card} is unavailable: it has been played, or is already picked.")
        case _:
            return sentences.refuse(reason, name)
    return text.format(card=name(card))
