"""Victory points over a whole game."""

from collections.abc import Sequence

from engine.twilight.components import US, USSR
from engine.twilight.view import TwilightView
from render.drawing.geometry import Rect
from render.drawing.line_chart import LineChart
from render.drawing.palette import WHITE
from render.drawing.shapes import Scene
from render.language import _
from render.twilight.pictures.header import TITLE_HEIGHT, title_bar
from render.twilight.pictures.labels import LIVERIES
from render.twilight.terms import lead, name

_WIDTH, _HEIGHT = 720, 640


def chart_scene(views: Sequence[TwilightView]) -> Scene:
    *turns, end = views
    points = [*((str(view.turn), view.vp) for view in turns), (_("End"), end.vp)]
    above, below = (
        (_("{side} ahead").format(side=name(side)), LIVERIES[side]) for side in (US, USSR)
    )
    rect = Rect(16, TITLE_HEIGHT + 12, _WIDTH - 40, _HEIGHT - TITLE_HEIGHT - 28)
    shapes = [
        *title_bar(_WIDTH, _("Victory points"), _("At the start of each turn"), lead(end.vp), ""),
        *LineChart(rect, points, above, below).shapes(),
    ]
    return Scene(_WIDTH, _HEIGHT, WHITE, shapes)
