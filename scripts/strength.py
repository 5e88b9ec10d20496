"""Measure one computer player against another, with 95% Wilson intervals.

.venv/bin/python scripts/strength.py twilight medium easy --games 200
.venv/bin/python scripts/strength.py redsea strong easy --games 200 --effort 60 crossover=yes

Each seed is played twice, so that both players get each side with the same deals and dice, as far
as the two games allow. Moves are made as at a real table, so the times are those of whole moves.
With --log, a run that was stopped goes on from its last game, and a longer one adds to a shorter.
It plays on every core, and a game comes out the same whichever process plays it.
"""

import json
import os
import signal
import time
from argparse import ArgumentParser
from collections import Counter
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import asdict, dataclass, replace
from itertools import repeat
from math import sqrt
from multiprocessing import get_context
from pathlib import Path
from random import Random
from statistics import NormalDist, fmean

from engine.decisions import Illegal
from engine.games import GAMES
from engine.influence.reports import InfluenceChanged, OperationsBegan
from engine.match import Match
from engine.opponents import PLAYERS, Situation, players_of
from engine.opponents.advice import advise, chances
from engine.opponents.levels import THINKERS
from engine.options import SIDE

Z = NormalDist().inv_cdf(0.975)
CROWDED = 4  # influence of each side, at which more of it is a tug of war


@dataclass(frozen=True)
class Trial:
    """All that decides how its games go. The first player has seat 0."""

    game: str
    players: list[str]
    options: dict[str, str]
    seed: int
    effort: int  # of strong


@dataclass(frozen=True)
class Played:
    """One game, as it went for the first player. The lists have an item for each player."""

    side: str
    result: str  # "won", "lost" or "drew"
    ending: str
    seconds: list[list[float]]  # for each move
    placed: list[list[bool]]  # for each influence that it bought, whether that was a tug of war


class OtherTrial(Exception):
    """A log holds the games of other players, options or seeds."""


class Dice:
    """Each purpose has a stream of its own, so that one more roll does not change the next deal."""

    def __init__(self, seed: str) -> None:
        self._seed, self._streams = seed, dict[str, Random]()

    def pick(self, purpose: str, outcomes: Sequence[str]) -> str:
        if purpose not in self._streams:
            self._streams[purpose] = Random(f"{self._seed}:{purpose}")
        return outcomes[int(self._streams[purpose].random() * len(outcomes))]


def wilson(wins: int, games: int) -> tuple[float, float]:
    middle = (wins + Z**2 / 2) / (games + Z**2)
    half = Z * sqrt(wins * (games - wins) / games + Z**2 / 4) / (games + Z**2)
    return max(0, middle - half), min(1, middle + half)


def play(trial: Trial, number: int) -> Played:
    """One game. The first player has the other side than in the game before."""
    game, players = GAMES[trial.game], trial.players
    side = game.sides[number % 2]
    dice = Dice(f"dice:{trial.seed}:{number // 2}")
    match = Match.start(game, {**trial.options, SIDE: side}, dice)
    chances(match, 0)  # a worker loads the value once, and not for each move
    rng, reports = Random(f"players:{trial.seed}:{number}"), []
    seconds: list[list[float]] = [[], []]
    while match.outcome is None:
        seat = match.waiting[0]
        started = time.process_time()
        if players[seat] in THINKERS:
            choices = advise(match, seat, players[seat], rng.getrandbits(64)).choices
        else:
            choices = (PLAYERS[players[seat]](Situation.of(match, seat), rng),)
        seconds[seat].append(round(time.process_time() - started, 4))
        for option in choices:
            match.choose(seat, option)
        reports += match.take_progress().reports(None)
    result = {0: "won", 1: "lost", None: "drew"}[match.outcome.winner]
    return Played(side, result, match.outcome.ending, seconds, placements(reports, side))


def placements(reports: Sequence[object], first_side: str) -> list[list[bool]]:
    """For each player and each influence that its operations bought: was the country crowded?"""
    placed: list[list[bool]] = [[], []]
    totals, buyer = Counter[tuple[str, bool]](), None
    for report in reports:
        if isinstance(report, InfluenceChanged):
            seat = report.side != first_side
            if report.side == buyer and report.change > 0:
                least = min(report.total - report.change, totals[report.space, not seat])
                placed[seat].append(least >= CROWDED)
            totals[report.space, seat] = report.total
        else:
            buying = isinstance(report, OperationsBegan) and report.use == "influence"
            buyer = report.side if buying else None
    return placed


