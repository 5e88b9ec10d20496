"""Dealing hands that fit the clues.

A card leaves a hand only in the open, so whoever is next seen with it is the one who draws it.
That makes each pass through the deck a matching of cards to draws, apart from every other pass.
"""

from collections import deque
from collections.abc import Mapping, Sequence
from typing import TypeVar

from engine.options import Options
from engine.twilight.components import SIDES, WORLD
from engine.twilight.events.hands import TEHRAN_CARDS
from engine.twilight.playdek.hands import Clues, Draw, Peek, Sighting

A = TypeVar("A")
B = TypeVar("B")


class Dealer:
    def __init__(self, clues: Clues, options: Options) -> None:
        self._clues = clues
        self._options = {**options, "edition": "deluxe"}
        self._schedule = deque(clues.draws)
        self._plan: deque[str | None] = deque()

    def draw(self, deck: Sequence[str]) -> str:
        while self._schedule and isinstance(self._schedule[0], Peek):
            self._schedule.popleft()
        if not self._schedule:
            return deck[0]
        if not self._plan:
            self._plan = deque(self._match(*self._pass_through(deck)))
        self._schedule.popleft()
        card = self._plan.popleft()
        if card is not None and card in deck:
            return card
        # No deal fits the log. This card does the least harm until the rules find out where.
        return min(deck, key=lambda card: (card in self._plan, card in WORLD.scoring_cards))

    def _pass_through(self, deck: Sequence[str]) -> tuple[list[Draw], dict[str, int]]:
        """The draws until the next reshuffle, and from when each card is there to be drawn."""
        draws: list[Draw] = []
        since: dict[str, int] = {}
        left = 0
        for draw in self._schedule:
            if isinstance(draw, Peek):
                if left <= TEHRAN_CARDS:
                    break
                left -= draw.discarded
                continue
            new = self._joining(draws[-1].turn, draw.turn) if draws else deck
            since |= dict.fromkeys(new, draw.at)
            draws.append(draw)
            left += len(new) - 1
            if not left:
                break
        return draws, since

    def _joining(self, before: int, turn: int) -> list[str]:
        if WORLD.era(before) is WORLD.era(turn):
            return []
        return sorted({*WORLD.deck(self._options, turn)} - {*WORLD.deck(self._options, before)})

    def _match(self, draws: Sequence[Draw], since: Mapping[str, int]) -> list[str | None]:
        seen = {
            card: sighting
            for card, start in since.items()
            if (sighting := next((x for x in self._clues.sightings[card] if x.at > start), None))
        }
        places = {card: self._places(card, since[card], seen.get(card), draws) for card in since}
        dealt: dict[int, str] = {}
        # The earliest first, so that a false line further on spoils nothing before it.
        for card in sorted(seen, key=lambda card: seen[card].at):
            _augment(card, places, dealt, set())
        if self._clues.unnamed:
            holder, cards = self._clues.unnamed
            for card in sorted(cards.intersection(since).difference(seen)):
                held = {card: [at for at in places[card] if draws[at].side == holder]}
                if _augment(card, places | held, dealt, set()):
                    places |= held
                    break

        safest = sorted(since, key=lambda card: card in WORLD.scoring_cards)
        likely = {
            card: places[card]
            if card in seen
            else [*{*self._places(card, since[card], None, draws, doubts=True)} & {*places[card]}]
            for card in safest
        }
        choices = [_invert(likely), _invert({card: places[card] for card in safest})]
        drawn = {card: at for at, card in dealt.items()}
        for at in range(len(draws)):
            if at not in drawn.values():
                _fill(at, choices, drawn)
        dealt = {at: card for card, at in drawn.items()}
        return [dealt.get(at) for at in range(len(draws))]

    def _places(
        self,
        card: str,
        since: int,
        seen: Sighting | None,
        draws: Sequence[Draw],
        *,
        doubts: bool = False,
    ) -> list[int]:
        """The draws that this card could be, the latest first."""
        earliest = dict.fromkeys(SIDES, since)
        for absence in self._clues.absences:
            binds = (absence.certain or doubts) and (seen is None or absence.at < seen.at)
            if binds and card in absence.cards:
                earliest[absence.side] = max(earliest[absence.side], absence.at)
        return [
            at
            for at in reversed(range(len(draws)))
            if (draw := draws[at]).at >= earliest[draw.side]
            and (seen is None or (draw.side == seen.side and draw.at < seen.at))
        ]


def _invert(places: Mapping[str, Sequence[int]]) -> dict[int, list[str]]:
    cards: dict[int, list[str]] = {}
    for card, possible in places.items():
        for at in possible:
            cards.setdefault(at, []).append(card)
    return cards


def _fill(at: int, choices: Sequence[Mapping[int, Sequence[str]]], drawn: dict[str, int]) -> None:
    """Find a draw its card. Failing all else it takes a later draw's, which must look again."""
    if any(_augment(at, cards, drawn, set()) for cards in choices):
        return
    earlier = {card: other for card, other in drawn.items() if other < at}
    if _augment(at, choices[-1], earlier, set()):
        drawn |= earlier


def _augment(
    seeker: A, partners: Mapping[A, Sequence[B]], taken: dict[B, A], tried: set[B]
) -> bool:
    """Add one pair to a matching, moving others aside but leaving none unmatched (Kuhn)."""
    possible = partners.get(seeker, ())
    for partner in sorted(possible, key=taken.__contains__):
        if partner not in tried:
            tried.add(partner)
            if partner not in taken or _augment(taken[partner], partners, taken, tried):
                taken[partner] = seeker
                return True
    return False
