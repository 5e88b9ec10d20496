"""What a player is asked."""

from engine.facts import Question
from engine.influence.questions import ChooseRegion, ChooseSpace, ChooseWay, UseCard
from engine.turmoil import questions as asked
from engine.turmoil.components import EUROPE
from render.influence.terms import ops
from render.language import N_, _, ngettext
from render.turmoil.arithmetic import throw
from render.turmoil.terms import name, points, title

_AIMS = {
    "convert": N_("{card}: where does an enemy SP become yours? {left} left."),
    "convert_all": N_("{card}: where do all enemy SP become yours?"),
    "control": N_("{card}: which space do you take control of?"),
    "exile": N_("{card}: which space's Liberal SP go to Siberia?"),
    "parade": N_("{card}: which Army space? Each of its neighbours gets 1 SP."),
    "black_hand": N_("{card}: where does its marker go?"),
}

_WAYS = {
    "second_hague_conference": N_(
        "{card}: gain 2 VP with Tension +1, or add 1 SP in four Army or Monarch spaces?"
    ),
    "belgian_rule_in_congo": N_("{card}: pay 2 VP, or give the Authoritarian control of Belgium?"),
    "tangier_crisis": N_(
        "{card}: pay 3 VP, or allow 2 Authoritarian SP in France, Tension +1 and a crisis roll?"
    ),
    "agadir_crisis": N_(
        "{card}: give up 1 VP and Morocco, or gain 1 VP with Tension +2 and a crisis roll?"
    ),
}

_DISCARDS = {
    "winston_churchill": N_("{card}: discard a card to draw another? {left} left."),
    "bayern": N_("Bayern class: discard 2 cards to draw 3. {left} left."),
    "secret_treaty_clauses": N_("{card}: discard a card."),
}

_ROLLS = {
    "check": N_("Support check: {throw}, needing {needed}. Keep it, or roll again?"),
    "naval": N_("Naval attempt: {throw}, needing {needed}. Keep it, or roll again?"),
    "crisis": N_("Crisis roll: {throw}, with war on {needed}. Keep it, or roll again?"),
    "event": N_("{side} die: {throw}. Keep it, or roll again?"),
}


def ask(question: Question) -> str:
    for asker in (_round, _operations, _event_on_the_map, _event, _scoring_and_war):
        if text := asker(question):
            return text
    raise TypeError(f"no sentence for {question!r}")


def _round(question: Question) -> str | None:
    match question:
        case asked.ShowScoringCards():
            return _("If you hold two or more scoring cards, you may show them for 3 more free SP.")
        case asked.FreeSupport(left):
            return _("Set-up: place SP where your opponent has none, {left} left.").format(
                left=left
            )
        case asked.PlayCard(0):
            return _("Your action round: play a card.")
        case asked.PlayCard(owed):
            text = _("Two-power Standard: play a card for a naval attempt, {left} left.")
            return text.format(left=owed)
        case asked.NavalRound():
            return _("Helgoland round: play a card for a naval attempt at −1, or pass.")
        case UseCard(card) if EUROPE.cards[card].scores:
            return _("{card} is played for its event.").format(card=title(card))
        case UseCard(card, value, enemy_event):
            text = (
                _("How do you use {card} ({ops})? A naval attempt avoids its enemy event.")
                if enemy_event
                else _("How do you use {card} ({ops})?")
            )
            return text.format(card=title(card), ops=ops(value))
        case asked.UseFirst(card, value):
            text = _("{card}: which comes first, the event or the {ops}?")
            return text.format(card=title(card), ops=ops(value))
        case asked.RollAgain(purpose, thrown, needed):
            text = _(_ROLLS[purpose])
            return text.format(throw=throw(thrown), needed=needed, side=name(thrown.side))
        case asked.CalmCrisis():
            return _("Jean Jaurès: pay 1 VP for Tension −1 before this crisis roll?")
    return None


