"""Victory points over a whole game."""

from collections.abc import Sequence

from engine.turmoil.components import AUTHORITARIAN, LIBERAL
from engine.turmoil.view import TurmoilView
from render.drawing.bars import TITLE_HEIGHT, title_bar
from render.drawing.geometry import Rect
from render.drawing.line_chart import LineChart
from render.drawing.palette import WHITE
from render.drawing.shapes import Scene
from render.language import _
from render.turmoil.pictures.colours import LIVERIES
from render.turmoil.terms import lead

_WIDTH, _HEIGHT = 720, 640


def chart_scene(views: Sequence[TurmoilView]) -> Scene:
    *turns, end = views
    points = [*((str(view.turn), view.vp) for view in turns), (_("End"), end.vp)]
    above = (_("Liberal ahead"), LIVERIES[LIBERAL])
    below = (_("Authoritarian ahead"), LIVERIES[AUTHORITARIAN])
    rect = Rect(16, TITLE_HEIGHT + 12, _WIDTH - 40, _HEIGHT - TITLE_HEIGHT - 28)
    shapes = [
        *title_bar(_WIDTH, _("Victory points"), _("At the start of each turn"), lead(end.vp), ""),
        *LineChart(rect, points, above, below).shapes(),
    ]
    return Scene(_WIDTH, _HEIGHT, WHITE, shapes)
