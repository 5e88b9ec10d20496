"""Computer players. Each is given only what its seat may know."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from random import Random

from engine.decisions import Decision
from engine.facts import Danger


@dataclass(slots=True)
class Situation:
    decision: Decision
    dangers: Callable[[], Mapping[str, Danger]]


Player = Callable[[Situation, Random], str]


def random(situation: Situation, rng: Random) -> str:
    return rng.choice(situation.decision.options)


def careful(situation: Situation, rng: Random) -> str:
    """Random among the safest options, so that games run long."""
    options, dangers = situation.decision.options, situation.dangers()
    safe = [option for option in options if option not in dangers]
    return rng.choice(safe or [each for each in options if not dangers[each].certain] or options)


PLAYERS: dict[str, Player] = {"random": random, "careful": careful}
