"""The pictures of Twilight Struggle: the board, a hand and the chart of victory points."""

from engine.contract import View
from engine.twilight.view import TwilightView
from render.drawing.paint import png
from render.drawing.shapes import Scene
from render.picture import BoardPicture, ChartPicture, HandPicture, Picture
from render.twilight.pictures.board import board_map, board_scene
from render.twilight.pictures.chart import chart_scene
from render.twilight.pictures.descriptions import describe_board, describe_chart, describe_hand
from render.twilight.pictures.hand import hand_scene
from render.twilight.pictures.map import Map
from render.twilight.setting import SUMMARIES


def draw(picture: Picture) -> bytes:
    return png(lay_out(picture))


def lay_out(picture: Picture) -> Scene:
    match picture:
        case BoardPicture():
            return board_scene(_map(picture))
        case HandPicture():
            return hand_scene(_ours(picture.view), SUMMARIES, flags=picture.flags)
        case ChartPicture():
            return chart_scene([_ours(view) for view in picture.views])


def alt_text(picture: Picture) -> str:
    match picture:
        case BoardPicture():
            return describe_board(_map(picture))
        case HandPicture():
            return describe_hand(_ours(picture.view))
        case ChartPicture():
            return describe_chart([_ours(view) for view in picture.views])


def _map(picture: BoardPicture) -> Map:
    before = None if picture.before is None else _ours(picture.before)
    return board_map(_ours(picture.view), before, picture.region, picture.legal)


def _ours(view: View) -> TwilightView:
    assert isinstance(view, TwilightView)
    return view
