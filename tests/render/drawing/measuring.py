"""Geometry for the tests of any game's pictures."""

from itertools import combinations

from render.drawing.geometry import Rect
from render.drawing.shapes import Panel, Text

HAIR = 0.01


def overlap(a, b):
    across = min(a.right, b.right) - max(a.left, b.left)
    down = min(a.bottom, b.bottom) - max(a.top, b.top)
    return across > HAIR and down > HAIR


def holds(rect, point):
    return (
        rect.left - HAIR <= point[0] <= rect.right + HAIR
        and rect.top - HAIR <= point[1] <= rect.bottom + HAIR
    )


def contains(outer, inner):
    return holds(outer, (inner.left, inner.top)) and holds(outer, (inner.right, inner.bottom))


def span(segment, rect):
    """Between which fractions of its length a segment is inside a rectangle, if it ever is."""
    enters, leaves = 0, 1
    for start, end, low, high in zip(
        *segment, (rect.left, rect.top), (rect.right, rect.bottom), strict=True
    ):
        if start != end:
            first, last = sorted((edge - start) / (end - start) for edge in (low, high))
            enters, leaves = max(enters, first), min(leaves, last)
        elif not low <= start <= high:
            return None
    return (enters, leaves) if enters < leaves else None


def share_in_sight(segment, covers):
    seen = reached = 0
    for enters, leaves in sorted(filter(None, (span(segment, rect) for rect in covers))):
        seen += max(0, enters - reached)
        reached = max(reached, leaves)
    return seen + 1 - reached


def of_kind(kind, shapes):
    return [shape for shape in shapes if isinstance(shape, kind)]


def texts(shapes):
    return [shape for shape in shapes if isinstance(shape, Text) and shape.words]


def words(shapes):
    return [text.words for text in texts(shapes)]


def faults(scene):
    """Every line that leaves its room or the picture, meets another, or is painted over."""
    frame = Rect(0, 0, scene.width, scene.height)
    found = [
        f"clipped: {text.words}"
        for text in texts(scene.shapes)
        if not (contains(text.room, text.rect) and contains(frame, text.rect))
    ]
    solid = [shape for shape in scene.shapes if isinstance(shape, Text | Panel)]
    found += [f"off the edge: {shape}" for shape in solid if not contains(frame, shape.rect)]
    edges = [(shape, shape.rect.top, shape.rect.bottom) for shape in solid]
    found += [
        f"covered: {under.words}"
        for (under, top, bottom), (over, over_top, over_bottom) in combinations(edges, 2)
        if top < over_bottom
        and over_top < bottom
        and isinstance(under, Text)
        and overlap(under.rect, over.rect)
    ]
    return found
