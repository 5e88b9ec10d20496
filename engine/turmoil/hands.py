"""Drawing and discarding in the middle of a turn."""

from functools import partial

from engine.decisions import DONE, Flow
from engine.influence.board import Side
from engine.influence.reports import CardsDrawn
from engine.turmoil.position import Turmoil
from engine.turmoil.questions import DiscardCard


def draw_cards(game: Turmoil, side: Side, count: int) -> None:
    before = len(game.hands[side])
    for _ in range(count):
        game.deal(side, "draw")
    game.report(CardsDrawn(side, len(game.hands[side]) - before))


def discard_one(
    game: Turmoil, side: Side, source: str, left: int = 1, *, optional: bool = False
) -> Flow[bool]:
    """Have a side discard any card, a scoring card too, and say whether it did."""
    card = yield from game.choose(
        side,
        DiscardCard(source, left),
        lambda: game.hands[side],
        partial(game.why_not_held, side),
        optional=optional,
        secret=bool(game.hands[side]),
    )
    if card != DONE:
        game.discard(side, card)
    return card != DONE
