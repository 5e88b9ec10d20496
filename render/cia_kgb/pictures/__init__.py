"""The pictures of CIA vs KGB: the table, a player's agents and the chart of the scores."""

from render.cia_kgb.pictures.board import board_scene
from render.cia_kgb.pictures.chart import chart_scene
from render.cia_kgb.pictures.descriptions import describe_board, describe_chart, describe_hand
from render.cia_kgb.pictures.hand import hand_scene
from render.cia_kgb.terms import ours
from render.drawing.paint import png
from render.drawing.shapes import Scene
from render.picture import BoardPicture, ChartPicture, HandPicture, Picture


def draw(picture: Picture) -> bytes:
    return png(lay_out(picture))


def lay_out(picture: Picture) -> Scene:
    match picture:
        case BoardPicture():
            return board_scene(ours(picture.view), ours(picture.before or picture.view))
        case HandPicture():
            return hand_scene(ours(picture.view))
        case ChartPicture():
            return chart_scene([ours(view) for view in picture.views])


def alt_text(picture: Picture) -> str:
    match picture:
        case BoardPicture():
            return describe_board(ours(picture.view))
        case HandPicture():
            return describe_hand(ours(picture.view))
        case ChartPicture():
            return describe_chart([ours(view) for view in picture.views])
