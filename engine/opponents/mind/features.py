"""What the value is told about a position: a code for each feature, from one side's knowledge.

A code of 0 says nothing. Any other is 1 plus a place in the feature's table, row by row.
"""

from engine.opponents.model.box import Box
from engine.opponents.model.cards import pile_size
from engine.opponents.model.compiling import kernel
from engine.opponents.model.names import (
    CARDS,
    DECK,
    DISCARDS,
    NOBODY,
    REGIONS,
    REMOVED,
    SPACES,
    US,
    USSR,
)
from engine.opponents.model.scoring import region_score
from engine.opponents.model.state import State
from engine.opponents.model.vectors import find

# The first feature of each family that has one for every space, card or region
SPACE_AT = 0
CARD_AT = SPACE_AT + SPACES
EFFECT_AT = CARD_AT + CARDS
SCORE_AT = EFFECT_AT + CARDS
THREAT_AT = SCORE_AT + REGIONS
MARGIN_AT = THREAT_AT + REGIONS
DUE_AT = MARGIN_AT + REGIONS
SHUT_AT = DUE_AT + REGIONS
# The single features
(
    TURNS_LEFT,
    ROUNDS,
    DEFCON,
    VP,
    CHINA,
    DECK_SIZE,
    HAND_OPS,
    OWED,
    ENEMY_OWED,
    SPACE_RACE,
    ENEMY_SPACE_RACE,
    LAUNCH,
    SPARE_CARDS,
    ENEMY_SPARE_CARDS,
    FORCED_EVENTS,
    FORCED_WARS,
    SCORING_CARDS,
    FEATURES,
) = range(SHUT_AT + REGIONS, SHUT_AT + REGIONS + 18)

MOST_LEAD, MOST_SCORE, MOST_MARGIN, MOST_VP, MOST_ROUNDS, MOST_OPS = 7, 15, 3, 20, 8, 30

# How the side that trails in a space stands there. In a tie, see `space_code`.
OUT_OF_REACH, IN_REACH, PRESENT, ENTRENCHED, SHARED = range(5)
# Where a card is, as far as the viewer can tell
UNSEEN, HELD, ENEMY_HOLDS, DISCARDED, GONE, AT_THE_END, LATER = range(7)
# Who moves next
OWN_MOVE, ENEMY_MOVE, HEADLINES, TURN_ENDS = range(4)

# The size of each feature's table: a quantity, and a kind
SHAPES = {
    SPACE_AT: (2 * MOST_LEAD + 1, 5),
    CARD_AT: (1, 4),
    EFFECT_AT: (MOST_ROUNDS + 1, 2),
    SCORE_AT: (2 * MOST_SCORE + 1, 1),
    THREAT_AT: (2 * MOST_SCORE + 1, 2),
    DUE_AT: (10, 7),
    MARGIN_AT: (2 * MOST_MARGIN + 1, 4 * (2 * MOST_MARGIN + 1)),
    SHUT_AT: (MOST_ROUNDS + 1, 1),
    TURNS_LEFT: (10, 1),
    ROUNDS: (MOST_ROUNDS + 1, 4),
    DEFCON: (1, 4 * 4),
    VP: (2 * MOST_VP + 1, 1),
    CHINA: (1, 4),
    DECK_SIZE: (8, 1),
    HAND_OPS: (MOST_OPS + 1, 1),
    OWED: (6, 4),
    ENEMY_OWED: (6, 4),
    SPACE_RACE: (9, 3),
    ENEMY_SPACE_RACE: (9, 3),
    LAUNCH: (3, 3),
    SPARE_CARDS: (7, 1),
    ENEMY_SPARE_CARDS: (7, 1),
    FORCED_EVENTS: (9, 1),
    FORCED_WARS: (5, 3 * 3),
    SCORING_CARDS: (MOST_ROUNDS + 1, 3),
}


@kernel
def clip(value: int, most: int) -> int:
    """Return a place on a scale: from 0 at `-most` or less, to twice `most`."""
    return max(-most, min(most, value)) + most


