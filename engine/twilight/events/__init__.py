"""The events, grouped by what they do. Importing a module declares its cards."""

from engine.twilight.events import (
    borrowed,
    china,
    defcon,
    europe,
    hands,
    modifiers,
    operations,
    placements,
    points,
    traps,
    wars,
)

__all__ = [
    "borrowed",
    "china",
    "defcon",
    "europe",
    "hands",
    "modifiers",
    "operations",
    "placements",
    "points",
    "traps",
    "wars",
]
