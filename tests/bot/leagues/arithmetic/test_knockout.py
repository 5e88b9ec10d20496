from collections import Counter
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.leagues.arithmetic.knockout import NOBODY, UNKNOWN, Verdict, bracket, decide


def undecided(tie, better, worse):
    return None


def favourite(tie, better, worse):
    return Verdict(better, worse)


def test_the_best_seeds_have_the_byes_and_meet_last():
    ties = bracket(range(6), undecided, double=False)
    assert [tie.players for tie in ties[:4]] == [(0, NOBODY), (3, 4), (1, NOBODY), (2, 5)]
    assert [tie.players for tie in ties[4:]] == [(0, UNKNOWN), (1, UNKNOWN), (UNKNOWN, UNKNOWN)]
    assert [tie.id for tie in ties if tie.playable] == ["w1.2", "w1.4"]
    assert bracket(range(6), favourite, double=False)[-1].players == (0, 1)


@given(st.integers(2, 40), st.booleans(), st.integers(0, 999).map(Random))
def test_all_but_the_champion_are_knocked_out(size, double, rng):
    verdicts = {}

    def draw():
        return bracket(range(size), lambda tie, *_: verdicts.get(tie), double=double)

    while playable := [tie for tie in draw() if tie.playable]:
        busy = [player for tie in playable for player in tie.players]
        assert len(busy) == len(set(busy))
        verdicts |= {tie.id: Verdict(*rng.sample(tie.players, 2)) for tie in playable}
    losses, lives = Counter(verdict.loser for verdict in verdicts.values()), 1 + double
    champion = draw()[-1].winner
    assert losses[champion] < lives
    assert all(losses[player] == lives for player in range(size) if player != champion)


def test_in_double_elimination_the_second_seed_comes_back_to_the_final():
    final = bracket(range(16), favourite, double=True)[-1]
    assert (final.id, final.players, final.round) == ("f1.1", (0, 1), 8)


@pytest.mark.parametrize(
    ("points", "games", "replay", "expected"),
    [
        ([(0, 1)], 1, True, (9, 4)),
        ([(0.5, 0.5)], 1, False, (4, 9)),
        ([(0.5, 0.5)], 1, True, None),
        ([(0.5, 0.5), (0, 1)], 1, True, (9, 4)),
        ([(0.5, 0.5), (0.5, 0.5)], 1, True, (4, 9)),
        ([(1, 0)], 2, False, None),
        ([(1, 0), (0, 1)], 2, False, (4, 9)),
        ([(1, 0), (0, 1)], 2, True, None),
        ([(0, 0)], 1, True, (NOBODY, 4)),
    ],
)
def test_deciding_a_tie(points, games, replay, expected):
    assert decide(4, 9, points, games=games, replay=replay) == expected


def test_two_no_shows_give_the_next_opponent_a_bye():
    def judge(tie, better, worse):
        return Verdict(NOBODY, better) if tie == "w1.1" else Verdict(worse, better)

    assert bracket(range(4), judge, double=False)[-1].winner == 2
