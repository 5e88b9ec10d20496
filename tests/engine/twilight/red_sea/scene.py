"""Scenes on the Red Sea map."""

from functools import partial

from engine.twilight.components import US, USSR
from engine.twilight.red_sea.game import RED_SEA
from tests.engine.twilight import scene

SPARE = {USSR: ["seychelles", "cento_collapses"], US: ["diego_garcia", "french_connections"]}
WORTH = {
    US: {1: "the_strongman_of_sudan", 2: "peace_corps", 3: "zbig", 4: "carter_doctrine"},
    USSR: {1: "nasserism", 2: "the_derg", 3: "soviets_airlift_cubans", 4: "mr_nyet"},
}


class Scene(scene.Scene):
    """An empty map in the first action round of turn 2, at DEFCON 4."""

    GAME, SPARE, TURN = RED_SEA, SPARE, 2


event = partial(scene.event, on=Scene)
headlines = partial(scene.headlines, on=Scene)


def spend(side, ops, *choices, **position):
    """A scene in which a side has played one of its own cards of this printed value."""
    card = WORTH[side][ops]
    return Scene(side, hand=[card, *Scene.SPARE[side]], **position).play(side, card, *choices)


def influence(**spaces):
    """Keywords for a scene, from (US, USSR) pairs."""
    return {
        side: {space: pair[at] for space, pair in spaces.items() if pair[at]}
        for at, side in enumerate((US, USSR))
    }


def turn_end(**position):
    done = {"military_ops": {US: 5, USSR: 5}, "turn": 1, "round": 7, "stage": "turn_end"}
    return Scene(US, **done | position)
