from io import BytesIO

import pytest
from PIL import Image, ImageChops

from render.drawing.geometry import SCALE, Rect
from render.drawing.paint import png
from render.drawing.palette import AMBER, BLUE, INK, RED, SEA, TINTS, WHITE, palette
from render.drawing.projection import Projection
from render.drawing.shapes import Backdrop, Icon, Land, Scene, Stencil
from render.drawing.text import label

# Two units to a degree, from 60 W and 60 N.
FLAT = Projection((((-60, 60), (0, 0)), ((60, 60), (240, 0)), ((0, -40), (120, 200))), 0)


def painted(scene):
    return Image.open(BytesIO(png(scene))).convert("RGB")


def grey(colour):
    return Image.new("RGB", (1, 1), colour).convert("L").getpixel((0, 0))


def test_the_palette_fits_in_a_png():
    assert len(palette()) <= 256


@pytest.mark.parametrize("rival", [RED, AMBER])
def test_the_sides_differ_from_each_other_and_from_white_without_colour(rival):
    assert grey(BLUE.solid) + 50 < grey(rival.solid) < grey(WHITE) - 100


def test_an_icon_is_scaled_to_its_square_and_keeps_its_holes():
    frame, hole = (((a, a), (b, a), (b, b), (a, b)) for a, b in ((0, 24), (8, 16)))
    image = painted(
        Scene(80, 80, WHITE, [Icon(Rect(20, 20, 48, 48), INK, Stencil((frame,), (hole,)))])
    )
    along = [image.getpixel((round(x * SCALE), round(44 * SCALE))) for x in (16, 24, 44, 64, 72)]
    assert along == [WHITE, INK, WHITE, INK, WHITE]


@pytest.mark.parametrize("size", [13, 22, 50])
def test_words_are_painted_where_they_were_measured(size):
    text = label("HOTLINE THEME", Rect(0, 0, 400, 80), size, INK)
    image = painted(Scene(400, 80, WHITE, [text]))
    inked = ImageChops.invert(image).getbbox()
    rect = text.rect
    assert [edge / SCALE for edge in inked] == pytest.approx(
        [rect.left, rect.top, rect.right, rect.bottom], abs=1 + size / 12
    )


def test_land_is_painted_in_its_place_and_hatched_only_on_request():
    tint = TINTS["sand"]
    lands = (Land(("Algeria",), tint.land), Land(("Libya",), tint.land, tint.hatch))
    image = painted(Scene(240, 200, WHITE, [], Backdrop(Rect(0, 0, 240, 200), FLAT, lands, ())))

    def colours_near(place):
        x, y = (round(each * SCALE) for each in FLAT(place))
        return {colour for _, colour in image.crop((x - 6, y - 6, x + 6, y + 6)).getcolors()}

    assert colours_near((-30, 20)) == {SEA}
    assert colours_near((3, 28)) == {tint.land}
    assert colours_near((18, 27)) >= {tint.land, tint.hatch}
