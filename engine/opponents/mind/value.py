"""The learned value: the log-odds that a side wins, from what it knows."""

from math import exp, log, sqrt

from numba.cpython.unsafe.numbers import trailing_zeros

from engine.opponents.mind.describing import describe
from engine.opponents.mind.features import (
    MARGIN_AT,
    SCORE_AT,
    SPACE_AT,
    THREAT_AT,
    margin_code,
    score_code,
    space_code,
    threat_code,
)
from engine.opponents.mind.parts import Mind
from engine.opponents.model.compiling import entry, kernel
from engine.opponents.model.names import BOTH, NOBODY, NONE
from engine.opponents.model.state import State, put_both, standing
from engine.opponents.model.vectors import add_row, copy_row, gated_sum

WON = 20.0  # the log-odds of a game that is over
SURE = 12.0  # and the most of one that is not
IMPOSSIBLE = -1000.0  # the worth of what cannot be done
OP = 0.07  # what an operation point usually gains, before `sharpness`


@kernel
def chance(odds: float) -> float:
    """Return the chance for these log-odds."""
    return 1 / (1 + exp(-odds))


@kernel
def log_odds(probability: float) -> float:
    """Return the log-odds of a chance."""
    return log((probability + 1e-9) / (1 - probability + 1e-9))


@kernel
def sharpness(game: State) -> float:
    """Return how much an edge counts, which is the more the fewer rounds are left to undo it."""
    rounds = 14 * (game.last_turn - game.turn) + game.rounds_left[0] + game.rounds_left[1]
    return sqrt(150 / (rounds + 6))


@kernel
def _row(mind: Mind, link: int, code: int) -> int:
    return mind.wiring.first_row[link] + code - 1 if code else 0


@kernel
def _look(mind: Mind, game: State, viewer: int) -> float:
    """Bring the viewer's eye up to date, and return the sum of its nets."""
    eye, weights, wiring = mind.eyes[viewer], mind.weights[viewer], mind.wiring
    seen, stale = eye.seen, 0  # a bit for each net
    describe(mind.box, game, viewer, seen)
    for each in range(seen.changes):
        feature = seen.changed[each]
        for link in range(wiring.first_link[feature], wiring.first_link[feature + 1]):
            bank = wiring.bank[link]
            stale |= 1 << (bank >> 1)
            add_row(eye.banks[bank], weights.rows[_row(mind, link, seen.was[each])], -1)
            add_row(eye.banks[bank], weights.rows[_row(mind, link, seen.codes[feature])], 1)
    total = 0.0
    for net in range(wiring.nets):
        if stale >> net & 1:
            eye.outputs[net] = gated_sum(eye.banks[2 * net], wiring.floors, eye.banks[2 * net + 1])
        total += eye.outputs[net]
    return total


@entry
def assess(mind: Mind, game: State, side: int) -> float:
    """Return the log-odds that a side wins. In a plan, the planner judges for both sides."""
    if game.winner != NOBODY:
        return 0.0 if game.winner == BOTH else WON if game.winner == side else -WON
    mind.viewer = side if game.planner == NOBODY else game.planner
    mind.sharpness = sharpness(game)
    odds = mind.sharpness * _look(mind, game, mind.viewer) + game.promise
    if abs(odds) > SURE / 2:  # flattened, so that no position is as good as a win
        odds *= (SURE - SURE**2 / 4 / abs(odds)) / abs(odds)
    return odds if side == mind.viewer else -odds


@kernel
def _suppose(mind: Mind, feature: int, code: int) -> None:
    """Change a feature that only one net's sums see, in a copy of those."""
    eye, weights = mind.eyes[mind.viewer], mind.weights[mind.viewer]
    if code == eye.seen.codes[feature]:
        return
    link = mind.wiring.first_link[feature]
    net = mind.wiring.bank[link] >> 1
    if not mind.touched >> net & 1:
        mind.touched |= 1 << net
        copy_row(mind.supposed[net], eye.banks[2 * net])
    add_row(mind.supposed[net], weights.rows[_row(mind, link, eye.seen.codes[feature])], -1)
    add_row(mind.supposed[net], weights.rows[_row(mind, link, code)], 1)


@entry
def gain(mind: Mind, game: State, side: int, space: int, own: int, enemy: int) -> float:
    """Return what the side would gain if a space held this influence, its own and its enemy's.

    The position must be the one last assessed.
    """
    box, viewer, before = mind.box, mind.viewer, standing(game, space)
    own_before, enemy_before = game.influence[side, space], game.influence[1 - side, space]
    put_both(box, game, side, space, own, enemy)
    _suppose(mind, SPACE_AT + space, space_code(game, viewer, space))
    if (own > 0) != (own_before > 0) or (enemy > 0) != (enemy_before > 0):
        for each in range(box.degree[space]):
            neighbour = box.neighbours[space, each]
            _suppose(mind, SPACE_AT + neighbour, space_code(game, viewer, neighbour))
    if standing(game, space) != before or not box.countries.has[space]:
        for each in range(2):
            region = box.regions_of[space, each]
            if region != NONE:
                _suppose(mind, SCORE_AT + region, score_code(box, game, viewer, region))
                _suppose(mind, THREAT_AT + region, threat_code(box, game, viewer, region))
                _suppose(mind, MARGIN_AT + region, margin_code(game, viewer, region))
    put_both(box, game, side, space, own_before, enemy_before)
    total = _supposed_gain(mind)
    return mind.sharpness * (total if side == viewer else -total)


@kernel
def _supposed_gain(mind: Mind) -> float:
    eye, floors, total = mind.eyes[mind.viewer], mind.wiring.floors, 0.0
    while mind.touched:
        net = trailing_zeros(mind.touched)
        mind.touched -= 1 << net
        total += gated_sum(mind.supposed[net], floors, eye.banks[2 * net + 1]) - eye.outputs[net]
    return total
