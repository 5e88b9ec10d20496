"""A position of Twilight Struggle, and the plain verbs that move its markers."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import ClassVar, Literal, NoReturn, Self

from engine.decisions import Play
from engine.facts import Question, Reason
from engine.influence.board import Side
from engine.influence.position import MapGame
from engine.influence.reasons import NotInHand
from engine.influence.reports import EffectBegan, EffectEnded, Scored
from engine.referee import GameOver
from engine.twilight.components import (
    ENEMY,
    MAX_DEFCON,
    MAX_MILITARY_OPS,
    US,
    USSR,
    Ability,
    Card,
    Components,
)
from engine.twilight.effects import Effect, StoredEffect, make_effect
from engine.twilight.red_sea.components import box_of
from engine.twilight.reports import ChinaPassed, DefconMoved, MilitaryOpsMoved

Stage = Literal["sides", "setup", "headline", "action", "turn_end", "final_scoring"]


@dataclass(slots=True)
class RoundMemory:
    """What the rules remember within one action round or headline."""

    footholds: dict[Side, dict[str, int]]  # each side's influence at its start (6.1.1)
    defcon_levels: list[int] = field(default_factory=list)  # those that DEFCON moved to
    operations: list[tuple[Side, str, str]] = field(default_factory=list)  # who, what, where
    played_by: dict[str, Side] = field(default_factory=dict)  # who put each card on the table
    owed_event: str | None = None  # an enemy card whose event follows the operations
    taken: bool = False  # its player has committed to something


class _Unstored(MapGame):
    """What a checkpoint leaves out, because it can be worked out again."""

    __slots__ = ("components", "now")

    components: Components
    now: RoundMemory

    def unpack(self, components: Components) -> None:
        self.components = components
        self.lay_out(components.board)
        self.now = RoundMemory({})

    def mark_footholds(self) -> None:
        self.now = RoundMemory({side: own.copy() for side, own in self.influence.items()})


@dataclass(slots=True, kw_only=True)
class Twilight(_Unstored):
    ENEMY: ClassVar[dict[Side, Side]] = ENEMY
    GAME: ClassVar[str] = "twilight"

    options: dict[str, str]
    stage: Stage = "sides"
    turn: int
    round: int = 0
    phasing: Side = USSR
    first: Side = USSR  # in each action round of this turn
    vp: int  # positive is the US
    defcon: int
    military_ops: dict[Side, int]
    space: dict[Side, int]
    space_attempts: dict[Side, int]
    china: Side | None = USSR
    china_face_up: bool = True
    effects: list[StoredEffect] = field(default_factory=list)
    handicap: dict[Side, int] = field(default_factory=dict)
    bids: dict[int, list[str]] = field(default_factory=dict)  # secret, by seat: side and amount
    # Chosen and not yet resolved. A headline stays in its hand, secret, until it is shown.
    headlines: dict[Side, str] = field(default_factory=dict)
    bottom: list[str] = field(default_factory=list)  # face up under the deck, next card first
    drafted: list[str] = field(default_factory=list)  # the other game's cards that are in this one

    def __post_init__(self) -> None:
        self.unpack(box_of(self.GAME, self.options))

    def copy(self) -> Self:
        twin = object.__new__(type(self))  # so many keywords would double the cost
        twin.seats = self.seats.copy()
        twin.influence = {side: placed.copy() for side, placed in self.influence.items()}
        twin.stability_changes = self.stability_changes.copy()
        twin.deck = self.deck.copy()
        twin.hands = {side: hand.copy() for side, hand in self.hands.items()}
        twin.known = {side: cards.copy() for side, cards in self.known.items()}
        twin.peeked = self.peeked.copy()
        twin.peeker = self.peeker
        twin.in_play = self.in_play.copy()
        twin.discards = self.discards.copy()
        twin.removed = self.removed.copy()
        twin.options = self.options
        twin.stage = self.stage
        twin.turn = self.turn
        twin.round = self.round
        twin.phasing = self.phasing
        twin.first = self.first
        twin.vp = self.vp
        twin.defcon = self.defcon
        twin.military_ops = self.military_ops.copy()
        twin.space = self.space.copy()
        twin.space_attempts = self.space_attempts.copy()
        twin.china = self.china
        twin.china_face_up = self.china_face_up
        twin.effects = self.effects.copy()
        twin.handicap = self.handicap.copy()
        twin.bids = {seat: bid.copy() for seat, bid in self.bids.items()}
        twin.headlines = self.headlines.copy()
        twin.bottom = self.bottom.copy()
        twin.drafted = self.drafted.copy()
        twin.unpack(self.components)
        return twin

    def start_round(self, phasing: Side) -> None:
        self.phasing = phasing
        self.mark_footholds()

    # Cards

    def card(self, card: str) -> Card:
        return self.components.cards[card]

    def why_not_held(self, side: Side, card: str) -> Reason | None:
        missing = card in self.components.cards and card not in self.hands[side]
        return NotInHand(card) if missing else None

    def cards_by(self, turn: int) -> list[str]:
        """The cards that have entered the game by this turn."""
        return self.components.deck(self.options, turn, self.drafted)

    def value(self, side: Side, ops: int, bonus: int = 0, penalty: int = 0) -> int:
        """Operation points after the side's modifiers, which add up before the limits (7.4)."""
        total, ceiling = ops - penalty, ops
        for effect in self.effects:
            if change := effect.ops_modifier(side, ops):
                total += change
                if change > 0:
                    ceiling = max(ceiling, effect.ops_ceiling)
        total = bonus + (total if total < ceiling else ceiling)  # `min` and `max` cost far more
        return total if total > 1 else 1

    def face_value(self, side: Side, card: str) -> int:
        printed = self.components.cards[card]
        trailing = printed.trailing_bonus and self.lead(side) < 0
        return printed.ops + printed.trailing_bonus if trailing else printed.ops

    def card_value(self, side: Side, card: str) -> int:
        printed = self.face_value(side, card)
        return self.value(side, printed) if printed else 0

    def scoring_cards(self, side: Side) -> list[str]:
        scoring = self.components.scoring_cards
        return [card for card in self.hands[side] if card in scoring]

    def hand_exposed(self, side: Side) -> bool:
        return any(effect.exposes_hand(side) for effect in self.effects)

    def take(self, side: Side, card: str) -> None:
        MapGame.take(self, side, card)
        for effect in self.effects:
            effect.on_card_left(self, side, card)

    def deal(self, side: Side, purpose: str) -> None:
        openly = self.hand_exposed(side) or (bool(self.bottom) and not self.deck)
        self.draw(side, purpose, lambda card: self.give(side, card, openly=openly))

    def draw(self, side: Side, purpose: str, into: Callable[[str], None]) -> None:
        """The cards under the deck come after it, and before the discards return."""
        if not self.bottom:
            MapGame.draw(self, side, purpose, into)
            return
        pile = self.deck or self.bottom
        card = self.referee.pick(f"{purpose}:{side}", self.deck or self.bottom[:1])
        pile.remove(card)
        into(card)
        if not self.bottom:
            self._reshuffle_if_out()

    def shuffle_in(self, cards: Iterable[str]) -> None:
        MapGame.shuffle_in(self, [*cards, *self.bottom])
        self.bottom = []

    def deck_size(self) -> int:
        return len(self.deck) + len(self.bottom)

    def pass_china(self, side: Side, *, face_up: bool) -> None:
        self.china, self.china_face_up = side, face_up
        self.report(ChinaPassed(side, face_up, self.components.china_card))

    # Effects

    def active(self, card: str) -> bool:
        return card in [effect.card for effect in self.effects]

    def begin(self, card: str, side: Side, *detail: str) -> None:
        # A new list each time, so that a hook may end its effect while the rules go through them.
        self.effects = [*self.effects, make_effect(card, side, detail)]
        self.report(EffectBegan(card, side))

    def amend(self, effect: Effect, *detail: str) -> None:
        """Change what an effect remembers."""
        amended = replace(effect, detail=detail)
        self.effects = [amended if each is effect else each for each in self.effects]

    def cancel(self, card: str, side: Side | None = None) -> None:
        """End a card's effect, or only the one that concerns this side."""
        ended = [each for each in self.effects if each.card == card and side in (None, each.side)]
        if not ended:
            return
        self.effects = [each for each in self.effects if each not in ended]
        if ended[0].keeps_card:
            self.in_play.remove(card)
            self.discards.append(card)
        self.report(EffectEnded(card))

    def interruptions(self, side: Side, question: Question, forced: bool) -> list[str]:
        offers = []
        for effect in self.effects:
            if offer := effect.interruption(self, side, question, forced):
                offers.append(offer)
        return offers

    def interrupt(self, side: Side, answer: str) -> Play | None:
        for effect in self.effects:
            if (flow := effect.interrupt(self, side, answer)) is not None:
                return flow
        return None

    def forewarn(self, side: Side, spaces: Sequence[str]) -> Play:
        for effect in self.effects:
            if (flow := effect.forewarns(self, side, spaces)) is not None:
                yield from flow

    # Tracks

    def lead(self, side: Side) -> int:
        return self.vp if side == US else -self.vp

    def score(self, side: Side, amount: int, source: str) -> None:
        """Move the VP marker. A negative amount goes to the other side."""
        if amount < 0:
            side, amount = ENEMY[side], -amount
        self.vp += amount if side == US else -amount
        self.report(Scored(side, amount, self.vp, source))
        if self.stage != "final_scoring" and self.lead(side) >= self.components.vp_to_win:
            self.end(side, "vp")

    def set_defcon(self, level: int) -> None:
        level = min(MAX_DEFCON, level)
        if level == self.defcon:
            return
        self.report(DefconMoved(self.defcon, level))
        self.defcon = level
        self.now.defcon_levels.append(level)
        if level == 1:
            self.end(ENEMY[self.phasing], "defcon")  # 8.1.3

    def degrade_defcon(self) -> None:
        self.set_defcon(self.defcon - 1)

    def improve_defcon(self, levels: int = 1) -> None:
        self.set_defcon(self.defcon + levels)

    def closed_regions(self) -> list[str]:
        return list(self.components.closed_regions[self.defcon])

    def add_military_ops(self, side: Side, amount: int) -> None:
        total = max(0, min(MAX_MILITARY_OPS, self.military_ops[side] + amount))
        if total != self.military_ops[side]:
            self.military_ops[side] = total
            self.report(MilitaryOpsMoved(side, total))

    def has_ability(self, side: Side, ability: Ability) -> bool:
        """A box's ability is the side's while only that side has reached it (6.4.4)."""
        ahead = self.components.space_race[self.space[ENEMY[side]] : self.space[side]]
        return bool(ahead) and ability in [box.ability for box in ahead]

    def usual_rounds(self) -> int:
        return self.components.era(self.turn).rounds

    def rounds(self, side: Side) -> int:
        most = 8 if self.has_ability(side, "eight_rounds") else self.usual_rounds()
        for effect in self.effects:
            if (granted := effect.rounds(self, side)) > most:
                most = granted
        return most

    def rounds_ahead(self, side: Side) -> int:
        """The side's action rounds this turn that have not begun."""
        if self.stage != "action":
            return self.rounds(side) if self.stage in ("setup", "headline") else 0
        waits = side != self.first and self.phasing == self.first
        return max(0, self.rounds(side) - self.round + waits)

    def end(self, winner: Side | None, ending: str) -> NoReturn:
        raise GameOver(None if winner is None else self.seats[winner], ending)
