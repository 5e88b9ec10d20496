from dataclasses import replace

import pytest

from engine.influence.reports import InfluenceChanged, OperationsBegan, RoundTaken
from scripts.strength import Dice, OtherTrial, Trial, games_of, placements, play, summary, wilson

TRIAL = Trial("ciakgb", ["easy", "random"], {}, seed=0, effort=1)


@pytest.mark.parametrize(
    ("wins", "games", "interval"),
    [(81, 263, (0.2553, 0.3662)), (0, 20, (0, 0.1611)), (10, 10, (0.7225, 1))],
)
def test_the_interval_is_wilsons(wins, games, interval):
    assert wilson(wins, games) == pytest.approx(interval, abs=1e-4)


def test_the_first_player_takes_each_side_in_turn_and_is_credited_with_its_wins():
    games = list(games_of(TRIAL, 2, None))
    assert [(game.side, game.result) for game in games] == [("cia", "won"), ("kgb", "won")]
    headline = next(summary(games, TRIAL.players))
    assert headline.startswith("easy beats random: 2 of 2, 100.0% (34.2% to")


def test_a_run_that_goes_on_from_its_log_on_two_cores_plays_the_games_of_an_unbroken_one(tmp_path):
    def course(game):
        return game.side, game.result, game.ending, [len(moves) for moves in game.seconds]

    log, trial = tmp_path / "games.jsonl", replace(TRIAL, players=["random", "random"])
    begun = list(games_of(trial, 3, log))
    resumed = list(games_of(trial, 6, log, processes=2))
    assert resumed[:3] == begun
    assert [*map(course, resumed)] == [course(play(trial, number)) for number in range(6)]
    assert len(log.read_text().splitlines()) == 1 + 6


def test_the_log_of_another_trial_is_refused_and_kept(tmp_path):
    log = tmp_path / "games.jsonl"
    next(games_of(TRIAL, 1, log))
    before = log.read_text()
    with pytest.raises(OtherTrial, match="holds other games"):
        next(games_of(replace(TRIAL, seed=1), 1, log))
    assert log.read_text() == before


def test_one_more_roll_leaves_the_next_deal_of_a_seed_as_it_was():
    plain, rolled, cards = Dice("1"), Dice("1"), [str(number) for number in range(100)]
    rolled.pick("coup:us", "123456")
    assert [plain.pick("deal:us", cards) for _ in "abc"] == [
        rolled.pick("deal:us", cards) for _ in "abc"
    ]


def test_only_influence_bought_where_both_sides_have_four_is_a_tug_of_war():
    reports = [
        InfluenceChanged("us", "thailand", 4, 4),
        InfluenceChanged("ussr", "thailand", 3, 3),
        OperationsBegan("ussr", "influence", 2),
        InfluenceChanged("ussr", "thailand", 1, 4),
        InfluenceChanged("ussr", "thailand", 1, 5),
        RoundTaken("us", 1, 1),
        InfluenceChanged("ussr", "thailand", 1, 6),  # by an event
    ]
    assert placements(reports, "ussr") == [[False, True], []]
