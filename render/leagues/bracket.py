"""A page of a knockout's bracket, as text and as a picture."""

from collections.abc import Sequence
from dataclasses import replace

from engine.facts import fact, stored
from render.drawing.geometry import Rect
from render.drawing.paint import png
from render.drawing.palette import BLUE, INK, MUTED, PAPER, RULE, WHITE
from render.drawing.shapes import Line, Panel, Scene, Shape
from render.drawing.text import label
from render.language import _
from render.leagues.lettering import HEADER, LONGEST_ALT, header, name_label
from render.leagues.words import say_points
from render.markup import bold, plain
from render.picture import Sheet

_COLUMNS, _BOXES = 4, 8  # on a page, and in its first column
_WIDTH, _LINE, _GAP, _PITCH, _MARGIN, _HEADING = 236, 34, 24, 84, 16, 44
_NARROWEST = 520


@fact
class Contender:
    seed: int | None  # None where `name` tells why the place is empty
    name: str
    points: float | None = None
    won: bool = False


@fact
class Column:
    heading: str
    boxes: tuple[tuple[Contender, Contender], ...]


def paginate(columns: Sequence[Column]) -> list[tuple[Column, ...]]:
    """Cut a bracket into brackets that a phone can show, the earliest rounds first."""
    pages = []
    for end in reversed(range(len(columns), 0, -_COLUMNS)):
        window = columns[max(0, end - _COLUMNS) : end]
        count = max(1, len(window[0].boxes) // _BOXES)
        pages += [tuple(_slice(each, n, count) for each in window) for n in range(count)]
    return pages


def _slice(column: Column, index: int, count: int) -> Column:
    size = len(column.boxes) // count
    return replace(column, boxes=column.boxes[index * size : (index + 1) * size])


@stored("leagues.BracketSheet")
class BracketSheet(Sheet):
    title: str
    subtitle: str
    columns: tuple[Column, ...]

    @property
    def playing(self) -> set[str]:
        """The names of those whose ties are under way on this page."""
        boxes = (box for column in self.columns for box in column.boxes)
        live = (box for box in boxes if all(each.seed and not each.won for each in box))
        return {each.name for box in live for each in box}

    def text(self) -> str:
        lines = [f"{bold(self.title)} · {self.subtitle}"]
        for column in self.columns:
            if games := [box for box in column.boxes if any(each.seed for each in box)]:
                lines += ["", bold(column.heading), *map(_say_box, games)]
        return "\n".join(lines)

    def alt_text(self) -> str:
        return plain(self.text())[:LONGEST_ALT]

    def draw(self) -> bytes:
        return png(self.scene())

    def scene(self) -> Scene:
        width = max(_NARROWEST, 2 * _MARGIN + len(self.columns) * (_WIDTH + _GAP) - _GAP)
        shapes = header(width, self.title, self.subtitle)
        for index, column in enumerate(self.columns):
            room = replace(self._box(index, 0), top=HEADER + 6, height=_HEADING - 6)
            shapes.append(name_label(column.heading, room, 21, MUTED))
            for row, box in enumerate(column.boxes):
                shapes += self._link(index, row) + _box_shapes(self._box(index, row), box)
        return Scene(width, HEADER + _HEADING + self._height + _MARGIN, PAPER, shapes)

    @property
    def _height(self) -> int:
        return len(self.columns[0].boxes) * _PITCH

    def _box(self, column: int, row: int) -> Rect:
        middle = HEADER + _HEADING + self._height * (row + 0.5) / len(self.columns[column].boxes)
        return Rect(_MARGIN + column * (_WIDTH + _GAP), middle - _LINE, _WIDTH, 2 * _LINE)

    def _link(self, column: int, row: int) -> list[Shape]:
        """To the box where the winner goes."""
        if column + 1 == len(self.columns):
            return []
        onward = row * len(self.columns[column + 1].boxes) // len(self.columns[column].boxes)
        here, there = self._box(column, row), self._box(column + 1, onward)
        bend, start, end = here.right + _GAP / 2, here.centre[1], there.centre[1]
        return [
            Line(((here.right, start), (bend, start), (bend, end), (there.left, end)), MUTED, 2)
        ]


def _say_box(box: tuple[Contender, Contender]) -> str:
    first, second = (bold(each.name) if each.won else each.name for each in box)
    points = [say_points(each.points) for each in box if each.points is not None]
    if points:
        return f"{first} {'–'.join(points)} {second}"
    return _("{first} – {second}").format(first=first, second=second)


def _box_shapes(rect: Rect, box: tuple[Contender, Contender]) -> list[Shape]:
    shapes: list[Shape] = [Panel(rect.grown(1), RULE, 7)]
    for half, contender in enumerate(box):
        line = rect.rows(half / 2, (half + 1) / 2)
        corners = (not half, not half, bool(half), bool(half))
        beaten = box[1 - half].won or contender.seed is None
        ink = BLUE.text if contender.won else MUTED if beaten else INK
        points = "" if contender.points is None else say_points(contender.points)
        name = line.columns(0.17, 0.86 if points else 0.97)
        shapes += [
            Panel(line, BLUE.pale if contender.won else WHITE, 6, corners),
            label(str(contender.seed or ""), line.columns(0.01, 0.15), 16, MUTED, weight="Regular"),
            name_label(contender.name, name, 22, ink, "Regular" if beaten else "Bold"),
            label(points, line.columns(0.87, 0.99), 20, ink),
        ]
    return shapes
