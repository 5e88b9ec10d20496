"""The pictures of Red Sea: a board of its own, and the original game's hand and chart."""

from render.drawing.paint import png
from render.drawing.shapes import Scene
from render.language import _
from render.picture import BoardPicture, HandPicture, Picture
from render.twilight import pictures as original
from render.twilight.pictures.descriptions import describe_position, within_limit
from render.twilight.pictures.hand import hand_scene
from render.twilight.presenter import ours
from render.twilight.red_sea import cards
from render.twilight.red_sea.pictures.board import HornMap, board_scene, horn_map
from render.twilight.setting import SUMMARIES


def draw(picture: Picture) -> bytes:
    return png(lay_out(picture))


def lay_out(picture: Picture) -> Scene:
    match picture:
        case BoardPicture():
            return board_scene(_map(picture))
        case HandPicture():
            return hand_scene(ours(picture.view), SUMMARIES | cards.SUMMARIES, flags=picture.flags)
    return original.lay_out(picture)


def alt_text(picture: Picture) -> str:
    if not isinstance(picture, BoardPicture):
        return original.alt_text(picture)
    heading = _("Map of the Horn of Africa and Arabia.")
    return within_limit(iter([heading, *describe_position(_map(picture))]))


def _map(picture: BoardPicture) -> HornMap:
    before = None if picture.before is None else ours(picture.before)
    return horn_map(ours(picture.view), before, picture.region, picture.legal)
