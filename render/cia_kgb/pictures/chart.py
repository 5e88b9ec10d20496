"""The race to 100 victory points: a line for each side."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil

from engine.cia_kgb.components import CIA, KGB, SIDES, VP_TO_WIN, Side
from engine.cia_kgb.view import ColdWarView
from render.cia_kgb.pictures.style import HEADER, LIVERIES, WIDTH, header
from render.cia_kgb.terms import name
from render.drawing.geometry import Point, Rect
from render.drawing.glyphs import chip, disc
from render.drawing.palette import INK, MUTED, RULE, WHITE
from render.drawing.shapes import Line, Panel, Scene, Shape
from render.drawing.text import label
from render.language import _

_HEIGHT = 620
_PLOT = Rect(68, HEADER + 36, WIDTH - 68 - 124, _HEIGHT - HEADER - 36 - 84)
_STEP = 20  # victory points between two rules
_MOST_TICKS = 12
_TAG = 34  # the height of a side's name at the end of its line


@dataclass(frozen=True, slots=True)
class _Axes:
    turns: int
    reach: int

    def at(self, turn: int, score: int) -> Point:
        return (
            _PLOT.left + _PLOT.width * turn / self.turns,
            _PLOT.bottom - _PLOT.height * score / self.reach,
        )

    def shapes(self) -> list[Shape]:
        shapes: list[Shape] = []
        for score in range(0, self.reach + 1, _STEP):
            y, goal = self.at(0, score)[1], score == VP_TO_WIN
            rule = Rect.around((_PLOT.centre[0], y), _PLOT.width, 2 if goal else 1)
            figure = Rect(8, y - 13, 46, 26)
            shapes.append(Panel(rule, INK if goal else RULE))
            shapes.append(label(str(score), figure, 22, INK if goal else MUTED, align="right"))
        every = ceil(self.turns / _MOST_TICKS)
        for turn in range(self.turns, 0, -every):
            room = Rect.around((self.at(turn, 0)[0], _PLOT.bottom + 26), 40, 26)
            shapes.append(label(str(turn), room, 22, MUTED))
        caption = Rect(_PLOT.left, _HEIGHT - 42, _PLOT.width, 30)
        words = _("Victory points after each turn")
        return [*shapes, label(words, caption, 22, MUTED, weight="Regular")]


def history(views: Sequence[ColdWarView], side: Side) -> dict[int, int]:
    """A side's score after each turn, from the views at the start of each and at the end."""
    *starts, end = views
    after = {view.turn - 1: view.camps[side].score for view in starts}
    return {0: 0, **after, end.turn: end.camps[side].score}


def chart_scene(views: Sequence[ColdWarView]) -> Scene:
    end = views[-1]
    scores = {side: history(views, side) for side in SIDES}
    highest = max(VP_TO_WIN, *(max(each.values()) for each in scores.values()))
    axes = _Axes(end.turn, _STEP * ceil(highest / _STEP))
    shapes = header(end, end, _("Game over")) + axes.shapes()
    # The second line is thinner, so that both show where the scores are level.
    for side, width in ((KGB, 7), (CIA, 3.5)):
        points = tuple(axes.at(*point) for point in scores[side].items())
        shapes.append(Line(points, LIVERIES[side].solid, width))
        shapes += [disc(point, width / 2 + 3, LIVERIES[side].solid) for point in points[1:]]

    high, low = sorted(SIDES, key=lambda side: -end.camps[side].score)
    y = {side: axes.at(0, end.camps[side].score)[1] for side in SIDES}
    crowding = max(0, _TAG + 4 - (y[low] - y[high])) / 2
    for side, shift in ((high, -crowding), (low, crowding)):
        tag = Rect(_PLOT.right + 22, y[side] + shift - _TAG / 2, 94, _TAG)
        words = f"{name(side)} {end.camps[side].score}"
        shapes += chip(words, tag, 23, WHITE, LIVERIES[side].solid)
    return Scene(WIDTH, _HEIGHT, WHITE, shapes)
