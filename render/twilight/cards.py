"""A hand in words, and all about one card."""

from collections.abc import Iterable, Iterator, Mapping

from engine.twilight.components import WORLD
from engine.twilight.view import HeldCard, TwilightView
from render.language import _
from render.markup import bold
from render.twilight.summaries import SUMMARIES
from render.twilight.terms import card_face, dot, name, ops, title


def hand(view: TwilightView, *, brief: bool, aids: bool) -> str:
    if view.side is None:
        return _("You hold no cards.")
    lines = [_entry(held.card, held.ops, _flag(held) if aids else "", brief) for held in view.hand]
    if view.china == view.side and not view.china_face_up:
        face = card_face(WORLD.china_card)
        lines.append(_("{card} (face down until next turn)").format(card=face))
    lines = lines or [_("You hold no cards.")]
    if card := view.headlines.get(view.side):
        lines.append(_("Your headline: {card}").format(card=title(card)))
    if view.peeked:
        lines += _shown(_("Seen in the deck"), view.peeked, brief)
    if view.exposed_hand:
        lines += _shown(_("Your opponent's hand"), view.exposed_hand, brief)
    elif view.exposed_hand is not None:
        lines.append(_("Your opponent holds no cards."))
    return "\n".join(lines)


def _flag(held: HeldCard) -> str:
    if held.dangerous:
        return _("DEFCON risk")
    return "" if held.event_possible or held.card == WORLD.china_card else _("no event now")


def _entry(card: str, value: int | None, flag: str, brief: bool) -> str:
    face = card_face(card, value)
    note = f" ({flag})" if flag else ""
    return face + note if brief else f"{bold(face)}{note}\n{_(SUMMARIES[card])}"


def _shown(heading: str, cards: Iterable[str], brief: bool) -> Iterator[str]:
    yield f"\n{bold(heading)}"
    for card in cards:
        yield _entry(card, None, "", brief)


def describe(card: str, options: Mapping[str, str] | None) -> str:
    if options is not None:
        card = _in_edition(card, options["edition"])
    printed = WORLD.cards[card]
    second = options is not None and options["edition"] == "2nd"
    number = (second and printed.second_edition_number) or printed.number
    if printed.scores:
        kind = [_("Scoring card")]
    elif card == WORLD.china_card:
        kind = [ops(printed.ops)]
    elif printed.side:
        kind = [_("{side} event").format(side=name(printed.side)), ops(printed.ops)]
    else:
        kind = [_("Neutral event"), ops(printed.ops)]
    facts = [*kind, name(printed.era), _("No. {number}").format(number=number)]
    heading = f"{dot(printed.side)} {bold(title(card))}"
    return "\n".join([heading, " · ".join(facts), _(SUMMARIES[card]), *_notes(card, options)])


def _in_edition(card: str, edition: str) -> str:
    """The card that has this one's place in the edition, if the editions differ there."""
    printed = WORLD.cards[card]
    if printed.edition is None:
        return card
    twins = (
        other
        for other, twin in WORLD.cards.items()
        if (twin.number, twin.edition) == (printed.number, edition)
    )
    return next(twins, card)


def _notes(card: str, options: Mapping[str, str] | None) -> Iterator[str]:
    printed = WORLD.cards[card]
    if printed.starred:
        yield _("It leaves the game once its event has fired.")
    if printed.scores:
        yield _("Holding it at the end of a turn loses the game.")
    if options is None:
        if printed.optional:
            yield _("It is one of the optional cards.")
    elif card != WORLD.china_card and card not in WORLD.deck(options, WORLD.last_turn):
        yield _("It is not in this table's deck.")