def set_effort(effort: int) -> None:
    THINKERS["strong"] = replace(THINKERS["strong"], effort=effort)


def new_games(trial: Trial, numbers: range, processes: int) -> Iterator[Played]:
    """The games of these numbers, in order."""
    pool = ProcessPoolExecutor(processes, get_context("spawn"), set_effort, (trial.effort,))
    try:
        yield from pool.map(play, repeat(trial), numbers)
    finally:
        pool.shutdown(cancel_futures=True)


def games_of(trial: Trial, count: int, log: Path | None, processes: int = 1) -> Iterator[Played]:
    """The trial's first games: those in the log, then new ones, which are added to it.

    Raises OtherTrial if the log is of another trial.
    """
    if log is None:
        yield from new_games(trial, range(count), processes)
        return
    with log.open("a+", buffering=1) as file:
        file.seek(0)
        rows = [json.loads(line) for line in file]
        if not rows:
            print(json.dumps(asdict(trial)), file=file)
        elif rows[0] != asdict(trial):
            raise OtherTrial(f"{log} holds other games: {rows[0]}")
        kept = [Played(**row) for row in rows[1 : count + 1]]
        yield from kept
        for played in new_games(trial, range(len(kept), count), processes):
            print(json.dumps(asdict(played)), file=file)
            yield played


def rate(games: Sequence[Played]) -> str:
    """A draw is no win."""
    wins = sum(game.result == "won" for game in games)
    low, high = wilson(wins, len(games))
    return f"{wins} of {len(games)}, {wins / len(games):.1%} ({low:.1%} to {high:.1%})"


def summary(games: Sequence[Played], players: list[str]) -> Iterator[str]:
    yield f"{players[0]} beats {players[1]}: {rate(games)}"
    for side in dict.fromkeys(game.side for game in games):
        yield f"  as {side}: {rate([game for game in games if game.side == side])}"
    for (result, how), count in sorted(Counter((g.result, g.ending) for g in games).items()):
        yield f"  {result} by {how}: {count}"
    for seat, name in enumerate(players):
        if name in THINKERS:
            times = sorted(each for game in games for each in game.seconds[seat])
            usual = times[len(times) * 99 // 100]
            yield (
                f"{name}, CPU seconds for each of {len(times)} moves: "
                f"mean {fmean(times):.3f}, 99% within {usual:.3f}, longest {times[-1]:.3f}"
            )
        if placed := [each for game in games for each in game.placed[seat]]:
            yield f"{name} buys {fmean(placed):.1%} where both sides have {CROWDED} or more"


def stop(*_: object) -> None:
    """`timeout` signals twice, and the second must not cut the summary short."""
    signal.signal(signal.SIGTERM, signal.SIG_IGN)
    raise KeyboardInterrupt


def main() -> None:
    parser = ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("players", nargs=2, choices=PLAYERS)
    parser.add_argument("options", nargs="*", metavar="KEY=VALUE")
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--effort", type=int, default=THINKERS["strong"].effort, help="of strong")
    parser.add_argument("--log", type=Path, help="a file that keeps each game's result")
    parser.add_argument("--processes", type=int, default=os.cpu_count() or 1, help="that play")
    asked = parser.parse_intermixed_args()
    if min(asked.games, asked.effort, asked.processes) < 1:
        parser.error("--games, --effort and --processes must be at least 1")
    if missing := set(asked.players) - set(players_of(GAMES[asked.game])):
        parser.error(f"{asked.game} has no level {missing.pop()}")
    options = dict(each.partition("=")[::2] for each in asked.options)
    trial = Trial(asked.game, asked.players, options, asked.seed, asked.effort)
    games: list[Played] = []
    signal.signal(signal.SIGTERM, stop)
    try:
        games += games_of(trial, asked.games, asked.log, asked.processes)
    except (OtherTrial, Illegal, OSError) as error:
        parser.error(str(error))
    except KeyboardInterrupt:
        pass  # a run that is stopped still tells what it has found
    if games:
        print(*summary(games, asked.players), sep="\n")


if __name__ == "__main__":
    main()
