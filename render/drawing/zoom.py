"""Enlarging a finished layout, so that one drawn for a wide picture reads in a narrow one."""

from collections.abc import Iterable
from dataclasses import replace

from render.drawing.geometry import Rect
from render.drawing.shapes import Icon, Line, Panel, Polygon, Shape, Text


def zoomed(shapes: Iterable[Shape], factor: float) -> list[Shape]:
    """From the top left of the picture."""
    return [_zoom(shape, factor) for shape in shapes]


def _zoom(shape: Shape, by: float) -> Shape:
    def enlarged(rect: Rect) -> Rect:
        return Rect(rect.left * by, rect.top * by, rect.width * by, rect.height * by)

    match shape:
        case Panel(rect, radius=radius):
            return replace(shape, rect=enlarged(rect), radius=radius * by)
        case Text(rect, size=size, room=room):
            return replace(shape, rect=enlarged(rect), size=size * by, room=enlarged(room))
        case Icon(rect):
            return replace(shape, rect=enlarged(rect))
        case Line(points, colour, width):
            return Line(tuple((x * by, y * by) for x, y in points), colour, width * by)
        case Polygon(points, colour):
            return Polygon(tuple((x * by, y * by) for x, y in points), colour)
