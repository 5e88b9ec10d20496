"""A card in a hand: its value on its side's colour, its title, its flags and what it does."""

from collections.abc import Iterable
from dataclasses import dataclass

from render.drawing.geometry import Rect
from render.drawing.glyphs import chip, chip_width, star
from render.drawing.palette import INK, MUTED, RULE, WHITE, Colour, Livery
from render.drawing.shapes import Panel, Shape
from render.drawing.text import first_that_fits, label, paragraph

_SPINE = 84
_PADDING = 14
_TITLE, _PROSE, _FLAG = 28, 22, 19  # sizes of type
_STAR = 11
_LEAST_HEIGHT = 92


@dataclass(frozen=True, slots=True)
class Flag:
    words: str
    colour: Colour
    ground: Colour


@dataclass(frozen=True, slots=True)
class CardTile:
    titles: tuple[str, ...]  # the longest first
    summary: str
    value: str
    owner: str  # in words too, for those who cannot tell the colours apart
    livery: Livery
    starred: bool = False
    dimmed: bool = False
    flags: tuple[Flag, ...] = ()

    def lay_out(self, left: float, top: float, width: float) -> tuple[Rect, list[Shape]]:
        """The tile is as high as its summary needs."""
        heading = Rect(left + _SPINE + _PADDING, top + 8, width - _SPINE - 2 * _PADDING, 36)
        ink = MUTED if self.dimmed else INK
        prose = paragraph(self.summary, heading.left, heading.bottom, heading.width, _PROSE, ink)
        flags = Rect(heading.left, prose[-1].room.bottom + 6, heading.width, 30)
        bottom = flags.bottom if self.flags else prose[-1].room.bottom
        rect = Rect(left, top, width, max(_LEAST_HEIGHT, bottom + 10 - top))
        return rect, [
            Panel(rect.grown(1), RULE, 11),
            Panel(rect, WHITE, 10),
            *self._spine(Rect(left, top, _SPINE, rect.height)),
            *self._heading(heading, ink),
            *prose,
            *self._flags(flags),
        ]

    def _spine(self, rect: Rect) -> list[Shape]:
        face = Rect.around(rect.centre, _SPINE - 8, 76)
        return [
            Panel(rect, self.livery.solid, 10, (True, False, False, True)),
            label(self.value, face.rows(0, 0.7), 50, WHITE),
            label(self.owner, face.rows(0.7, 1), _FLAG, WHITE),
        ]

    def _heading(self, rect: Rect, ink: Colour) -> list[Shape]:
        room = Rect(rect.left, rect.top, rect.width - 3 * _STAR, rect.height)
        words = first_that_fits(self.titles, room.width, _TITLE)
        title = label(words, room, _TITLE, ink, align="left")
        if not self.starred:
            return [title]
        return [title, star((title.rect.right + 1.7 * _STAR, rect.centre[1]), _STAR, ink)]

    def _flags(self, row: Rect) -> list[Shape]:
        shapes: list[Shape] = []
        left = row.left
        for flag in self.flags:
            rect = Rect(left, row.top, chip_width(flag.words, _FLAG), row.height)
            shapes += chip(flag.words, rect, _FLAG, flag.colour, flag.ground)
            left = rect.right + 8
        return shapes


def stacked(
    tiles: Iterable[CardTile], top: float, width: float, gap: float
) -> tuple[float, list[Shape]]:
    """Their bottom edge and their shapes, one beneath another with a gap on every side."""
    shapes: list[Shape] = []
    top += gap
    for tile in tiles:
        rect, drawn = tile.lay_out(gap, top, width - 2 * gap)
        shapes += drawn
        top = rect.bottom + gap
    return top, shapes
