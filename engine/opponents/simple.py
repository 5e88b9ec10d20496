"""Players that do not think, for testing the rules and as a yardstick."""

from collections.abc import Mapping, Sequence
from random import Random

from engine.facts import Danger
from engine.opponents.situation import Situation


def random(situation: Situation, rng: Random) -> str:
    return rng.choice(situation.decision.options)


def careful(situation: Situation, rng: Random) -> str:
    """Random among the safest options, so that games run long."""
    options, dangers = list(situation.decision.options), situation.dangers()
    while options:  # each danger takes a search, so it asks only until it has a safe option
        if (option := options.pop(rng.randrange(len(options)))) not in dangers:
            return option
    return rng.choice(safest(situation.decision.options, dangers))


def safest(options: Sequence[str], dangers: Mapping[str, Danger]) -> Sequence[str]:
    """Return the options with no warning, or else those that may not lose, or else all."""
    safe = [option for option in options if option not in dangers]
    return safe or [each for each in options if not dangers[each].certain] or options
