"""What cards are worth, and how they are drawn."""

from engine.opponents.model.box import Box
from engine.opponents.model.compiling import kernel
from engine.opponents.model.names import CARD, CARDS, DECK, DISCARDS, NONE, US
from engine.opponents.model.state import (
    State,
    attempts_left,
    lead,
    random_below,
    scramble,
)
from engine.opponents.model.vectors import tally
from engine.twilight.components import MAX_OPS

CONTAINMENT, BREZHNEV = CARD["containment"], CARD["brezhnev_doctrine"]
RED_SCARE, AFGHANISTAN = CARD["red_scare_purge"], CARD["afghanistan_invaded"]
T62S, AMHARIC = CARD["t62s_and_kalashnikovs"], CARD["voice_of_america_in_amharic"]


@kernel
def modified(game: State, side: int, ops: int) -> int:
    """Return operation points after the side's modifiers."""
    effects = game.effects
    total = ops + (effects[CONTAINMENT] == side) + (effects[BREZHNEV] == side)
    total -= int(effects[RED_SCARE] == side) + (effects[AFGHANISTAN] == side)
    total += effects[T62S] == side and total < max(3, ops)
    total += effects[AMHARIC] == side and ops == 1
    return max(1, min(MAX_OPS, total))


@kernel
def card_value(box: Box, game: State, side: int, card: int) -> int:
    """Return the operation points that a card gives this side: 0 for a scoring card."""
    trailing = card == box.china_card and lead(game, side) < 0
    ops = box.ops[card] + trailing * box.trailing_bonus
    return modified(game, side, ops) if ops else 0


@kernel
def may_launch(box: Box, game: State, side: int, card: int) -> bool:
    """Return whether the card may go to the space race."""
    if not attempts_left(box, game, side):
        return False
    return card_value(box, game, side, card) >= box.box_ops[game.space[side]]


@kernel
def pile_size(game: State, pile: int) -> int:
    """Return the number of cards in a pile or a hand."""
    return tally(game.piles, pile)


@kernel
def scoring_cards(box: Box, game: State, side: int) -> int:
    """Return the number of scoring cards in a hand."""
    held = 0
    for region in range(box.regions):
        held += game.piles[box.scoring_card[region]] == side
    return held


@kernel
def random_card(game: State, pile: int) -> int:
    """Return any card of a pile or a hand, or NONE."""
    left = random_below(game, max(1, pile_size(game, pile)))
    for card in range(CARDS):
        if game.piles[card] == pile:
            if left == 0:
                return card
            left -= 1
    return NONE


@kernel
def top_card(game: State) -> int:
    """Return the deck's next card, or NONE. Two games of one seed draw much the same cards."""
    top, lowest, order = NONE, 1 << 32, scramble(game.seed, -game.turn - 16 * game.shuffles)
    for card in range(CARDS):
        if game.piles[card] == DECK and scramble(order, card) < lowest:
            top, lowest = card, scramble(order, card)
    game.lucky = True
    return top


@kernel
def draw(game: State, pile: int) -> int:
    """Move the deck's next card to a hand or a pile. Returns it, or NONE."""
    card = top_card(game)
    if card != NONE:
        game.piles[card], game.known[card] = pile, False
    if pile_size(game, DECK) == 0:
        game.shuffles += 1
        for each in range(CARDS):
            game.known[each] = game.piles[each] <= US  # by elimination
            if game.piles[each] == DISCARDS:
                game.piles[each] = DECK
    return card


@kernel
def redeal(game: State, viewer: int, seed: int) -> None:
    """Deal afresh all that the viewer cannot know, and give the game new luck."""
    game.seed = game.luck = seed
    hidden = 0
    for card in range(CARDS):
        if game.piles[card] == 1 - viewer and not game.known[card]:
            game.piles[card] = DECK
            hidden += 1
    for _ in range(hidden):
        card = top_card(game)
        game.piles[card], game.known[card] = 1 - viewer, False
    game.lucky = False
