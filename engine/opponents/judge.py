"""Trying each option in imagined matches, and judging the positions that come of it."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from engine.chance import RandomChance
from engine.match import Trial
from engine.opponents.motives import Aim, Motive
from engine.opponents.simple import safest
from engine.opponents.situation import Situation


@dataclass(frozen=True, slots=True)
class Plan:
    choices: Sequence[str]  # the first answers the present decision
    motive: Motive


def think(situation: Situation, rng: Random, effort: int) -> Plan:
    assert situation.imagine is not None
    seat = situation.decision.seat
    options = safest(situation.decision.options, situation.dangers())
    if len(situation.decision.options) == 1:
        return Plan(options, Motive(Aim.ONLY_MOVE))
    for option in options:
        trial: Trial = situation.imagine(rng, RandomChance(rng))
        trial.choose(seat, option)
        if trial.outcome is not None and trial.outcome.winner == seat:
            return Plan([option], Motive(Aim.WIN))
    return Plan([rng.choice(options)], Motive(Aim.LEAST_HARM))
