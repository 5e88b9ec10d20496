from dataclasses import replace
from random import Random

import pytest

from engine.decisions import Decision
from engine.facts import Danger, Question
from engine.influence.reports import EventFired
from engine.opponents import Situation, careful, random
from engine.referee import GameOver
from engine.selfplay import selfplay
from engine.twilight.game import TWILIGHT


def duel(position):
    """Each seat names a number, and the higher wins on turn 3."""
    position.turn = 3
    first = yield Decision(0, Question(), ["1", "2"])
    second = yield Decision(1, Question(), ["1", "2"])
    position.report(EventFired("us", first))
    if first == second:
        raise GameOver(None, "tie")
    raise GameOver(int(second > first), "higher")


DUEL = replace(TWILIGHT, play=duel, events=lambda options: frozenset("123"))


def always(option):
    return lambda situation, rng: option


def test_wins_follow_the_player_though_the_seats_change_every_game():
    tally = selfplay(DUEL, {}, [always("1"), always("2")], games=5, seed=0)
    assert (tally.games, tally.wins, tally.draws) == (5, [0, 5], 0)
    assert (tally.choices, tally.turns, tally.endings) == (10, 15, {"higher": 5})
    assert tally.unfired == {"3"}


def test_a_draw_is_nobodys_win():
    tally = selfplay(DUEL, {}, [always("1"), always("1")], games=2, seed=0)
    assert (tally.wins, tally.draws, tally.unfired) == ([0, 0], 2, {"2", "3"})


def test_a_seed_gives_the_same_games_again():
    first, again, other = (
        selfplay(TWILIGHT, {}, [random, random], games=2, seed=seed) for seed in (1, 1, 2)
    )
    assert first == again != other


def test_a_broken_invariant_is_raised_on_request_and_names_its_game():
    def check(position):
        raise AssertionError("broken")

    broken = replace(DUEL, check=check)
    assert selfplay(broken, {}, [random, random], games=1, seed=7).games == 1
    with pytest.raises(AssertionError, match="in game 1 of seed 7"):
        selfplay(broken, {}, [random, random], games=1, seed=7, check=True)


@pytest.mark.parametrize(
    ("dangers", "expected"),
    [
        ({"a": Danger(True), "b": Danger(False)}, {"c"}),
        ({"a": Danger(True), "b": Danger(False), "c": Danger(True)}, {"b"}),
        (dict.fromkeys("abc", Danger(True)), {"a", "b", "c"}),
    ],
)
def test_the_careful_player_picks_among_the_least_dangerous_options(dangers, expected):
    situation = Situation(Decision(0, Question(), "abc"), lambda: dangers)
    assert {careful(situation, Random(seed)) for seed in range(30)} == expected
