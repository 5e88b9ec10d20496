"""Choices a CPU second, with random players."""

import time
from statistics import median

from engine.games import GAMES
from engine.opponents import PLAYERS
from engine.selfplay import selfplay


def rate(game, seed):
    started = time.process_time()
    tally = selfplay(game, {}, [PLAYERS["random"]] * 2, games=200, seed=seed, check=False)
    return tally.choices / (time.process_time() - started)


def main():
    for game in GAMES.values():
        rates = [rate(game, seed) for seed in range(5)]
        print(
            f"engine, {game.id}: {median(rates):,.0f} choices a CPU second "
            f"({min(rates):,.0f} to {max(rates):,.0f})"
        )
