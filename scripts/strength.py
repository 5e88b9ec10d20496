"""Measure one computer player against another, by side, with 95% Wilson intervals.

.venv/bin/python scripts/strength.py twilight easy careful --games 200
.venv/bin/python scripts/strength.py redsea strong easy --games 200 --effort 60

Moves are made as at a real table, so the times are those of whole moves.
"""

import signal
import time
from argparse import ArgumentParser
from collections import Counter
from dataclasses import dataclass, field
from math import sqrt
from random import Random
from statistics import NormalDist, fmean
from typing import Any

from engine.chance import RandomChance
from engine.contract import Game
from engine.games import GAMES
from engine.match import Match
from engine.opponents import LEVELS, PLAYERS, Situation
from engine.opponents.advice import advise
from engine.opponents.levels import THINKERS, Thinker
from engine.options import SIDE

Z = NormalDist().inv_cdf(0.975)


@dataclass
class Record:
    """The first player's results. A draw is no win."""

    games: Counter[str] = field(default_factory=Counter)  # by its side
    wins: Counter[str] = field(default_factory=Counter)
    endings: Counter[tuple[str, str]] = field(default_factory=Counter)  # with "won", "lost", "drew"
    seconds: tuple[list[float], list[float]] = field(default_factory=lambda: ([], []))  # by player


def wilson(wins: int, games: int) -> tuple[float, float]:
    middle = (wins + Z**2 / 2) / (games + Z**2)
    half = Z * sqrt(wins * (games - wins) / games + Z**2 / 4) / (games + Z**2)
    return max(0, middle - half), min(1, middle + half)


def play(game: Game[Any], players: list[str], seed: int, number: int, record: Record) -> None:
    """One game. The first player has seat 0, and the other side than in the game before."""
    side = game.sides[number % 2]
    match = Match.start(game, {SIDE: side}, RandomChance(Random(f"dice:{seed}:{number}")))
    rng = Random(f"players:{seed}:{number}")
    while match.outcome is None:
        seat = match.waiting[0]
        started = time.process_time()
        if players[seat] in LEVELS:
            choices = advise(match, seat, players[seat], rng.getrandbits(64)).choices
        else:
            choices = (PLAYERS[players[seat]](Situation.of(match, seat), rng),)
        record.seconds[seat].append(time.process_time() - started)
        for option in choices:
            match.choose(seat, option)
    result = {0: "won", 1: "lost", None: "drew"}[match.outcome.winner]
    record.games[side] += 1
    record.wins[side] += result == "won"
    record.endings[result, match.outcome.ending] += 1


def summary(record: Record, players: list[str]) -> list[str]:
    def rate(wins: int, games: int) -> str:
        low, high = wilson(wins, games)
        return f"{wins} of {games}, {wins / games:.1%} ({low:.1%} to {high:.1%})"

    lines = [f"{players[0]} beats {players[1]}: {rate(record.wins.total(), record.games.total())}"]
    lines += [f"  as {side}: {rate(record.wins[side], n)}" for side, n in record.games.items()]
    lines += [f"  {result} by {how}: {n}" for (result, how), n in sorted(record.endings.items())]
    for name, times in zip(players, record.seconds, strict=True):
        if name in LEVELS:
            usual = sorted(times)[len(times) * 99 // 100]
            lines.append(
                f"{name}, CPU seconds for each of {len(times)} moves: "
                f"mean {fmean(times):.3f}, 99% within {usual:.3f}, longest {max(times):.3f}"
            )
    return lines


def main() -> None:
    parser = ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("players", nargs=2, choices=PLAYERS)
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--effort", type=int, default=THINKERS["strong"].effort, help="of strong")
    asked = parser.parse_args()
    if min(asked.games, asked.effort) < 1:
        parser.error("--games and --effort must be at least 1")
    THINKERS["strong"] = Thinker(asked.effort)
    record = Record()
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        for number in range(asked.games):
            play(GAMES[asked.game], asked.players, asked.seed, number, record)
    finally:  # a run that is interrupted or killed still tells what it has found
        if record.games:
            print(*summary(record, asked.players), sep="\n")


if __name__ == "__main__":
    main()
