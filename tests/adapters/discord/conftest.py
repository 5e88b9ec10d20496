import pytest

from tests.adapters.discord.rig import discord_rig
from tests.club import new_hotline


@pytest.fixture
async def rig(store, quick_pictures):
    async with discord_rig(new_hotline(store)) as opened:
        yield opened
