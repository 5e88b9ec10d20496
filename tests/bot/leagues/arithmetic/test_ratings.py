import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.leagues.arithmetic.ratings import gain

RATINGS = st.integers(0, 12_000)


@pytest.mark.parametrize(
    ("rating", "opponent", "points", "expected"),
    [
        (5000, 5400, 1, 120),
        (5400, 5000, 1, 80),
        (5000, 5400, 0.5, 20),
        (5400, 5000, 0.5, -20),
        (5000, 5000, 0.5, 0),
        (5000, 5400, 0, -80),
        (5000, 5010, 1, 101),  # halves round away from zero
        (5010, 5000, 1, 99),
        (5000, 5050, 0.5, 3),
        (5000, 5009, 1, 100),
        (8000, 5000, 1, 1),
        (5000, 8000, 1, 200),
    ],
)
def test_the_published_formula(rating, opponent, points, expected):
    assert gain(rating, opponent, points) == expected


@given(RATINGS, RATINGS, st.sampled_from([0, 0.5, 1]))
def test_one_gains_what_the_other_loses(rating, opponent, points):
    assert gain(rating, opponent, points) == -gain(opponent, rating, 1 - points)


@given(RATINGS, RATINGS, st.integers(0, 500))
def test_a_stronger_opponent_is_never_worth_less(rating, opponent, more):
    assert 1 <= gain(rating, opponent, 1) <= gain(rating, opponent + more, 1) <= 200
