from collections import Counter
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.leagues.arithmetic.scores import Score
from bot.leagues.arithmetic.sides import Sides
from bot.leagues.arithmetic.swiss import most_rounds, pair_round

RESULTS = [(1, 0)] * 5 + [(0, 1)] * 5 + [(0.5, 0.5), (0, 0)]


def play(size, rounds, rng, *, leaving=0):
    players, scores = list(range(size)), []
    for number in range(1, rounds + 1):
        pairs, bye = pair_round(players, scores, rounds - number)
        seated = [player for pair in pairs for player in pair] + [bye] * (bye is not None)
        assert sorted(seated) == players
        scores += [Score(*pair, rng.choice(RESULTS)) for pair in pairs]
        scores += [Score(bye, None, (1, 0))] * (bye is not None)
        if number <= leaving:
            players.remove(rng.choice(players))
    # A bye counts as an opponent, so this also finds a second bye.
    assert max(Counter(frozenset(score[:2]) for score in scores).values()) == 1
    return scores


@given(st.integers(12, 24), st.integers(0, 2), st.integers(0, 999))
def test_no_rematch_no_second_bye_and_sides_balanced(size, leaving, seed):
    sides = Sides(play(size, 5, Random(seed), leaving=leaving))
    assert all(abs(sides.lean(player)) <= 2 for player in range(size))


@pytest.mark.parametrize("size", range(2, 7))
def test_a_small_field_can_play_until_everybody_has_met(size):
    for seed in range(15):
        assert len(play(size, most_rounds(size), Random(seed))) == size * (size - 1) // 2 + (
            size if size % 2 else 0
        )


def test_the_largest_field():
    assert len(play(256, 3, Random(1))) == 3 * 128


def test_the_top_half_meets_the_bottom_half_and_the_last_seed_rests():
    assert pair_round(range(9), []) == ([(0, 4), (5, 1), (2, 6), (7, 3)], 8)


def test_winners_meet_winners_on_the_other_side():
    scores = [Score(0, 2, (1, 0)), Score(3, 1, (0, 1))]
    assert pair_round(range(4), scores) == ([(1, 0), (2, 3)], None)


def test_a_field_that_has_all_met_cannot_be_paired():
    assert pair_round([0, 1], [Score(0, 1, (1, 0))]) is None
