import pytest

from tests.adapters.telegram.rig import telegram_rig
from tests.adapters.telegram.server import bot_api
from tests.club import Clock, new_hotline


@pytest.fixture(autouse=True)
def _waits_as_timedeltas(monkeypatch):
    """Otherwise the library warns of its own deprecation whenever it meets a 429."""
    monkeypatch.setenv("PTB_TIMEDELTA", "1")


@pytest.fixture
async def server():
    async with bot_api(Clock()) as opened:
        yield opened


@pytest.fixture
async def rig(store, quick_pictures):
    async with telegram_rig(new_hotline(store)) as opened:
        yield opened
        assert not opened.server.unanswered, "a button is still spinning"


@pytest.fixture
async def forum(store, quick_pictures):
    async with telegram_rig(new_hotline(store), forum=True) as opened:
        yield opened


@pytest.fixture
async def game(rig):
    """ann, the USSR, is to set up against bob in the group."""
    rig.regulars("ann", "bob")
    await rig.say("ann", "/new twilight side=ussr")
    await rig.press("bob", "Join")
    return rig
