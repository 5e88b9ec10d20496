"""Events that look at, draw or discard cards."""

from collections.abc import Sequence
from functools import partial
from typing import ClassVar

from engine.decisions import DONE, Play
from engine.facts import Reason
from engine.influence.board import Side
from engine.influence.reasons import EventPrevented
from engine.influence.reports import CardsDrawn, Chose, Discarded
from engine.influence.verbs import place
from engine.twilight.components import ENEMY, US, USSR
from engine.twilight.effects import effect
from engine.twilight.events.common import (
    TurnEffect,
    choose_from_discards,
)
from engine.twilight.position import Twilight
from engine.twilight.questions import ChooseCard
from engine.twilight.reasons import Forbidden
from engine.twilight.registry import event, neutral_event, us_event
from engine.twilight.reports import CardsPeeked

TEHRAN_CARDS = 5


@neutral_event("salt_negotiations")
def salt_negotiations(game: Twilight, side: Side) -> Play:
    game.improve_defcon(2)
    card = yield from choose_from_discards(game, side, "salt_negotiations", optional=True)
    if card != DONE:
        game.give(side, card, openly=True)
    game.begin("salt_negotiations", side)


@effect("salt_negotiations")
class Salt(TurnEffect):
    def coup_modifier(self, game: Twilight, side: Side, space: str) -> int:
        return -1


@us_event("ask_not")
def ask_not(game: Twilight, side: Side) -> Play:
    discarded = 0
    while game.hands[side]:
        card = yield from game.choose(
            side,
            ChooseCard("ask_not"),
            lambda: game.hands[side],
            partial(game.why_not_held, side),
            optional=True,
            secret=True,
        )
        if card == DONE:
            break
        game.discard(side, card)
        discarded += 1
    for _ in range(discarded):
        game.deal(side, "draw")
    game.report(CardsDrawn(side, discarded))


@neutral_event("terrorism")
def terrorism(game: Twilight, side: Side) -> None:
    victim = ENEMY[side]
    for _ in range(2 if victim == US and game.active("iranian_hostage_crisis") else 1):
        if card := game.random_card(victim, "terrorism"):
            game.discard(victim, card)


@event("aldrich_ames")
def aldrich_ames(game: Twilight) -> Play:
    hand = game.show(US)
    game.begin("aldrich_ames", USSR)
    card = yield from game.choose(USSR, ChooseCard("aldrich_ames"), hand)
    if card != DONE:
        game.discard(US, card)


@effect("aldrich_ames")
class AldrichAmesRemix(TurnEffect):
    def exposes_hand(self, side: Side) -> bool:
        return side == US


@event("aldrich_ames_2e")
def aldrich_ames_2e(game: Twilight) -> Play:
    unordered, order = game.show(US), []
    while unordered:
        card = yield from game.choose(USSR, ChooseCard("aldrich_ames_2e"), unordered)
        unordered.remove(card)
        order.append(card)
        game.tell(Chose(USSR, card), US, USSR)
    game.begin("aldrich_ames_2e", USSR, *order)


@effect("aldrich_ames_2e")
class AldrichAmes(TurnEffect):
    """Its detail is the order in which the US must play."""

    secret_detail: ClassVar[bool] = True

    def on_card_left(self, game: Twilight, side: Side, card: str) -> None:
        if side == US and card in self.detail:
            game.amend(self, *[each for each in self.detail if each != card])

    def compels(self, side: Side, cards: Sequence[str]) -> Sequence[str]:
        return [card for card in self.detail if side == US and card in cards][:1]

    def forbids_card(self, game: Twilight, side: Side, card: str) -> Reason | None:
        barred = side == US and card == game.components.china_card
        return Forbidden(card, self.card) if barred else None

    def forbids_event(self, game: Twilight, side: Side, card: str) -> Reason | None:
        # Pairing it would play a second card out of its order.
        barred = side == US and card == "un_intervention" and card in self.detail
        return EventPrevented(card, self.card) if barred else None


@event("cambridge_five", when=lambda game, side: game.components.era(game.turn).name != "late")
def cambridge_five(game: Twilight) -> Play:
    shown = game.show(US, game.components.scoring_cards.__contains__)
    regions = [region for card in shown if (region := game.card(card).scores)]
    yield from place(game, USSR, "cambridge_five", game.board.countries_in(*regions), optional=True)


def _has_a_man_there(game: Twilight, side: Side) -> bool:
    return bool(game.controlled(side, game.board.countries_in("middle_east")))


@us_event("our_man_in_tehran", when=_has_a_man_there)
def our_man_in_tehran(game: Twilight, side: Side) -> Play:
    game.peeker = side
    for _ in range(TEHRAN_CARDS):
        game.draw(side, "peek", game.peeked.append)
    game.tell(CardsPeeked(tuple(game.peeked)), side)
    while game.peeked:
        card = yield from game.choose(
            side, ChooseCard("our_man_in_tehran"), lambda: game.peeked, optional=True, secret=True
        )
        if card == DONE:
            break
        game.peeked.remove(card)
        game.discards.append(card)
        game.report(Discarded(side, card))
    game.shuffle_in(game.peeked)
    game.peeked, game.peeker = [], None
