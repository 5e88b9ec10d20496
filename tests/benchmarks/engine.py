"""Choices a CPU second, with random players, beside the speed of Python on this machine."""

import time
from random import Random
from statistics import median
from timeit import timeit

from engine.games import GAMES
from engine.opponents import PLAYERS
from engine.selfplay import selfplay


def rate(game, seed):
    started = time.process_time()
    tally = selfplay(game, {}, [PLAYERS["random"]] * 2, games=200, seed=seed, check=False)
    return tally.choices / (time.process_time() - started)


def bare_rate(seed, count=200_000):
    """Of a random player with no game."""
    choose, options = Random(seed).choice, range(20)
    return count / timeit(lambda: choose(options), timer=time.process_time, number=count)


def main():
    for game in GAMES.values():
        rates, bare = zip(*((rate(game, seed), bare_rate(seed)) for seed in range(5)), strict=True)
        print(
            f"engine, {game.id}: {median(rates):,.0f} choices a CPU second "
            f"({min(rates):,.0f} to {max(rates):,.0f}); bare random picks {median(bare):,.0f}"
        )
