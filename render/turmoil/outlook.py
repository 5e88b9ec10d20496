"""What an option may lead to: its odds, its dangers and the event that it will fire."""

from engine.facts import Danger, Loss, Odds
from engine.influence.aids import EventWillFire
from engine.turmoil.components import EUROPE
from engine.turmoil.odds import CheckOdds, CrisisOdds, NavalOdds, WarOdds
from engine.turmoil.war import GREAT_WAR
from render.influence import warnings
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


def warn(danger: Danger) -> str:
    if isinstance(danger, Loss) and danger.ending == GREAT_WAR:
        return _war(danger)
    return warnings.warn(danger, name, _why)


def _war(loss: Loss) -> str:
    """It ends the game, but either side may win it."""
    if loss.odds is None:
        text = _("{card} could start the Great War, which ends the game.")
    elif loss.chosen and loss.odds == 1:
        text = _("Your opponent can choose to have {card} start the Great War and end the game.")
    elif loss.chosen:
        text = _(
            "{card} starts the Great War, which ends the game, with odds of up to {odds}, "
            "as your opponent chooses."
        )
    elif loss.odds == 1:
        text = _("{card} starts the Great War for certain, which ends the game.")
    else:
        text = _("{card} starts the Great War, which ends the game, with odds of {odds}.")
    assert loss.cause is not None
    return text.format(card=name(loss.cause), odds=loss.odds and warnings.say_odds(loss.odds))


def _why(loss: Loss) -> str:
    match loss.ending:
        case "germany_control":
            return _("Germany is scored while the Liberal has Control of it")
        case "vp":
            card = loss.cause
            return warnings.by_points(name(card) if card and card in EUROPE.cards else None)
    raise TypeError(f"no sentence for {loss!r}")
