"""Playing one card: its event, its operations, their order and where it goes afterwards (5)."""

from engine.decisions import Flow, Play
from engine.facts import Reason
from engine.influence.board import Side
from engine.influence.questions import UseCard
from engine.influence.reasons import ConditionUnmet, EventPrevented, NeedsEvent, ScoringCardOnly
from engine.influence.reports import CardPlayed, EventFailed, EventFired
from engine.turmoil.components import ENEMY, EUROPE
from engine.turmoil.navy import attempts_owed
from engine.turmoil.operations import ON_THE_MAP, carry_out, conduct, why_not_use
from engine.turmoil.ops import card_ops, card_value
from engine.turmoil.position import Turmoil
from engine.turmoil.questions import BOTH, EVENT, NAVAL, OPERATIONS, UseFirst
from engine.turmoil.reasons import AttemptOwed, NoDoubleUse
from engine.turmoil.registry import EVENTS
from engine.turmoil.tension import WarBreaksOut

USES = (EVENT, *OPERATIONS, BOTH)

# Its event is a way of playing another card, and its own ops on the map pay the opponent 1 VP.
ALLIANCE = "eight_nation_alliance"


def is_enemy_card(side: Side, card: str) -> bool:
    return EUROPE.cards[card].side == ENEMY[side]


def why_no_event(game: Turmoil, player: Side, card: str) -> Reason | None:
    """Why the event would not occur if this player set it off now (5.2)."""
    printed = EUROPE.cards[card]
    # Every card that allows or prevents another is starred, so it has occurred if it is removed.
    if printed.requires and not any(other in game.removed for other in printed.requires):
        return NeedsEvent(card, printed.requires)
    for other in printed.prevented_by:
        if other in game.removed:
            return EventPrevented(card, other)
    for effect in game.effects:
        if card in effect.prevents:
            return EventPrevented(card, effect.card)
    when = EVENTS[card].when
    return ConditionUnmet(card) if when and not when(game, printed.side or player) else None


def why_not_card_use(game: Turmoil, side: Side, card: str, use: str) -> Reason | None:
    if EUROPE.cards[card].scores:
        return None if use == EVENT else ScoringCardOnly(card)
    if attempts_owed(game, side):
        return None if use == NAVAL else AttemptOwed()
    if use == EVENT:
        return None if is_enemy_card(side, card) else why_no_event(game, side, card)
    if use != BOTH:
        return why_not_use(card_ops(game, side, card), use)
    if not game.may_use(side, "event_and_ops") or is_enemy_card(side, card) or card == ALLIANCE:
        return NoDoubleUse()
    reason = why_no_event(game, side, card)
    return None if isinstance(reason, ConditionUnmet) else reason  # the ops may yet meet it


def choose_use(game: Turmoil, side: Side, card: str) -> Flow[str]:
    return game.choose(
        side,
        UseCard(card, card_value(game, side, card), is_enemy_card(side, card)),
        [use for use in USES if why_not_card_use(game, side, card, use) is None],
        lambda use: why_not_card_use(game, side, card, use) if use in USES else None,
    )


def lay_down(game: Turmoil, side: Side, card: str) -> None:
    game.take(side, card)
    game.in_play.append(card)


def play_card(game: Turmoil, side: Side, card: str, use: str) -> Play:
    game.report(CardPlayed(side, card, use))
    lay_down(game, side, card)
    both = use == BOTH or (use != NAVAL and is_enemy_card(side, card))
    if use == BOTH:
        game.used.append("event_and_ops")
        use = yield from _choose_first(game, side, card)
    if card == ALLIANCE and use in ON_THE_MAP:
        game.score(ENEMY[side], 1, card)
        game.check_victory()

    occurred = False
    if use == EVENT:
        occurred = yield from fire(game, side, card)
        if both:
            yield from conduct(card_ops(game, side, card), ON_THE_MAP)
    else:
        yield from carry_out(card_ops(game, side, card), use)
        if both:
            occurred = yield from fire(game, side, card)
    put_away(game, card, occurred)


def _choose_first(game: Turmoil, side: Side, card: str) -> Flow[str]:
    uses = (EVENT, *ON_THE_MAP)
    return game.choose(
        side,
        UseFirst(card, card_value(game, side, card)),
        [use for use in uses if why_not_card_use(game, side, card, use) is None],
        lambda use: why_not_card_use(game, side, card, use) if use in uses else None,
    )


def fire(game: Turmoil, player: Side, card: str) -> Flow[bool]:
    """Carry out the event of a card on the table if it can occur, and say whether it did."""
    if why_no_event(game, player, card) is not None:
        game.report(EventFailed(card))
        return False
    side = EUROPE.cards[card].side or player
    game.report(EventFired(side, card))
    try:
        if (choices := EVENTS[card].run(game, side)) is not None:
            yield from choices
    except WarBreaksOut:
        put_away(game, card, occurred=True)
        raise
    game.check_victory()
    return True


def call_event(game: Turmoil, caller: Side, card: str) -> Play:
    """Set off the event of a card that another has lifted from a hand or from the discards."""
    game.in_play.append(card)
    put_away(game, card, (yield from fire(game, caller, card)))


def put_away(game: Turmoil, card: str, occurred: bool) -> None:
    """Clear a card from the table, unless its event has moved it."""
    if card in game.in_play:
        game.in_play.remove(card)
        (game.removed if occurred and EUROPE.cards[card].starred else game.discards).append(card)
