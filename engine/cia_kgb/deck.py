"""A face-down deck, and what each side knows of its order."""

from bisect import insort
from dataclasses import dataclass, field
from random import Random

from engine.cia_kgb.components import Side
from engine.referee import Referee


@dataclass(slots=True)
class Deck:
    """From the top down: the cards that somebody has seen, the shuffled ones, the buried ones."""

    shuffled: list[str]  # sorted: chance gives them an order only as they are reached
    top: list[str] = field(default_factory=list)
    seen_by: list[tuple[Side, ...]] = field(default_factory=list)  # for each card of `top`
    buried: list[str] = field(default_factory=list)  # in full view; the last is the bottom card

    def __len__(self) -> int:
        return len(self.top) + len(self.shuffled) + len(self.buried)

    def copy(self) -> "Deck":
        return Deck(self.shuffled.copy(), self.top.copy(), self.seen_by.copy(), self.buried.copy())

    def cards(self) -> list[str]:
        return sorted(self.top + self.shuffled + self.buried)

    def draw(self, referee: Referee, purpose: str) -> str:
        referee.reveal()
        if not self.top:
            return self._next_unseen(referee, purpose)
        del self.seen_by[0]
        return self.top.pop(0)

    def draw_bottom(self, referee: Referee, purpose: str) -> str:
        referee.reveal()
        if self.buried:
            return self.buried.pop()
        if self.shuffled:
            return self._next_unseen(referee, purpose)
        del self.seen_by[-1]
        return self.top.pop()

    def look(self, referee: Referee, purpose: str, side: Side, count: int) -> tuple[str, ...]:
        """Show a side the top cards, or as many as there are."""
        referee.reveal()
        for place in range(min(count, len(self))):
            if place == len(self.top):
                self.top.append(self._next_unseen(referee, purpose))
                self.seen_by.append(())
            if side not in self.seen_by[place]:
                self.seen_by[place] += (side,)
        return tuple(self.top[:count])

    def _next_unseen(self, referee: Referee, purpose: str) -> str:
        if not self.shuffled:
            return self.buried.pop(0)
        card = referee.pick(purpose, self.shuffled)
        self.shuffled.remove(card)
        return card

    # What one side, or a spectator, can tell

    def known_top(self, viewer: Side | None) -> tuple[str | None, ...]:
        """The cards that anybody has seen, with None for each that the viewer has not."""
        seen = zip(self.top, self.seen_by, strict=True)
        return tuple(card if viewer in sides else None for card, sides in seen)

    def unplaced(self, viewer: Side | None) -> list[str]:
        """The cards whose place in the deck the viewer does not know."""
        cards = self.shuffled.copy()
        for card, sides in zip(self.top, self.seen_by, strict=True):
            if viewer not in sides:
                insort(cards, card)
        return cards

    def possible_top(self, viewer: Side | None) -> list[str]:
        if self.top and viewer in self.seen_by[0]:
            return self.top[:1]
        return self.unplaced(viewer) or self.buried[:1]

    def possible_bottom(self, viewer: Side | None) -> list[str]:
        if self.top and not self.shuffled and viewer in self.seen_by[-1]:
            return self.buried[-1:] or self.top[-1:]
        return self.buried[-1:] or self.unplaced(viewer)

    def redeal(self, viewer: Side | None, rng: Random) -> None:
        self.shuffled = self.unplaced(viewer)
        for place, sides in enumerate(self.seen_by):
            if viewer not in sides:
                self.top[place] = self.shuffled.pop(rng.randrange(len(self.shuffled)))
