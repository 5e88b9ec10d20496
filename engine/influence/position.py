"""The part of a position that every map game has, and the plain verbs that change it."""

from bisect import insort
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import ClassVar

from engine.contract import Position
from engine.decisions import DONE, Decision, Flow, Play, WhyNot
from engine.facts import Question, Reason, Report
from engine.influence.board import Board, Side
from engine.influence.reasons import NoInfluence
from engine.influence.reports import CardsShown, Discarded, InfluenceChanged, Reshuffled

Listing = Sequence[str] | Callable[[], Sequence[str]]


class _OnABoard(Position):
    __slots__ = ("board",)

    board: Board

    def lay_out(self, board: Board) -> None:
        self.board = board


@dataclass(slots=True, kw_only=True)
class MapGame(_OnABoard):
    ENEMY: ClassVar[dict[Side, Side]]

    seats: dict[Side, int] = field(default_factory=dict)  # empty until sides are settled
    influence: dict[Side, dict[str, int]]  # no zeros
    stability_changes: dict[str, int] = field(default_factory=dict)
    # The deck and the hands are unordered, and kept sorted so that their order can tell nothing.
    deck: list[str] = field(default_factory=list)
    hands: dict[Side, list[str]]
    known: dict[Side, list[str]]  # the cards of each hand that the other player knows of
    peeked: list[str] = field(default_factory=list)  # off the deck, for one side's eyes
    peeker: Side | None = None
    in_play: list[str] = field(default_factory=list)
    discards: list[str] = field(default_factory=list)
    removed: list[str] = field(default_factory=list)

    # Talking to the runner

    def report(self, report: Report) -> None:
        self.referee.report(report)

    def tell(self, report: Report, *sides: Side) -> None:
        self.referee.report(report, tuple(sorted(self.seats[side] for side in sides)))

    def roll(self, purpose: str, side: Side) -> int:
        return self.referee.roll(f"{purpose}:{side}")

    def side_of(self, seat: int | None) -> Side | None:
        for side, taken in self.seats.items():
            if taken == seat:
                return side
        return None

    def choose(
        self,
        side: Side,
        question: Question,
        options: Listing,
        why_not: WhyNot | None = None,
        *,
        optional: bool = False,
        secret: bool = False,
    ) -> Flow[str]:
        """Ask a side to pick an option. DONE if it may decline and does, or if there is none.

        Options that depend on the position are given as a function, so that they can be listed
        again if it changes before the answer. `secret` says that they depend on hidden cards.
        """

        def listing() -> list[str]:
            listed = [*(options() if callable(options) else options)]
            if optional or not listed:
                listed.append(DONE)
            forced = len(listed) == 1 and not secret
            return listed + self.interruptions(side, question, forced)

        seat = self.seats[side]
        while True:
            answer: str = yield Decision(
                seat, question, listing(), why_not, listing if secret else None
            )
            if (interruption := self.interrupt(side, answer)) is None:
                return answer
            yield from interruption

    def interruptions(self, side: Side, question: Question, forced: bool) -> list[str]:
        """What the side may do out of sequence before it answers."""
        return []

    def interrupt(self, side: Side, answer: str) -> Play | None:
        """What carries out the answer, if it is an interruption."""
        return None

    def forewarn(self, side: Side, spaces: Sequence[str]) -> Play:
        """Let a side act out of sequence before its influence in these spaces may be changed."""
        yield from ()

    # The map

    def count(self, side: Side, space: str) -> int:
        return self.influence[side].get(space, 0)

    def removable(self, side: Side, space: str) -> int:
        return self.count(side, space)

    def why_not_remove(self, side: Side, space: str) -> Reason | None:
        return None if self.count(side, space) else NoInfluence(space, side)

    def stability(self, space: str) -> int:
        return self.board.stabilities[space] + self.stability_changes.get(space, 0)

    def controls(self, side: Side, space: str) -> bool:
        own = self.influence[side].get(space)
        if own is None:
            return False
        return own - self.influence[self.ENEMY[side]].get(space, 0) >= self.stability(space)

    def controlled(self, side: Side, spaces: Iterable[str]) -> list[str]:
        """`controls` for many spaces at once, which is much of every view and evaluation."""
        own, enemy = self.influence[side], self.influence[self.ENEMY[side]]
        printed, changes = self.board.stabilities, self.stability_changes
        return [
            space
            for space in spaces
            if space in own
            and own[space] - enemy.get(space, 0) >= printed[space] + changes.get(space, 0)
        ]

    def add(self, side: Side, space: str, amount: int = 1) -> None:
        self.put(side, space, self.count(side, space) + amount)

    def remove(self, side: Side, space: str, amount: int = 1) -> None:
        self.put(side, space, max(0, self.count(side, space) - amount))

    def clear(self, side: Side, space: str) -> None:
        self.put(side, space, 0)

    def take_control(self, side: Side, space: str) -> None:
        if space in self.board.spaces:
            needed = self.count(self.ENEMY[side], space) + self.stability(space)
            self.put(side, space, max(needed, self.count(side, space)))

    def put(self, side: Side, space: str, total: int) -> None:
        """Set a side's influence. A card from another game may name a space that this map lacks."""
        own = self.influence[side]
        change = total - own.get(space, 0)
        if change == 0 or space not in self.board.spaces:
            return
        if total:
            own[space] = total
        else:
            del own[space]
        self.referee.report(InfluenceChanged(side, space, change, total))

    # The cards

    def give(self, side: Side, card: str, *, openly: bool = False) -> None:
        insort(self.hands[side], card)
        if openly:
            insort(self.known[side], card)

    def take(self, side: Side, card: str) -> None:
        self.hands[side].remove(card)
        if card in self.known[side]:
            self.known[side].remove(card)

    def discard(self, side: Side, card: str) -> None:
        self.take(side, card)
        self.discards.append(card)
        self.report(Discarded(side, card))

    def show(self, side: Side, wanted: Callable[[str], bool] = lambda card: True) -> list[str]:
        """Show the opponent a hand, or the wanted part of it."""
        self.referee.reveal()
        cards = [card for card in self.hands[side] if wanted(card)]
        self.known[side] = sorted({*self.known[side], *cards})
        self.tell(CardsShown(side, tuple(cards)), *self.seats)
        return cards

    def random_card(self, side: Side, purpose: str) -> str | None:
        """A card of the side's hand, which stays there for now."""
        hand = self.hands[side]
        return self.referee.pick(f"{purpose}:{side}", hand) if hand else None

    def draw(self, side: Side, purpose: str, into: Callable[[str], None]) -> None:
        """Pass a card of the deck to `into`. The discards come back as soon as it runs out."""
        self._reshuffle_if_out()
        if self.deck:
            card = self.referee.pick(f"{purpose}:{side}", self.deck)
            self.deck.remove(card)
            into(card)
            self._reshuffle_if_out()

    def shuffle_in(self, cards: Iterable[str]) -> None:
        self.deck = sorted([*self.deck, *cards])

    def _reshuffle_if_out(self) -> None:
        if self.deck or not self.discards:
            return
        if not self.peeked:
            # With the deck empty, each player can name the other's hand by elimination.
            self.known = {side: hand.copy() for side, hand in self.hands.items()}
        self.shuffle_in(self.discards)
        self.discards = []
        self.report(Reshuffled())

    def unseen_by(self, viewer: Side | None) -> list[str]:
        """The cards that the viewer cannot place: in the deck, in a hand or under a peek."""
        cards = self.deck + (self.peeked if viewer != self.peeker else [])
        for side, hand in self.hands.items():
            if side != viewer:
                cards += [card for card in hand if viewer is None or card not in self.known[side]]
        return sorted(cards)

    def redeal_cards(self, viewer: Side | None, rng: Random) -> None:
        pool = self.unseen_by(viewer)
        rng.shuffle(pool)
        for side, hand in self.hands.items():
            if side != viewer:
                if viewer is None:
                    self.known[side] = []
                kept = self.known[side]
                hand[:] = sorted(kept + [pool.pop() for _ in range(len(hand) - len(kept))])
        if viewer != self.peeker:
            self.peeked = [pool.pop() for _ in self.peeked]
        self.deck = sorted(pool)
