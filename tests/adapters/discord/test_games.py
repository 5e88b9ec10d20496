"""Whole games through discord.py."""

from random import Random

import pytest

from engine.games import GAMES


async def play_out(rig, rng):
    while await rig.advance("ann", rng) or await rig.advance("bob", rng):
        pass


@pytest.mark.parametrize("game", GAMES)
async def test_a_game_is_played_to_its_end_by_buttons(rig, game):
    await rig.say("ann", f"/new {game}")
    await rig.press("bob", "Join")
    await play_out(rig, Random(1))

    assert "The dice came from the seed" in rig.public[-1].text
    assert not any(each.role == "answer" for shown in rig.public for each in shown.buttons)
    for user in ("ann", "bob"):
        left = [each for shown in rig.seen_by(user) for each in shown.buttons]
        assert not any(each.role == "answer" for each in left)
