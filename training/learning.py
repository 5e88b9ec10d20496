"""The arithmetic of learning: gradients, and steps of Adam."""

from math import sqrt

import numba
import numpy as np

from engine.opponents.mind.features import FEATURES
from engine.opponents.mind.parts import NETS, ROWS, Wiring
from engine.opponents.model.records import Floats, Ints
from engine.opponents.model.vectors import WIDTH, add_row
from training.first_weights import CONSTANT
from training.selfplay import MOST_STEPS, Episode
from training.sharing import PARENTS

MOMENTUM, MEMORY = 0.9, 0.995  # Adam's two decays
FLOOR = 1.0  # Adam's epsilon: large, so that a parameter that is rarely seen moves little

# Errors count in log-odds, since the chance of a game that is nearly won moves little yet tells as
# much. This is added to p(1 - p), so that a rare upset does not outweigh all else.
LEAST_DOUBT = 0.05
BANKS = 2 * NETS

compiled = numba.njit(fastmath=True, error_model="numpy")


@compiled
def _list_changes(wiring: Wiring, episode: Episode, changes: Ints) -> int:
    """Note each row that comes or goes in an episode: its step, its bank, the old and the new."""
    count = 0
    for step in range(episode.steps):
        for feature in range(FEATURES):
            old, new = episode.codes[step - 1, feature] if step else 0, episode.codes[step, feature]
            if old != new:
                for link in range(wiring.first_link[feature], wiring.first_link[feature + 1]):
                    before = wiring.first_row[link] - 1
                    changes[count, 0], changes[count, 1] = step, wiring.bank[link]
                    changes[count, 2] = before + old if old else 0
                    changes[count, 3] = before + new if new else 0
                    count += 1
    return count


@compiled
def _judge(wiring: Wiring, rows: Floats, changes: Ints, totals: Floats, slopes: Floats) -> None:
    """Find each step's sum of nets, and how it would change with each bank."""
    banks, floors, done = np.zeros((BANKS, WIDTH), np.float32), wiring.floors, 0
    for step in range(len(totals)):
        while done < len(changes) and changes[done, 0] == step:
            add_row(banks[changes[done, 1]], rows[changes[done, 2]], -1)
            add_row(banks[changes[done, 1]], rows[changes[done, 3]], 1)
            done += 1
        total, slope = np.float32(0), slopes[step]
        for net in range(wiring.nets):
            for unit in range(WIDTH):
                level, gate = max(floors[unit], banks[2 * net, unit]), banks[2 * net + 1, unit]
                slope[2 * net, unit] = gate * np.float32(level > floors[unit])
                slope[2 * net + 1, unit] = level
                total += level * gate
        totals[step] = total


@compiled
def errors_of(guesses: Floats, luck: Floats, result: float, trace: float) -> Floats:
    """Return how far each guess is above its λ-return, with the luck after it taken out."""
    errors, after, error = np.empty_like(guesses), result, 0.0
    for step in range(len(guesses) - 1, -1, -1):
        error = guesses[step] - (after - luck[step]) + trace * error
        errors[step], after = error, guesses[step]
    return errors


@compiled
def add_gradients(
    wiring: Wiring,
    table: Floats,
    episodes: list[Episode],
    batch: Ints,
    trace: float,
    gradients: Floats,
) -> float:
    """Add the gradient of TD(λ) for a batch of episodes. Returns its mean squared error.

    Each position is judged afresh, from the few rows by which it differs from the one before.
    """
    room = np.empty((MOST_STEPS * len(wiring.bank), 4), np.int32)
    slopes, squares = np.zeros((MOST_STEPS, BANKS, WIDTH), np.float32), 0.0
    for number in batch:
        episode = episodes[number]
        steps, sloping = episode.steps, gradients[episode.viewer]
        changes, totals = room[: _list_changes(wiring, episode, room)], np.empty(steps, np.float32)
        _judge(wiring, table[episode.viewer], changes, totals, slopes)
        guesses = 1 / (1 + np.exp(-episode.sharpness[:steps] * totals))
        errors = errors_of(guesses, episode.luck, episode.result, trace)
        squares += np.mean(errors**2)
        # A row answers for every step from when it comes, less every step from when it goes.
        onward, left = np.zeros((BANKS, WIDTH), np.float32), len(changes)
        for step in range(steps - 1, -1, -1):
            blame = errors[step] / (LEAST_DOUBT + guesses[step] * (1 - guesses[step]))
            for bank in range(BANKS):
                add_row(onward[bank], slopes[step, bank], blame)
            while left and changes[left - 1, 0] == step:
                left -= 1
                add_row(sloping[changes[left, 2]], onward[changes[left, 1]], -1)
                add_row(sloping[changes[left, 3]], onward[changes[left, 1]], 1)
    return squares / len(batch)


@compiled
def gather(parents: Ints, shares: Floats, gradients: Floats, into: Floats) -> None:
    """Move the gradients of the rows to their parameters."""
    for viewer in range(2):
        rows = gradients[viewer]
        for row in range(ROWS):
            if rows[row, CONSTANT] or rows[row, 0]:  # otherwise it was not seen
                for place in range(PARENTS):
                    parent = parents[viewer, row, place]
                    add_row(into[parent], rows[row], shares[viewer, row, place])
                for unit in range(WIDTH):
                    rows[row, unit] = 0


@compiled
def descend(
    values: Floats, gradient: Floats, mean: Floats, square: Floats, paces: Floats, step: float
) -> None:
    """One step of Adam over flat arrays. It leaves the gradient at zero."""
    momentum, memory, tiny = np.float32(MOMENTUM), np.float32(MEMORY), np.float32(1e-12)
    one, floor, rate = np.float32(1), np.float32(FLOOR), np.float32(step)
    for each in range(len(values)):
        slope = gradient[each] + tiny  # numbers that decay to nothing are slow
        mean[each] = momentum * mean[each] + (one - momentum) * slope
        square[each] = memory * square[each] + (one - memory) * slope * slope
        values[each] -= rate * paces[each] * mean[each] / (sqrt(square[each]) + floor)
        gradient[each] = 0


@compiled
def fold(parents: Ints, shares: Floats, values: Floats, table: Floats) -> None:
    """Add up each row of weights from its parameters."""
    for viewer in range(2):
        rows = table[viewer]
        for row in range(ROWS):
            for unit in range(WIDTH):
                rows[row, unit] = 0
            for place in range(PARENTS):
                add_row(rows[row], values[parents[viewer, row, place]], shares[viewer, row, place])
