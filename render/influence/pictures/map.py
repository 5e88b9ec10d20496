"""What lies between a map's boxes, and what can be read off them."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from engine.influence.board import Side
from render.drawing.country_box import CountryBox
from render.drawing.geometry import Point, Rect
from render.drawing.glyphs import chip
from render.drawing.palette import INK, MUTED, WHITE, Livery
from render.drawing.projection import Projection
from render.drawing.shapes import Panel, Shape


@dataclass(frozen=True, slots=True)
class Link:
    ends: tuple[str, str]
    points: tuple[Point, Point]


def stub_chip(words: str, rect: Rect, size: float, owner: Livery | None) -> list[Shape]:
    """A place that has no box on this map, in the colour of whoever holds it."""
    colours = (WHITE, owner.solid) if owner else (INK, WHITE)
    edge = Panel(rect.grown(1.4), WHITE if owner else MUTED, size * 0.35 + 1.4)
    return [edge, *chip(words, rect, size, *colours)]


def pinned(pins: Iterable[tuple[Point, Point]], top: float, stiffness: float) -> Projection:
    """For a map that begins at `top`. A pin is a place on Earth, and its point in the layout."""
    return Projection(tuple((place, (x, y + top)) for place, (x, y) in pins), stiffness)


def changed_spaces(boxes: Mapping[str, CountryBox]) -> list[str]:
    return [space for space, box in boxes.items() if any(each.change for each in box.holdings)]


def battlegrounds(
    boxes: Mapping[str, CountryBox], control: Mapping[str, Side], side: Side
) -> list[str]:
    return [
        space for space, box in boxes.items() if box.battleground and control.get(space) == side
    ]
