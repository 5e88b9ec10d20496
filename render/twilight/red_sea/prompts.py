"""The questions, refusals, odds and warnings that come of Red Sea's cards and rules.

Each function answers None for what the original game's words cover.
"""

from engine.facts import Fact, Question, Reason
from engine.influence.questions import ChooseSpace, ChooseWay
from engine.influence.reasons import ConditionUnmet, NotControlled, OutsideArea
from engine.twilight import reasons as why
from engine.twilight.effects import Hazard
from engine.twilight.questions import ChooseCard, DraftCard
from engine.twilight.red_sea import facts
from engine.twilight.red_sea.components import HORN, SEA_LANES
from render.influence.terms import chance, ops
from render.language import N_, _, ngettext, one_of
from render.twilight.setting import Setting
from render.twilight.terms import name

_EVENT_QUESTIONS = {
    "hero_of_the_crossing": N_("Hero of the Crossing: take a card from the discards."),
    "cyrus_vance": N_("Cyrus Vance: choose the card that the US discards."),
    "mengistu_haile_mariam": N_("Mengistu: you may play a US event from your hand as your own."),
    "usaid": N_("USAID: do you go first or second in this turn's action rounds?"),
}

_ROLLS = {
    "coup": N_("{side} is about to roll for a coup in {country}."),
    "realignment": N_("{side} is about to realign {country}."),
    "war": N_("{side} is about to roll for a war on {country}."),
    "space": N_("{side} is about to roll for the space race, where low is good."),
    "trap": N_("{side} is about to roll to escape its trap, where low is good."),
}

_CONDITIONS = {
    "romanian_autonomy": N_("Romanian Autonomy has no event: it is played for ops only."),
    "eritrean_popular_liberation_front": N_(
        "Eritrean Popular Liberation Front needs the opponent to control Ethiopia."
    ),
    "dhofar_rebellion": N_("Dhofar Rebellion needs the USSR to control South Yemen."),
    "we_are_the_world": N_("We Are the World needs a famine marker on the map."),
    "water_wars": N_("Water Wars needs your opponent to control both Egypt and Ethiopia."),
    "arab_league": N_(
        "Arab League needs you to control three of Egypt, Sudan, Saudi Arabia, Oman and the two "
        "Yemens."
    ),
}


def say(fact: Fact) -> str | None:
    match fact:
        case Question():
            return _ask(fact)
        case Reason():
            return _refuse(fact)
        case Hazard():
            return _hazard(fact)
    return None


def _ask(question: Question) -> str | None:
    match question:
        case DraftCard(left):
            return ngettext(
                "Draft cards from the other game: {left} op left to spend.",
                "Draft cards from the other game: {left} ops left to spend.",
                left,
            ).format(left=left)
        case facts.PlaceMarker("famine", None):
            return _("Famine: choose the first of two linked countries.")
        case facts.PlaceMarker("famine", str(beside)):
            return _("Famine: choose a neighbour of {country}.").format(country=name(beside))
        case facts.PlaceMarker(card):
            return _("{card}: choose the country to protect.").format(card=name(card))
        case facts.DiscardDrawn(card, left):
            return _("{card}: discard a card, {left} left.").format(card=name(card), left=left)
        case facts.DiscardEnemyCard(card):
            return _("{card}: discard an enemy event, if you hold one.").format(card=name(card))
        case facts.FixDie(_card, purpose, rollers, space):
            if purpose in _ROLLS:
                roll = _(_ROLLS[purpose]).format(
                    side=name(rollers[0]), country=space and name(space)
                )
            else:
                roll = _("The roll for {card} is next.").format(card=name(purpose))
            return _("{roll} Use Carter Doctrine to set a die, or let it roll?").format(roll=roll)
        case ChooseCard(card) | ChooseWay(card) if card in _EVENT_QUESTIONS:
            return _(_EVENT_QUESTIONS[card])
    return None


def explain(question: Question, setting: Setting) -> str | None:
    match question:
        case DraftCard():
            return setting.rule("crossover")
        case ChooseSpace("deep_space_probe"):
            return setting.rule("space")
        case (
            facts.PlaceMarker(card)
            | facts.DiscardDrawn(card)
            | facts.DiscardEnemyCard(card)
            | facts.FixDie(card)
        ):
            return setting.about(card)
    return None


def _refuse(reason: Reason) -> str | None:
    match reason:
        case OutsideArea(space) if space == SEA_LANES:
            return _("The Sea Lanes are not a country, and only a country will do here.")
        case why.ValueLowered(card, space):
            text = _(
                "{card} takes 1 op off this card in Africa, which leaves too few for {country}."
            )
            return text.format(card=name(card), country=name(space))
        case ConditionUnmet(card) if card in _CONDITIONS:
            return _(_CONDITIONS[card])
        case why.ChinaUnavailable(HORN.china_card):
            return _("You can play Romanian Autonomy only while you hold it face up.")
        case why.Compelled(by=by, others=others) if others:
            text = _("{other} makes you use {card} next.")
            return text.format(card=one_of(map(name, reason.cards)), other=name(by))
        case why.WrongSide(card):
            return _("{card} is of the wrong side for this event.").format(card=name(card))
        case why.NotDraftable(card):
            return _(
                "{card} is not on offer: you draft the other game's listed cards, your own or "
                "neutral, once each."
            ).format(card=name(card))
        case why.OverBudget(card, price, left):
            text = _("{card} costs {price}, and you have {left} left.")
            return text.format(card=name(card), price=ops(price), left=ops(left))
        case facts.NoMarker(card, space):
            return _("{country} has no {card} marker.").format(country=name(space), card=name(card))
        case NotControlled(space, side):
            text = _("This event needs a country under {side} control, and {country} is not.")
            return text.format(side=name(side), country=name(space))
        case facts.SameRegion(space, other):
            text = _("{country} shares a region with {other}, which you have picked already.")
            return text.format(country=name(space), other=name(other))
    return None


def _hazard(hazard: Hazard) -> str:
    risk = chance(hazard.cases - hazard.wins, hazard.cases)
    if not hazard.scoring_cards:
        return _("Flashpoint card: lowers DEFCON {risk}.").format(risk=risk)
    return _("Flashpoint card: lowers DEFCON {risk}, is {cards} {scoring}.").format(
        risk=risk,
        cards=one_of(map(name, hazard.scoring_cards)),
        scoring=chance(len(hazard.scoring_cards), hazard.cases),
    )
