"""The sentences for what only Red Sea's cards and rules bring about."""

from engine.facts import Report
from engine.influence.reports import Chose, EffectBegan
from engine.twilight.red_sea import facts as told
from engine.twilight.red_sea.components import HORN
from engine.twilight.reports import CardsDrafted, ChinaPassed, RegionScored
from render.influence.terms import ops
from render.language import _
from render.markup import bold
from render.twilight.terms import FLASHPOINT, dot, name, title, titles


def tell(report: Report) -> str | None:
    match report:
        case told.FlashpointCardTurned():
            return f"{FLASHPOINT} {_turned(report)}"
        case told.EventLent(card):
            text = _("The USSR borrows {card}: swap the two sides in its event.")
            return text.format(card=bold(title(card)))
        case told.DieFixed(side, face):
            text = _("Carter Doctrine sets the {side} die to {face}.")
            return text.format(side=name(side), face=face)
        case told.EventRolled():
            return _rolled(report)
        case Chose(side, "go_first"):
            return _("{side} goes first in each action round this turn.").format(side=name(side))
        case Chose(side, "go_second"):
            return _("{side} keeps the usual order of play.").format(side=name(side))
        case CardsDrafted(side, cards):
            text = _("{side} drafts {cards}.") if cards else _("{side} drafts no card.")
            return f"{dot(side)} {text.format(side=name(side), cards=titles(cards))}"
        case RegionScored(won_by=str(side)):
            text = _("{side} controls Ethiopia, Somalia and more of Africa.")
            return text.format(side=name(side))
    return None


def _turned(turned: told.FlashpointCardTurned) -> str:
    if turned.safe:
        text = _("The coup in {country} turns up {card} ({ops}), which goes under the deck.")
    elif turned.ops:
        text = _("The coup in {country} turns up {card} ({ops}).")
    else:
        text = _("The coup in {country} turns up {card}.")
    return text.format(country=name(turned.space), card=title(turned.card), ops=ops(turned.ops))


def _rolled(rolled: told.EventRolled) -> str:
    total = rolled.roll + rolled.bonus
    text = (
        _("{side} needs {needed}+ and rolls {roll}. Success.")
        if total >= rolled.needed
        else _("{side} needs {needed}+ and rolls {roll}. Failure.")
    )
    roll = f"{rolled.roll} + {rolled.bonus} = {total}" if rolled.bonus else rolled.roll
    return text.format(side=name(rolled.side), needed=rolled.needed, roll=roll)


def marker(report: Report) -> str | None:
    match report:
        case told.MarkerMoved(card, space, placed):
            text = (
                _("{card} marker placed: {country}.")
                if placed
                else _("{card} marker lifted: {country}.")
            )
            return text.format(card=name(card), country=name(space))
        case told.StabilityChanged(space, stability):
            text = _("{country} now has stability {stability}.")
            return text.format(country=name(space), stability=stability)
        case ChinaPassed(side, True, HORN.china_card):
            return _("Romanian Autonomy goes to the {side}, face up.").format(side=name(side))
        case ChinaPassed(side, False, HORN.china_card):
            return _("Romanian Autonomy goes to the {side}, face down.").format(side=name(side))
        case EffectBegan("deep_space_probe", side):
            text = _("After the next headlines, the {side} may remove 1 enemy influence.")
            return text.format(side=name(side))
    return None
