"""Drafting the other game's cards into this one (Red Sea 12.1.1, 12.3.1)."""

from engine.decisions import DONE, Play
from engine.facts import Reason
from engine.influence.board import Side
from engine.twilight.cardplay import is_enemy_card
from engine.twilight.components import US, USSR
from engine.twilight.position import Twilight
from engine.twilight.questions import DraftCard
from engine.twilight.reasons import NotDraftable, OverBudget
from engine.twilight.red_sea.components import DRAFT_BUDGET
from engine.twilight.reports import CardsDrafted


def draft_guests(game: Twilight) -> Play:
    for side in (US, USSR):
        yield from _draft(game, side)


def _draft(game: Twilight, side: Side) -> Play:
    prices, left = game.components.guests, DRAFT_BUDGET
    picked: list[str] = []

    def why_not(card: str) -> Reason | None:
        if card not in game.components.cards:
            return None
        if card not in prices or card in game.drafted or is_enemy_card(game, side, card):
            return NotDraftable(card)
        return OverBudget(card, prices[card], left) if prices[card] > left else None

    while True:
        options = [card for card in prices if why_not(card) is None]
        card = yield from game.choose(side, DraftCard(left), options, why_not, optional=True)
        if card == DONE:
            break
        left -= prices[card]
        picked.append(card)
        game.drafted.append(card)
        if card in game.cards_by(game.turn):  # otherwise it comes with its era
            game.shuffle_in([card])
    game.report(CardsDrafted(side, tuple(picked)))
