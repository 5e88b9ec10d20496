"""What an option may lead to: its odds, its dangers and the event that it will fire."""

from engine.facts import Odds
from engine.influence.aids import EventWillFire
from engine.turmoil.dangers import Peril
from engine.turmoil.odds import CheckOdds, CrisisOdds, NavalOdds, WarOdds
from render.influence.terms import chance, ops, signed
from render.language import _
from render.turmoil.terms import name, navy, ship, summary_of, title
from render.turmoil.tracks import ALLIANCES


def _may_reroll(fact: Odds) -> bool:
    return isinstance(fact, CheckOdds | NavalOdds | CrisisOdds) and fact.reroll


def odds(fact: Odds) -> str:
    sentences = [_one_roll(fact)]
    if isinstance(fact, CrisisOdds) and fact.may_calm:
        sentences.append(_("Jean Jaurès may lower the Tension first."))
    if _may_reroll(fact):
        sentences.append(_("König allows a re-roll."))
    return " ".join(sentences)


def _one_roll(fact: Odds) -> str:
    success = chance(fact.wins, fact.cases)
    match fact:
        case CheckOdds():
            text = _("{space}, {ops}: success {success}, wipe-out {clear}, control {control}.")
            return text.format(
                space=name(fact.space),
                ops=ops(fact.ops),
                success=success,
                clear=chance(fact.clears, fact.cases),
                control=chance(fact.takes_control, fact.cases),
            )
        case NavalOdds():
            return _("{navy} to {ship}, {ops}: success {success}.").format(
                navy=navy(fact.side), ship=ship(fact.box), ops=ops(fact.ops), success=success
            )
        case CrisisOdds():
            text = _("Crisis roll at Tension {tension}, status {status}: war {risk}.")
            return text.format(tension=fact.tension, status=signed(fact.war_status), risk=success)
        case WarOdds():
            return _("{alliance}, war roll at +{modifier}: victory {success}, tie {tie}.").format(
                alliance=_(ALLIANCES[fact.side]),
                modifier=fact.modifier,
                success=success,
                tie=chance(fact.ties, fact.cases),
            )
    raise TypeError(f"no sentence for {fact!r}")


def odds_label(fact: Odds) -> str:
    """For a button, where a bare figure would pass for a chance of success."""
    text = _("{percent}%")
    if isinstance(fact, CrisisOdds):
        text = _("war ≤{percent}%") if fact.may_calm else _("war {percent}%")
    label = text.format(percent=round(100 * fact.wins / fact.cases))
    return _("{odds}/roll").format(odds=label) if _may_reroll(fact) else label


def event_to_come(fact: EventWillFire) -> str:
    text = (
        _("{card} fires after your ops. {summary}")
        if fact.possible_now
        else _("{card} cannot fire as things stand. {summary}")
    )
    return text.format(card=title(fact.card), summary=summary_of(fact.card))


def no_effect(card: str) -> str:
    text = _("{card} would do nothing as things stand. {summary}")
    return text.format(card=title(card), summary=summary_of(card))


def warn(peril: Peril) -> str:
    match peril.ending:
        case "great_war" if peril.card is None:
            text = _("The crisis roll could start the Great War, which ends the game.")
        case "great_war":
            text = _("{card} could start the Great War, which ends the game.")
        case "vp" if peril.certain:
            text = _("{card} gives your opponent a lead of 20 VP, and you lose.")
        case "vp":
            text = _("{card} could give your opponent a lead of 20 VP, and you would lose.")
        case "germany_control":
            text = _("The Liberal has Control of Germany: scoring it would lose you the game.")
        case "held_scoring_card" if peril.certain:
            text = _("This leaves you holding a scoring card as the turn ends, and you lose.")
        case "held_scoring_card":
            text = _("You could end the turn holding a scoring card, and would lose.")
    return text.format(card=name(peril.card)) if peril.card else text
