"""The players that think."""

from dataclasses import dataclass
from random import Random

from engine.opponents.judge import Plan, think
from engine.opponents.situation import Situation


@dataclass(frozen=True, slots=True)
class Thinker:
    effort: int  # how far it searches; 0 is not at all

    def plan(self, situation: Situation, rng: Random) -> Plan:
        plan = think(situation, rng, self.effort)
        return Plan(situation.until_stop(plan.choices), plan.motive)

    def __call__(self, situation: Situation, rng: Random) -> str:
        if not situation.intended:
            situation.intended += self.plan(situation, rng).choices
        return situation.intended.pop(0)


THINKERS = {"easy": Thinker(0), "strong": Thinker(8)}
