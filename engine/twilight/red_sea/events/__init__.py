"""Red Sea's events, grouped by what they do. Importing a module declares its cards."""

from engine.twilight.red_sea.events import hands, markers, modifiers, operations, placements, points

__all__ = ["hands", "markers", "modifiers", "operations", "placements", "points"]
