"""The players that think."""

from dataclasses import dataclass
from random import Random

from engine.opponents.search import Search
from engine.opponents.situation import Situation


@dataclass(frozen=True, slots=True)
class Thinker:
    effort: int  # about how many lines it plays on for a move; 0 is no search

    def __call__(self, situation: Situation, rng: Random) -> str:
        if not situation.intended:
            situation.intended += situation.until_stop(Search(situation, rng, self.effort).line)
        return situation.intended.pop(0)


THINKERS = {"easy": Thinker(0), "strong": Thinker(200)}
