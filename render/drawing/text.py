"""Measuring words, and fitting them into the room that they are given."""

from collections.abc import Sequence
from functools import lru_cache
from importlib.resources import as_file, files
from typing import Literal

from PIL import ImageFont

from render.drawing.geometry import SCALE, Rect
from render.drawing.palette import Colour
from render.drawing.shapes import Text, Weight

CAPITAL = 0.714  # the height of a capital, as a share of the size
LEADING = 1.28
# Letters are set on whole pixels, which spaces small ones unevenly unless they are drawn larger.
OVERSAMPLING = 2

_SMALLEST = 0.8  # how far words may shrink to fit
_ALIGNMENTS = {"left": 0, "centre": 0.5, "right": 1}


@lru_cache(maxsize=32)
def font(size: float, weight: Weight) -> ImageFont.FreeTypeFont:
    with as_file(files(__package__) / "data" / f"NotoSans-{weight}.ttf") as path:
        # The basic engine measures alike on every machine; the other needs a system library.
        return ImageFont.truetype(
            path, size * SCALE * OVERSAMPLING, layout_engine=ImageFont.Layout.BASIC
        )


@lru_cache(maxsize=4096)
def measure(words: str, size: float, weight: Weight = "Bold") -> float:
    return font(size, weight).getlength(words) / SCALE / OVERSAMPLING


def _sizes(largest: float) -> list[float]:
    """In half units, so that few fonts are ever loaded."""
    return [half / 2 for half in range(round(largest * 2), round(largest * 2 * _SMALLEST) - 1, -1)]


def label(
    words: str,
    room: Rect,
    size: float,
    colour: Colour,
    *,
    align: Literal["left", "centre", "right"] = "centre",
    weight: Weight = "Bold",
) -> Text:
    """One line, halfway down its room, and a little smaller than asked if it must be."""
    for fitted in _sizes(size):
        width = measure(words, fitted, weight)
        if width <= room.width:
            break
    height = fitted * CAPITAL
    left = room.left + (room.width - width) * _ALIGNMENTS[align]
    rect = Rect(left, room.centre[1] - height / 2, width, height)
    return Text(rect, colour, words, fitted, weight, room)


def first_that_fits(forms: Sequence[str], width: float, size: float) -> str:
    """The first form of a name that hardly needs shrinking, or else the last."""
    return next((form for form in forms if measure(form, size) * 0.9 <= width), forms[-1])


def wrap(words: str, width: float, size: float, weight: Weight = "Regular") -> list[str]:
    """Lines broken at ordinary spaces, so that a no-break space holds."""
    first, *rest = words.split(" ")
    lines = [first]
    for word in rest:
        longer = f"{lines[-1]} {word}"
        if measure(longer, size, weight) <= width:
            lines[-1] = longer
        else:
            lines.append(word)
    return lines


def paragraph(
    words: str, left: float, top: float, width: float, size: float, colour: Colour
) -> list[Text]:
    """As many lines as the words need. The last one's `room` tells where it ends."""
    pitch = size * LEADING
    return [
        label(
            line,
            Rect(left, top + row * pitch, width, pitch),
            size,
            colour,
            align="left",
            weight="Regular",
        )
        for row, line in enumerate(wrap(words, width, size))
    ]
