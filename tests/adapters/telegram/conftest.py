import pytest

from tests.adapters.telegram.rig import new_hotline, telegram_rig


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
    await rig.say("ann", "/new twilight side=ussr")
    await rig.press("bob", "Join")
    return rig
