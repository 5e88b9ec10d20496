"""A hand in words, and all about one card."""

from collections.abc import Iterable, Iterator, Mapping

from engine.influence.aids import HeldCard
from engine.twilight.components import WORLD, Components
from engine.twilight.view import TwilightView
from render.influence.terms import ops
from render.language import _
from render.markup import bold
from render.twilight.red_sea.cards import doubts, guest_note
from render.twilight.setting import Setting
from render.twilight.terms import PRINTED, card_face, dot, name, title


def hand(view: TwilightView, setting: Setting, *, brief: bool, aids: bool) -> str:
    def entry(card: str, value: int | None = None, flag: str = "") -> str:
        face, note = card_face(card, value), f" ({flag})" if flag else ""
        return face + note if brief else f"{bold(face)}{note}\n{_(setting.summaries[card])}"

    def shown(heading: str, cards: Iterable[str]) -> list[str]:
        return [f"\n{bold(heading)}", *map(entry, cards)]

    if view.side is None:
        return _("You hold no cards.")
    lines = [entry(held.card, held.ops, _flag(held, view) if aids else "") for held in view.hand]
    if view.china == view.side and not view.china_face_up:
        face = card_face(view.components.china_card)
        lines.append(_("{card} (face down until next turn)").format(card=face))
    lines = lines or [_("You hold no cards.")]
    if card := view.headlines.get(view.side):
        lines.append(_("Your headline: {card}").format(card=title(card)))
    if view.peeked:
        lines += shown(_("Seen in the deck"), view.peeked)
    if view.exposed_hand:
        lines += shown(_("Your opponent's hand"), view.exposed_hand)
    elif view.exposed_hand is not None:
        lines.append(_("Your opponent holds no cards."))
    return "\n".join(lines)


def _flag(held: HeldCard, view: TwilightView) -> str:
    if held.dangerous:
        return _("DEFCON risk")
    eventless = held.card == view.components.china_card
    return "" if held.event_possible or eventless else _("no event now")


def describe(card: str, options: Mapping[str, str] | None, setting: Setting) -> str:
    box, edition = setting.box, options and options.get("edition")
    if edition:
        card = _in_edition(card, edition)
    printed = box.cards[card]
    second = edition == "2nd"
    number = (second and printed.second_edition_number) or printed.number
    if printed.scores:
        kind = [_("Scoring card")]
    elif card == box.china_card:
        kind = [ops(printed.ops)]
    elif printed.side:
        kind = [_("{side} event").format(side=name(printed.side)), ops(printed.ops)]
    else:
        kind = [_("Neutral event"), ops(printed.ops)]
    facts = [*kind, name(printed.era)]
    if number:
        facts.append(_("No. {number}").format(number=number))
    heading = f"{dot(printed.side)} {bold(title(card))}"
    notes = [*_notes(card, options, box), *doubts(card, printed)]
    return "\n".join([heading, " · ".join(facts), _(setting.summaries[card]), *notes])


def _in_edition(card: str, edition: str) -> str:
    """The card that has this one's place in the edition, if the editions differ there."""
    printed = PRINTED[card]
    if printed.edition is None:
        return card
    twins = (
        other
        for other, twin in WORLD.cards.items()
        if (twin.number, twin.edition) == (printed.number, edition)
    )
    return next(twins, card)


def _notes(card: str, options: Mapping[str, str] | None, box: Components) -> Iterator[str]:
    printed = box.cards[card]
    if printed.starred:
        yield _("It leaves the game once its event has fired.")
    if printed.scores:
        yield _("Holding it at the end of a turn loses the game.")
    if card in box.guests:
        yield guest_note(box.guests[card])
    elif options is None:
        if printed.optional:
            yield _("It is one of the optional cards.")
    elif card != box.china_card and card not in box.deck(options, box.last_turn):
        yield _("It is not in this table's deck.")