def _operations(question: Question) -> str | None:
    match question:
        case asked.UseOps(card, value):
            text = _("{card}: how do you spend {ops}?")
            return text.format(card=title(card), ops=ops(value))
        case asked.PlaceSupport(left, bonus, str(region)) if bonus:
            text = _("Place SP: {ops} left, and 1 more if all go to the same region ({region}).")
            return text.format(ops=ops(left), region=name(region))
        case asked.PlaceSupport(left):
            return _("Place SP: {ops} left.").format(ops=ops(left))
        case asked.CheckTarget():
            return _check(question)
        case asked.ClaimBonus(region):
            text = _("Add 1 op to both checks, and keep the second in the same region ({region})?")
            return text.format(region=name(region))
    return None


def _check(question: asked.CheckTarget) -> str:
    text = _("Where do you make a support check at +{ops}? {left} left.")
    sentences = [text.format(ops=question.ops, left=question.left)]
    if question.unopposed:
        sentences.append(_("Enemy neighbours do not count."))
    if question.bonus and question.bonus_region:
        text = _("{region}: +{bonus} more, if every check is there.")
        sentences.append(text.format(region=name(question.bonus_region), bonus=question.bonus))
    return " ".join(sentences)


def _event_on_the_map(question: Question) -> str | None:
    match question:
        case ChooseSpace():
            return _space(question)
        case asked.PickSpace(card, aim, left):
            return _(_AIMS[aim]).format(card=name(card), left=left)
        case asked.MoveFrom(card, side, left):
            text = _("{card}: take {points} from where? Up to {left} more.")
            return text.format(card=name(card), points=points(side), left=left)
        case asked.MoveTo(card, source, left):
            text = _("{card}: move SP ({source}) to where? Up to {left} more.")
            return text.format(card=name(card), source=name(source), left=left)
        case ChooseRegion(card):
            return _("{card}: choose a region.").format(card=name(card))
    return None


def _space(question: ChooseSpace) -> str:
    match question.action, question.amount:
        case "add", 1:
            text = _("{card}: add {points}, {left} left.")
        case "add", _:
            text = _("{card}: add {amount} {points} in one space.")
        case "remove", 1:
            text = _("{card}: remove {points}, {left} left.")
        case "remove", _:
            text = _("{card}: remove {amount} {points} from one space.")
        case _:
            text = _("{card}: where do {points} rise to match the enemy's?")
    return text.format(
        card=name(question.card),
        points=points(question.side),
        amount=question.amount,
        left=question.left,
    )


def _event(question: Question) -> str | None:
    match question:
        case ChooseWay(card):
            return _(_WAYS[card]).format(card=name(card))
        case asked.ChooseRetreat():
            return _("Mitteleuropa: how many boxes does your navy give up, for 4 ops each?")
        case asked.CallEvent(card):
            return _("{card}: which discarded event do you fire?").format(card=name(card))
        case asked.TakeDiscard(card):
            return _("{card}: which discard do you take?").format(card=name(card))
        case asked.CancelEvent():
            return _("Eight Nation Alliance: which enemy card do you play without its event?")
        case asked.SeizeOrOps(value):
            text = _("Legacy of 1848: fire one of the cards shown, or spend {ops}.")
            return text.format(ops=ops(value))
        case asked.DiscardCard(source, left):
            return _(_DISCARDS[source]).format(card=name(source), left=left)
        case asked.DisableStability():
            return _("Okhrana: which Liberal stability card becomes unavailable?")
    return None


def _scoring_and_war(question: Question) -> str | None:
    match question:
        case asked.PickStability(region, left):
            return ngettext(
                "Scoring ({region}): secretly pick a stability card. Hand shows what each does.",
                "Scoring ({region}): secretly pick up to {left} stability cards.",
                left,
            ).format(region=name(region), left=left)
        case asked.RevealStability():
            return _("Which of your stability cards do you reveal next?")
        case asked.NextLosses():
            return _("Which region's war losses come next?")
        case asked.TakeLosses(region, left):
            text = _("War losses ({region}): remove your own SP, {left} left.")
            return text.format(region=name(region), left=left)
        case asked.PickMobilization(nation):
            text = _("{nation}: secretly pick a mobilization card.")
            return text.format(nation=name(nation))
        case asked.AddUBoats():
            return _("Add the U-boat Offensive to Germany's card?")
        case asked.LateMobilization():
            return _("Britain enters the war: you may play one of its cards of priority 5 or more.")
    return None
