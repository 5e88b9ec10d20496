"""Every game, and a strong player that is quick enough for tests."""

import pytest

from engine.games import GAMES
from engine.opponents.levels import THINKERS, Thinker

every_game = pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
every_level = pytest.mark.parametrize("level", THINKERS)

BRISK = Thinker(4)
