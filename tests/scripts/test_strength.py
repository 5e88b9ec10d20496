import pytest

from engine.games import GAMES
from scripts.strength import Record, play, summary, wilson


@pytest.mark.parametrize(
    ("wins", "games", "interval"),
    [(81, 263, (0.2553, 0.3662)), (0, 20, (0, 0.1611)), (10, 10, (0.7225, 1))],
)
def test_the_interval_is_wilsons(wins, games, interval):
    assert wilson(wins, games) == pytest.approx(interval, abs=1e-4)


def test_the_first_player_takes_each_side_in_turn_and_is_credited_with_its_wins():
    record, players = Record(), ["easy", "random"]
    for number in range(2):
        play(GAMES["ciakgb"], players, 0, number, record)
    assert record.games == record.wins == {"cia": 1, "kgb": 1}
    assert summary(record, players)[0].startswith("easy beats random: 2 of 2, 100.0% (34.2% to")
