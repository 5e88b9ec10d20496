"""A whole move for one seat: what the computer plays, and what it suggests as a hint."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from engine.draft import Draft
from engine.facts import Fact
from engine.match import Match
from engine.opponents.levels import THINKERS
from engine.opponents.motives import Aim, Motive
from engine.opponents.situation import Situation


@dataclass(frozen=True, slots=True)
class Advice:
    choices: tuple[str, ...]  # up to the runner's stop, starting with those that were begun
    reason: Fact


def advise(match: Match, seat: int, level: str, seed: int, begun: Sequence[str] = ()) -> Advice:
    """The move of a player of this level. The match is left as it was."""
    rng, choices = Random(seed), tuple(begun)
    motives = []
    while Draft(match, seat, choices).decision is not None:
        plan = THINKERS[level].plan(Situation.of(match, seat, choices), rng)
        choices += tuple(plan.choices)
        motives.append(plan.motive)
    forced = Motive(Aim.ONLY_MOVE)
    return Advice(choices, next((motive for motive in motives if motive != forced), forced))
