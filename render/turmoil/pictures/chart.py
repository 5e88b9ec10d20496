"""Victory points over a whole game."""

from collections.abc import Sequence

from engine.turmoil.components import AUTHORITARIAN, LIBERAL
from engine.turmoil.view import TurmoilView
from render.drawing.shapes import Scene
from render.influence.pictures.victory_points import describe_vp_chart, vp_chart
from render.language import _
from render.turmoil.pictures.colours import LIVERIES
from render.turmoil.terms import lead


def chart_scene(views: Sequence[TurmoilView]) -> Scene:
    above = (_("Liberal ahead"), LIVERIES[LIBERAL])
    below = (_("Authoritarian ahead"), LIVERIES[AUTHORITARIAN])
    return vp_chart(views, lead, above, below)


def describe_chart(views: Sequence[TurmoilView]) -> str:
    return describe_vp_chart(views, lead)
