"""A whole move for one seat: what the computer plays, and what it suggests as a hint."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil
from random import Random

from engine.draft import Draft
from engine.facts import Fact
from engine.match import Match
from engine.opponents.explaining import explain
from engine.opponents.levels import THINKERS
from engine.opponents.motives import Aim, Motive
from engine.opponents.search import Search
from engine.opponents.situation import Situation


@dataclass(frozen=True, slots=True)
class Advice:
    choices: tuple[str, ...]  # up to the runner's stop, starting with those that were begun
    reason: Fact


def advise(match: Match, seat: int, level: str, seed: int, begun: Sequence[str] = ()) -> Advice:
    """The move of a player of this level. The match is left as it was."""
    rng, choices, effort = Random(seed), tuple(begun), THINKERS[level].effort
    reason = forced = Motive(Aim.ONLY_MOVE)
    while Draft(match, seat, choices).decision is not None:
        situation = Situation.of(match, seat, choices)
        search = Search(situation, rng, effort)
        choices += tuple(situation.until_stop(search.line))
        if reason == forced:
            reason = explain(search)
        effort = ceil(effort / 4)  # what is left of a move is a detail, and all share one budget
    return Advice(choices, reason)
