"""Why a move was chosen. An evaluation is a sum of terms, each under one of these aims."""

from collections.abc import Mapping
from enum import Enum, auto
from typing import TypeAlias

from engine.facts import Fact, fact


class Aim(Enum):
    # Not terms of an evaluation
    ONLY_MOVE = auto()
    OPENING = auto()
    LEAST_HARM = auto()
    SAFETY = auto()
    WIN = auto()
    # Any game
    POINTS = auto()
    # The map. The subject is a space, or for STANDING a region.
    BATTLEGROUND = auto()
    CONTROL = auto()
    DEFENCE = auto()
    BREAKING = auto()
    FOOTHOLD = auto()
    STANDING = auto()
    # The cards. The subject, if any, is a card.
    SCORING_CARD = auto()
    RIDDANCE = auto()
    OWN_HAND = auto()
    ENEMY_HAND = auto()
    EFFECT = auto()
    # The tracks
    MILITARY_OPS = auto()
    DEFCON = auto()
    SPACE_RACE = auto()
    NAVAL_RACE = auto()
    WAR_ROLL = auto()
    # CIA vs KGB
    STRUGGLE = auto()
    CALM = auto()
    AGENDA = auto()


@fact
class Motive(Fact):
    aim: Aim
    subject: str | None = None


Term: TypeAlias = tuple[Aim, str | None, float]

SLIGHT = 0.15  # a gain that is not worth naming
_CAUSES_OF_STANDING = (Aim.BATTLEGROUND, Aim.CONTROL, Aim.BREAKING)


def weightiest(gains: Mapping[Motive, float]) -> Motive:
    """The term that gains most. A better score in a region is put down to the space that won it."""
    ranked = sorted((each for each in gains if gains[each] > SLIGHT), key=lambda each: -gains[each])
    if ranked and ranked[0].aim is Aim.STANDING:
        return next((each for each in ranked if each.aim in _CAUSES_OF_STANDING), ranked[0])
    return ranked[0] if ranked else Motive(Aim.LEAST_HARM)
