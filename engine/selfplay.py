"""Games between computer players, with no chat and no storage."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Any

from engine.chance import RandomChance
from engine.contract import Game
from engine.match import Match
from engine.opponents import Player, Situation
from engine.options import SIDE, Options


@dataclass(slots=True)
class Tally:
    unfired: set[str]
    games: int = 0
    choices: int = 0
    wins: list[int] = field(default_factory=lambda: [0, 0])  # in the order of the players
    draws: int = 0
    endings: Counter[str] = field(default_factory=Counter)
    turns: int = 0  # the last turns, added up


def selfplay(
    game: Game[Any],
    options: Options,
    players: Sequence[Player],
    *,
    games: int,
    seed: int,
    check: bool = False,
) -> Tally:
    """Play games in which the two players swap sides each time."""
    settled = game.settle(options)
    if settled[SIDE] == "random":
        settled[SIDE] = game.sides[0]
    tally = Tally(set(game.events(settled)))
    for number in range(games):
        rng = Random(f"{seed}:{number}")
        match = Match.start(game, settled, RandomChance(rng))
        swap = number % 2
        try:
            tally.choices += _play_out(match, players[::-1] if swap else players, rng, check)
        except Exception as error:
            error.add_note(f"in game {number + 1} of seed {seed}")
            raise
        assert match.outcome is not None
        tally.games += 1
        tally.endings[match.outcome.ending] += 1
        tally.turns += match.view(None).turn
        if match.outcome.winner is None:
            tally.draws += 1
        else:
            tally.wins[match.outcome.winner ^ swap] += 1
        if tally.unfired:
            tally.unfired -= {game.event_in(told.report) for told in match.take_progress().told}
    return tally


def _play_out(match: Match, players: Sequence[Player], rng: Random, check: bool) -> int:
    choices = 0
    intended: list[list[str]] = [[], []]
    while match.outcome is None:
        seat = match.waiting[0]
        match.choose(seat, players[seat](Situation.of(match, seat, intended=intended[seat]), rng))
        choices += 1
        if check:
            match.check()
    return choices
