"""The processes that play the games of a run. A game comes out the same whichever plays it."""

import time
from collections.abc import Callable, Sequence
from concurrent.futures import Future, ProcessPoolExecutor
from functools import cache
from multiprocessing import get_context
from random import Random
from typing import Any

import numpy as np

from engine.opponents.learned.weights import forget, teach
from engine.opponents.mind.parts import Mind, unschooled
from engine.opponents.model.names import BOTH
from engine.opponents.model.records import Floats
from engine.opponents.model.state import State
from training.openings import opening_position
from training.selfplay import Episode, deal, play_game, play_quietly

OPENINGS = 400
SHARE = 25  # games that a process is given at a time


class Players:
    def __init__(self, game: str, processes: int) -> None:
        self.cpu_seconds = 0.0  # of all the games that have been collected
        self._game, self._pool = game, ProcessPoolExecutor(processes, get_context("spawn"))

    def close(self) -> None:
        """End the processes."""
        self._pool.shutdown(cancel_futures=True)

    def self_play(self, table: Floats, noise: float, seeds: Sequence[int]) -> Callable[[], Any]:
        """Start a game for each seed. Returns what waits for their episodes, two for each game."""
        jobs = self._start(_self_play, seeds, table, noise)
        return lambda: np.concatenate(self._collect(jobs)).view(Episode.layout)

    def contest(self, first: Floats, second: Floats, pairs: int) -> float:
        """Return the share of the points that the first weights take, each deal from both sides."""
        points: float = sum(self._collect(self._start(_contest, range(pairs), first, second)))
        return points / (2 * pairs)

    def _start(
        self, job: Callable[..., Any], seeds: Sequence[int], *more: Any
    ) -> list[Future[Any]]:
        shares = (seeds[start : start + SHARE] for start in range(0, len(seeds), SHARE))
        return [self._pool.submit(_timed, job, self._game, share, *more) for share in shares]

    def _collect(self, jobs: list[Future[Any]]) -> list[Any]:
        results, seconds = zip(*(job.result() for job in jobs), strict=True)
        self.cpu_seconds += sum(seconds)
        return [*results]


def _timed(job: Callable[..., Any], *arguments: Any) -> tuple[Any, float]:
    started = time.process_time()
    return job(*arguments), time.process_time() - started


@cache
def _mind(game: str) -> Mind:
    return unschooled(game)


@cache
def _opening(game: str, number: int | None) -> State:
    """With no number, that of the defaults and the book."""
    return opening_position(game, _mind(game).box, Random(number or 0), varied=number is not None)


def _new_game(mind: Mind, opening: State, seed: int) -> State:
    position = opening.clone()
    forget(mind)
    deal(mind, position, seed)
    return position


def _self_play(game: str, seeds: Sequence[int], table: Floats, noise: float) -> Any:
    mind, episodes = _mind(game), np.zeros((len(seeds), 2), Episode.layout)
    teach(mind, table)
    mind.noise = noise
    for seed, pair in zip(seeds, episodes, strict=True):
        play_game(mind, _new_game(mind, _opening(game, seed % OPENINGS), seed), pair)
    return episodes.reshape(-1).view(np.uint8)


def _contest(game: str, seeds: Sequence[int], first: Floats, second: Floats) -> float:
    mind, points = _mind(game), 0.0
    mind.noise = 0
    for side in range(2):
        teach(mind, first, (side,))
        teach(mind, second, (1 - side,))
        for seed in seeds:
            position = _new_game(mind, _opening(game, None), seed)
            play_quietly(mind, position)
            points += 0.5 if position.winner == BOTH else position.winner == side
    return points
