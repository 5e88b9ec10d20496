"""Events that set off, or cancel, the event of another card."""

from collections.abc import Callable
from functools import partial

from engine.decisions import DONE, Play
from engine.facts import Reason
from engine.influence.board import Side
from engine.influence.reasons import NotEnemyCard
from engine.influence.reports import CardTaken
from engine.turmoil.cardplay import ALLIANCE, call_event, is_enemy_card, lay_down, put_away
from engine.turmoil.components import AUTHORITARIAN, EUROPE, LIBERAL
from engine.turmoil.dice import throw_die
from engine.turmoil.events.common import lift_discard
from engine.turmoil.events.fleets import navy_ahead
from engine.turmoil.operations import carry_out, conduct, why_not_use
from engine.turmoil.ops import card_ops
from engine.turmoil.position import Turmoil
from engine.turmoil.questions import OPERATIONS, CallEvent, CancelEvent, SeizeOrOps
from engine.turmoil.reasons import NotEligible
from engine.turmoil.registry import event, neutral_event
from engine.turmoil.reports import EventCancelled, EventRolled

Sort = Callable[[str], bool]


def _has_event(card: str) -> bool:
    """Eight Nation Alliance is only ever played from a hand, as one of a pair."""
    return not EUROPE.cards[card].scores and card != ALLIANCE


def _is_red(card: str) -> bool:
    return EUROPE.cards[card].red


def _is_red_and_liberal(card: str) -> bool:
    return _is_red(card) and EUROPE.cards[card].side == LIBERAL


def _call_discard(
    game: Turmoil, side: Side, by: str, sort: Sort, *, optional: bool = False
) -> Play:
    card = yield from lift_discard(game, side, CallEvent(by), by, sort, optional=optional)
    if card != DONE:
        yield from call_event(game, side, card)


def _enemy_cards(game: Turmoil, side: Side) -> list[str]:
    return [card for card in game.hands[side] if is_enemy_card(side, card)]


@neutral_event(ALLIANCE, when=lambda game, side: bool(_enemy_cards(game, side)))
def eight_nation_alliance(game: Turmoil, side: Side) -> Play:
    def why_not(card: str) -> Reason | None:
        return NotEnemyCard(card) if card in game.hands[side] else game.why_not_held(side, card)

    cards = partial(_enemy_cards, game, side)
    card = yield from game.choose(side, CancelEvent(), cards, why_not, secret=True)
    lay_down(game, side, card)
    game.report(EventCancelled(side, card))
    yield from conduct(card_ops(game, side, card))
    put_away(game, card, occurred=False)


@event(
    "bernhard_von_bulow",
    when=lambda game, side: len(game.controlled(side, game.board.marked("monarch"))) >= 3,
)
def bernhard_von_bulow(game: Turmoil) -> Play:
    yield from _call_discard(game, AUTHORITARIAN, "bernhard_von_bulow", _has_event, optional=True)


@neutral_event("control_of_the_channel", when=navy_ahead)
def control_of_the_channel(game: Turmoil, side: Side) -> Play:
    yield from _call_discard(game, side, "control_of_the_channel", _has_event)


@event("rosa_luxemburg")
def rosa_luxemburg(game: Turmoil) -> Play:
    held = game.controlled(LIBERAL, game.board.marked("intellectual", "worker", within="germany"))
    throw = yield from throw_die(game, "event", LIBERAL, tuple((space, 1) for space in held), 5)
    game.report(EventRolled("rosa_luxemburg", (throw,)))
    if throw.total >= 5:
        yield from _call_discard(game, LIBERAL, "rosa_luxemburg", _is_red_and_liberal)


@event("ferdinand_esterhazy")
def ferdinand_esterhazy(game: Turmoil) -> Play:
    if (card := game.random_card(LIBERAL, "discard")) is None:
        return
    game.discard(LIBERAL, card)
    if is_enemy_card(LIBERAL, card):
        game.discards.remove(card)
        yield from call_event(game, AUTHORITARIAN, card)


@event("legacy_of_1848")
def legacy_of_1848(game: Turmoil) -> Play:
    def why_not(option: str) -> Reason | None:
        if option in OPERATIONS:
            return why_not_use(ops, option)
        return NotEligible(option, ops.card) if option in EUROPE.cards else None

    shown = game.show(AUTHORITARIAN, _is_red)
    ops = card_ops(game, LIBERAL, "legacy_of_1848")
    uses = [use for use in OPERATIONS if why_not_use(ops, use) is None]
    answer = yield from game.choose(LIBERAL, SeizeOrOps(ops.value()), shown + uses, why_not)
    if answer in uses:
        yield from carry_out(ops, answer)
    else:
        game.take(AUTHORITARIAN, answer)
        game.report(CardTaken(LIBERAL, answer))
        yield from call_event(game, LIBERAL, answer)
