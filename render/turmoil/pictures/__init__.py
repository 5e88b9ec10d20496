"""The pictures of Europe in Turmoil: the board, a hand and the chart of victory points."""

from engine.contract import View
from engine.turmoil.view import TurmoilView
from render.drawing.paint import png
from render.drawing.shapes import Scene
from render.picture import BoardPicture, ChartPicture, HandPicture, Picture
from render.turmoil.pictures.board import board_map, board_scene
from render.turmoil.pictures.chart import chart_scene
from render.turmoil.pictures.descriptions import describe_board, describe_chart, describe_hand
from render.turmoil.pictures.hand import hand_scene
from render.turmoil.pictures.map import Map


def draw(picture: Picture) -> bytes:
    return png(lay_out(picture), compression=6)  # a late board is then about 220 kB


def lay_out(picture: Picture) -> Scene:
    match picture:
        case BoardPicture():
            return board_scene(_map(picture))
        case HandPicture():
            return hand_scene(_ours(picture.view), flags=picture.flags)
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


def _ours(view: View) -> TurmoilView:
    assert isinstance(view, TurmoilView)
    return view
