"""Training's arithmetic. `make training-test` also trains for a minute, stops and goes on."""

import os
import sys
from random import Random

import numpy as np
import pytest

from engine.opponents.learned import weights
from engine.opponents.mind.parts import LINEAR, unschooled
from engine.opponents.mind.rounds import advance
from engine.opponents.mind.value import assess
from engine.opponents.model.names import NOBODY
from training import __main__ as command
from training.learning import LEAST_DOUBT, add_gradients, errors_of
from training.openings import opening_position
from training.selfplay import Episode, deal, play_game
from training.trainer import Trainer

whole_runs = pytest.mark.skipif(not os.environ.get("TRAINING"), reason="see `make training-test`")


def returns(guesses, luck, result, trace):
    guesses = np.array(guesses)
    return guesses - errors_of(guesses, np.array(luck, float), result, trace)


def test_with_no_luck_a_return_blends_the_next_guess_with_the_return_after_it():
    guesses, luck = [0.5, 0.6, 0.2], [0, 0, 0]
    assert returns(guesses, luck, 1.0, 1.0) == pytest.approx([1, 1, 1])
    assert returns(guesses, luck, 1.0, 0.0) == pytest.approx([0.6, 0.2, 1])
    assert returns(guesses, luck, 1.0, 0.5) == pytest.approx([0.6, 0.6, 1])


def test_a_lucky_roll_earns_the_position_before_it_nothing():
    assert returns([0.5, 0.9], [0.4, 0], 0.9, 0.8) == pytest.approx([0.5, 0.9])


def test_the_gradient_is_that_of_the_value_which_plays():
    mind, rng = unschooled("redsea"), np.random.default_rng(0)
    table = rng.standard_normal(weights.TABLE_SHAPE, np.float32) / 100
    table[:, 0] = 0
    weights.teach(mind, table)
    game = opening_position("redsea", mind.box, Random(0), varied=False)
    deal(mind, game, 0)
    replay, positions, episodes = game.clone(), [], np.zeros(2, Episode.layout)
    play_game(mind, game, episodes)
    weights.forget(mind)
    while replay.winner == NOBODY:
        positions.append(replay.clone())
        advance(mind, replay)
    assert len(positions) == episodes[1].steps > 5

    def odds():
        weights.teach(mind, table)
        return np.array([assess(mind, each, 1) for each in positions])

    before, gradients = odds(), np.zeros_like(table)
    guesses, sharpness = 1 / (1 + np.exp(-before)), episodes[1].sharpness[: len(positions)]
    errors = errors_of(guesses, episodes[1].luck, episodes[1].result, 0.7)
    blame = errors / (LEAST_DOUBT + guesses * (1 - guesses)) / sharpness
    add_gradients(mind.wiring, table, episodes, np.array([1]), 0.7, gradients)
    assert not gradients[0].any()
    seen = np.flatnonzero(np.abs(gradients[1, 1:, :LINEAR]).min(1) > 1e-3) + 1
    for row in rng.choice(seen, 12):
        place = 1, row, rng.integers(LINEAR)
        table[place] += 0.05
        assert blame @ (odds() - before) / 0.05 == pytest.approx(gradients[place], rel=0.02)
        table[place] -= 0.05


def train(monkeypatch, folder, *more):
    words = ["redsea", "--games", "4000", "--checkpoints", "2", "--folder", str(folder), *more]
    monkeypatch.setattr(sys, "argv", ["training", *words])
    command.main()
    return weights.load(folder / "weights.npz")


@whole_runs
def test_a_run_learns_and_ends_the_same_if_it_is_stopped_or_has_other_processes(
    monkeypatch, tmp_path
):
    straight = train(monkeypatch, tmp_path / "straight")
    curve = command.read_curve(tmp_path / "straight" / "curve.csv", 4000)
    assert [point[0] for point in curve] == [2000, 4000]
    assert curve[-1][command.COLUMNS.index("against_start")] > 0.6

    lesson = Trainer.lesson

    def interrupted(trainer, players):
        if trainer.played >= 2500:
            raise KeyboardInterrupt
        return lesson(trainer, players)

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(Trainer, "lesson", interrupted)
        train(patch, tmp_path / "stopped")
    with pytest.raises(SystemExit, match="another recipe"):
        train(monkeypatch, tmp_path / "stopped", "--trace", "0.5")
    assert (train(monkeypatch, tmp_path / "stopped", "--processes", "3") == straight).all()
