"""Random games reach hands and choices that the real logs do not."""

from random import Random

import pytest

from engine.twilight.playdek.replay import replay
from engine.twilight.playdek.verdicts import Replayed
from tests.engine.twilight.playdek.scribe import random_log


@pytest.mark.parametrize("seed", range(20))
def test_hands_are_found_for_a_random_game_wherever_its_log_stops(seed):
    lines = random_log(seed)
    for length in (len(lines), Random(seed).randrange(1, len(lines))):
        verdict = replay("\n".join(lines[:length]))
        assert isinstance(verdict, Replayed), verdict
