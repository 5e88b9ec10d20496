"""The luck of imagined matches. Every line meets the same luck, so that few trials tell much."""

from collections.abc import Sequence
from functools import lru_cache
from random import Random

from engine.chance import DIE


@lru_cache(maxsize=4096)
def _spread(key: str) -> list[float]:
    """A fraction from each sixth of the range, in pairs of a low one and a high one."""
    rng = Random(key)
    lows = [(face + rng.random()) / len(DIE) for face in (1, *rng.sample((0, 2), 2))]
    return [each for low in lows for each in rng.sample((low, 1 - low), 2)]


class Luck:
    """The chance of one sample. Over six samples in a row, each die shows each face once."""

    __slots__ = ("_asked", "_batch", "_place")

    def __init__(self, seed: int, sample: int) -> None:
        self._batch = f"{seed}:{sample // len(DIE)}"
        self._place = sample % len(DIE)
        self._asked: dict[str, int] = {}

    @property
    def used(self) -> bool:
        return bool(self._asked)

    def branch(self) -> "Luck":
        """A copy that goes on from here by itself."""
        twin = Luck(0, self._place)
        twin._batch, twin._asked = self._batch, self._asked.copy()
        return twin

    def pick(self, purpose: str, outcomes: Sequence[str]) -> str:
        count = self._asked[purpose] = self._asked.get(purpose, 0) + 1
        fraction = _spread(f"{self._batch}:{purpose}:{count}")[self._place]
        return outcomes[min(int(fraction * len(outcomes)), len(outcomes) - 1)]
