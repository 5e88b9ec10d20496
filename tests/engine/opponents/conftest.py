import pytest

from engine.opponents.levels import THINKERS
from tests.engine.opponents.rig import BRISK


@pytest.fixture(autouse=True)
def _brisk(monkeypatch):
    monkeypatch.setitem(THINKERS, "strong", BRISK)
