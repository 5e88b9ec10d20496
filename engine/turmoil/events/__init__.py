"""The cards, grouped by what they do. Importing a module declares its cards."""

from engine.turmoil.events import (
    alliances,
    balkans,
    borrowed,
    crises,
    fleets,
    france,
    modifiers,
    movements,
    placements,
    plans,
    points,
    russia,
    stability,
)

__all__ = [
    "alliances",
    "balkans",
    "borrowed",
    "crises",
    "fleets",
    "france",
    "modifiers",
    "movements",
    "placements",
    "plans",
    "points",
    "russia",
    "stability",
]
