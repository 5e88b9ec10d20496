"""A hand in words, and all about one card."""

from collections.abc import Iterable, Iterator, Mapping

from engine.influence.aids import HeldCard
from engine.turmoil.components import EUROPE
from engine.turmoil.view import TurmoilView
from render.influence.terms import ops
from render.language import _, all_of
from render.markup import bold
from render.turmoil.deck.readings import READINGS
from render.turmoil.terms import card_face, dot, name, summary_of, title, titles


def hand(view: TurmoilView, *, brief: bool, aids: bool) -> str:
    lines = [] if view.stage == "war" else _strategy_cards(view, brief, aids)
    if view.picked:
        lines.append(_("Your secret pick: {cards}").format(cards=titles(view.picked)))
    # Whoever plays a scoring card picks in the same move, before any view shows a scoring.
    will_score = any(EUROPE.cards[held.card].scores for held in view.hand) and view.stage != "war"
    menu = cards_to_pick(view) or (_stability(view) if will_score else None)
    if menu and not brief:  # a prompt's buttons name them already
        lines += _listed(*menu, brief)
    return "\n".join(lines).strip()


def _strategy_cards(view: TurmoilView, brief: bool, aids: bool) -> list[str]:
    lines = [_entry(held.card, brief, held.ops, _flag(held) if aids else "") for held in view.hand]
    lines = lines or [_("You hold no cards.")]
    if view.known_enemy_cards:
        lines += _listed(_("Known to be in your opponent's hand"), view.known_enemy_cards, brief)
    return lines


def cards_to_pick(view: TurmoilView) -> tuple[str, list[str]] | None:
    """A heading, with the viewer's stability cards or its next nation's mobilization cards."""
    if view.stage == "war" and view.options["mobilization"] == "yes":
        ready = {EUROPE.mobilization[card].nation for card in view.picked}
        for nation, side in view.powers.items():
            if side == view.side and nation not in ready:
                return name(nation), EUROPE.mobilization_cards(nation)
    return _stability(view) if view.scoring else None


def _stability(view: TurmoilView) -> tuple[str, list[str]] | None:
    return (_("Stability cards"), list(view.stability[view.side])) if view.side else None


def _flag(held: HeldCard) -> str:
    if held.dangerous:
        return _("could end the game")
    return "" if held.event_possible else _("no event now")


def _entry(card: str, brief: bool, value: int | None = None, flag: str = "") -> str:
    face = card_face(card, value)
    note = f" ({flag})" if flag else ""
    return face + note if brief else f"{bold(face)}{note}\n{summary_of(card)}"


def _listed(heading: str, cards: Iterable[str], brief: bool) -> list[str]:
    return [f"\n{bold(heading)}", *(_entry(card, brief) for card in cards)]


def describe(card: str, options: Mapping[str, str] | None) -> str:
    if card in EUROPE.cards:
        side, facts, notes = EUROPE.cards[card].side, _facts(card), [*_notes(card, options)]
    elif card in EUROPE.stability:
        side, number = EUROPE.stability[card].side, EUROPE.stability[card].number
        facts = [_("Stability card"), name(side), _("No. {number}").format(number=number)]
        notes = [_("Any space that it needs must be under its owner's control.")]
        if card == "absolutist_rule" and (options is None or options["monarchy"] == "yes"):
            notes.append(_("With the monarchy option, Paris counts only as a Monarch space."))
    else:
        printed, side = EUROPE.mobilization[card], None
        priority = _("priority {priority}").format(priority=printed.priority)
        facts = [_("Mobilization card"), name(printed.nation), priority, printed.number]
        notes = [_("Unconfirmed: it rests on one player's list, not on the printed card.")]
        if options is not None and options["mobilization"] == "no":
            notes.append(_("This table plays without mobilization."))
    if card in READINGS:
        notes.append(_("Our reading: {reading}").format(reading=_(READINGS[card])))
    heading = f"{dot(side)} {bold(title(card))}"
    return "\n".join([heading, " · ".join(facts), summary_of(card), *notes])


def _facts(card: str) -> list[str]:
    printed = EUROPE.cards[card]
    if printed.scores:
        kind = [_("Scoring card")]
    else:
        kind = [name(printed.side) if printed.side else _("Neutral event"), ops(printed.ops)]
    return [*kind, name(printed.era), _("No. {number}").format(number=printed.number)]


def _notes(card: str, options: Mapping[str, str] | None) -> Iterator[str]:
    printed = EUROPE.cards[card]
    if allowed := [each for each, other in EUROPE.cards.items() if card in other.requires]:
        yield _("Allows: {cards}.").format(cards=all_of(map(name, allowed)))
    if barred := [each for each, other in EUROPE.cards.items() if card in other.prevented_by]:
        yield _("Bars: {cards}.").format(cards=all_of(map(name, barred)))
    if printed.prevented_by:
        yield _("Barred by: {cards}.").format(cards=all_of(map(name, printed.prevented_by)))
    if printed.red:
        yield _("Its title is red, which matters to Legacy of 1848 and Rosa Luxemburg.")
    if printed.starred:
        yield _("It leaves the game once its event has fired.")
    if printed.scores:
        yield _("Holding it at the end of a turn loses the game.")
    if card == "bonapartism_monarchism" and (options is None or options["monarchy"] == "yes"):
        yield _("With the monarchy option, a check that takes Paris makes it a Monarch space.")
