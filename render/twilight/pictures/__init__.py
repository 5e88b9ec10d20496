"""The pictures of Twilight Struggle: the board, a hand and the chart of victory points."""

from io import BytesIO

from PIL import Image, ImageDraw

from render.language import _
from render.picture import BoardPicture, HandPicture, Picture


def draw(picture: Picture) -> bytes:
    image = Image.new("L", (320, 80), "white")
    ImageDraw.Draw(image).text((10, 30), alt_text(picture))
    png = BytesIO()
    image.save(png, "PNG")
    return png.getvalue()


def alt_text(picture: Picture) -> str:
    if isinstance(picture, BoardPicture):
        return _("The board on turn {turn}.").format(turn=picture.view.turn)
    if isinstance(picture, HandPicture):
        return _("Your hand on turn {turn}.").format(turn=picture.view.turn)
    return _("A chart of victory points over the game.")
