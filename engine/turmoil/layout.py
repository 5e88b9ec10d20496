"""The map as events have redrawn it. Each of five spaces can change, once."""

from functools import cache
from typing import Any

from engine.turmoil.components import EUROPE, Map

_CHANGES: dict[str, dict[str, Any]] = {
    "bosnia": {"regions": ("balkans", "austria_hungary")},
    "belgium": {"icons": ("annex",)},
    "paris": {"icons": ("monarch",)},
}


@cache
def redrawn(changed: frozenset[str]) -> Map:
    """A closed space is left off the map, so that no rule needs to ask about it."""
    closed = ({"norway"} - changed) | ({"french_catholic_church"} & changed)
    spaces = {
        name: space.model_copy(
            update={
                "neighbours": tuple(each for each in space.neighbours if each not in closed),
                **(_CHANGES.get(name, {}) if name in changed else {}),
            }
        )
        for name, space in EUROPE.board.spaces.items()
        if name not in closed
    }
    return Map(regions=EUROPE.board.regions, boxes=EUROPE.board.boxes, spaces=spaces)
