"""The answer to /cards: the deck, and where the other cards are."""

from collections.abc import Sequence
from typing import Protocol

from render.influence.terms import Terms
from render.language import _, ngettext
from render.markup import bold


class Count(Protocol):
    """The piles that every map game's `CardCount` has."""

    @property
    def known_in_enemy_hand(self) -> Sequence[str]: ...
    @property
    def unseen(self) -> Sequence[str]: ...
    @property
    def discards(self) -> Sequence[str]: ...
    @property
    def removed(self) -> Sequence[str]: ...
    @property
    def in_effect(self) -> Sequence[str]: ...


def deck(size: int, reshuffle_turn: int | None) -> str:
    cards = ngettext("The deck has {count} card.", "The deck has {count} cards.", size)
    if reshuffle_turn is None:
        reshuffle = _("No reshuffle is in sight.")
    else:
        reshuffle = _("Expect the next reshuffle in the deal of turn {turn}.")
    return f"{cards.format(count=size)} {reshuffle.format(turn=reshuffle_turn)}"


def piles(count: Count, terms: Terms) -> list[str]:
    """A section for each that has cards."""
    headed = (
        (_("In your opponent's hand ({count})"), count.known_in_enemy_hand),
        (_("Unseen, in the deck or a hand ({count})"), count.unseen),
        (_("Discarded ({count})"), count.discards),
        (_("Removed from the game ({count})"), count.removed),
        (_("In effect ({count})"), count.in_effect),
    )
    return [_pile(heading, cards, terms) for heading, cards in headed if cards]


def _pile(heading: str, cards: Sequence[str], terms: Terms) -> str:
    """The scoring cards, then a line for each side's events with the highest ops first."""
    printed = terms.cards
    ordered = sorted(cards, key=lambda card: (-printed[card].ops, terms.name(card)))
    lines = [bold(heading.format(count=len(cards)))]
    if regions := [terms.name(region) for card in ordered if (region := printed[card].scores)]:
        lines.append(_("Scoring: {regions}").format(regions=", ".join(regions)))
    events = [card for card in ordered if not printed[card].scores]
    for side in (*terms.sides, None):
        if own := [card for card in events if printed[card].side == side]:
            lines.append(f"{terms.dot(side)} {terms.titles(own)}")
    return "\n".join(lines)
