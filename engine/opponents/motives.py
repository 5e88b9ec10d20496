"""Why a move was chosen. An evaluation is a sum of terms, each under one of these motives."""

from collections.abc import Mapping
from enum import Enum, auto

from engine.facts import Fact, fact


class Aim(Enum):
    ONLY_MOVE = auto()
    LEAST_HARM = auto()
    WIN = auto()
    POINTS = auto()


@fact
class Motive(Fact):
    aim: Aim
    subject: str | None = None  # the id of a space, a region or a card


Terms = Mapping[Motive, float]


def weightiest(before: Terms, after: Terms) -> Motive:
    """The term that gained most."""
    gains = {each: after.get(each, 0) - before.get(each, 0) for each in {**before, **after}}
    best = max(gains, key=gains.__getitem__, default=None)
    return best if best is not None and gains[best] > 0 else Motive(Aim.LEAST_HARM)
