import numba
import numpy as np
import pytest

from engine.opponents.model.records import Bytes, Record, shaped
from engine.opponents.model.vectors import (
    WIDTH,
    add_row,
    copy_row,
    find,
    gated_sum,
    mismatch,
    tally,
)


class Pair(Record):
    first: Bytes = shaped(2, 45)
    second: Bytes = shaped(2, 45)


def test_rows_are_added_and_summed_as_numpy_would():
    @numba.njit
    def run(rows):
        copy_row(rows[0], rows[1])
        add_row(rows[0], rows[2], -2)
        return gated_sum(rows[0], rows[3], rows[4])

    rows = np.random.default_rng(0).standard_normal((5, WIDTH), np.float32)
    expected = np.maximum(rows[1] - 2 * rows[2], rows[3]) @ rows[4]
    assert run(rows) == pytest.approx(expected, rel=1e-4)


def test_bytes_are_found_from_any_start_and_the_size_says_that_there_are_none():
    @numba.njit
    def run(pair, start):
        first = pair.first
        return tally(first, -1), find(first, -1, start), mismatch(first, pair.second, start)

    pair = Pair.blank()
    pair.first.flat[[0, 31, 32, 89]] = pair.second.flat[[31, 64]] = -1
    for start in range(91):
        found = min(each for each in (0, 31, 32, 89, 90) if each >= start)
        differs = min(each for each in (0, 32, 64, 89, 90) if each >= start)
        assert run(pair, start) == (4, found, differs)