@kernel
def space_code(game: State, viewer: int, space: int) -> int:
    """Return the code of a space: the viewer's lead there, and who can get at it."""
    own, enemy = game.influence[viewer, space], game.influence[1 - viewer, space]
    reached, threatened = game.near[viewer, space] > 0, game.near[1 - viewer, space] > 0
    if own == enemy:
        kind = SHARED if own else reached + 2 * threatened
        if kind == OUT_OF_REACH:
            return 0
    elif min(own, enemy):
        kind = ENTRENCHED if min(own, enemy) > 2 else PRESENT
    else:
        kind = IN_REACH if reached and threatened else OUT_OF_REACH
    return 1 + 5 * clip(own - enemy, MOST_LEAD) + kind


@kernel
def whereabouts(game: State, viewer: int, card: int) -> int:
    """Return where a card is, as far as the viewer can tell."""
    pile = game.piles[card]
    if pile == viewer:
        return HELD
    if pile == 1 - viewer and game.known[card]:
        return ENEMY_HOLDS
    return DISCARDED if pile == DISCARDS else GONE if pile == REMOVED else UNSEEN


@kernel
def _is_last_scoring(box: Box, game: State, region: int) -> bool:
    """Whether the region's next scoring is the one that ends the game."""
    spent = game.piles[box.scoring_card[region]] == DISCARDS
    return game.turn == game.last_turn and (spent or game.mover == NOBODY)


@kernel
def _score(box: Box, game: State, viewer: int, region: int, taker: int) -> int:
    vp = region_score(box, game, region, _is_last_scoring(box, game, region), taker)
    return clip(vp if viewer == US else -vp, MOST_SCORE)


@kernel
def score_code(box: Box, game: State, viewer: int, region: int) -> int:
    """Return the code of what a region would pay the viewer."""
    return 1 + _score(box, game, viewer, region, NOBODY)


@kernel
def threat_code(box: Box, game: State, viewer: int, region: int) -> int:
    """Return the code of what it would pay if the next to move took all that it nearly controls.

    This tells a break of control that will be mended at once from one that will last.
    """
    taker = US if game.mover == US else USSR
    return 1 + 2 * _score(box, game, viewer, region, taker) + (taker != viewer)


@kernel
def share_dealt(game: State, viewer: int) -> int:
    """Return, in ninths, how much of what the viewer has not seen is in the enemy's hand."""
    hidden, card = 0, find(game.piles, 1 - viewer, 0)
    while card < CARDS:
        hidden, card = hidden + (not game.known[card]), find(game.piles, 1 - viewer, card + 1)
    return (9 * hidden + 4) // max(9, hidden + pile_size(game, DECK))


@kernel
def due_code(box: Box, game: State, viewer: int, region: int, dealt: int) -> int:
    """Return the code of where a region's scoring card is, and of how soon it will be played."""
    card = box.scoring_card[region]
    due, when = whereabouts(game, viewer, card), game.last_turn - game.turn
    if due == GONE or (box.subregion[region] and _is_last_scoring(box, game, region)):
        due, when = GONE, 0
    elif game.turn < box.first_turn[card]:
        due = LATER
    elif _is_last_scoring(box, game, region):
        due, when = AT_THE_END, game.rounds_left[viewer]
    elif due == UNSEEN:
        when = dealt * (game.mover != NOBODY)
    elif due != DISCARDED:
        when = game.rounds_left[game.piles[card]]
    return 1 + 7 * min(9, when) + due


@kernel
def margin_code(game: State, viewer: int, region: int) -> int:
    """Return the code of how near a region is to changing hands."""
    own, enemy = game.countries[viewer, region], game.countries[1 - viewer, region]
    keys, enemy_keys = game.battlegrounds[viewer, region], game.battlegrounds[1 - viewer, region]
    kind = 4 * clip(keys - enemy_keys, MOST_MARGIN) + 2 * (own > keys) + (enemy > enemy_keys)
    return 1 + 4 * (2 * MOST_MARGIN + 1) * clip(own - enemy, MOST_MARGIN) + kind
