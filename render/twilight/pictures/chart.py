"""Victory points over a whole game."""

from collections.abc import Sequence

from engine.twilight.components import US, USSR
from engine.twilight.view import TwilightView
from render.drawing.shapes import Scene
from render.influence.pictures.victory_points import describe_vp_chart, vp_chart
from render.language import _
from render.twilight.pictures.labels import LIVERIES
from render.twilight.terms import lead, name


def chart_scene(views: Sequence[TwilightView]) -> Scene:
    above, below = (
        (_("{side} ahead").format(side=name(side)), LIVERIES[side]) for side in (US, USSR)
    )
    return vp_chart(views, lead, above, below)


def describe_chart(views: Sequence[TwilightView]) -> str:
    return describe_vp_chart(views, lead)
