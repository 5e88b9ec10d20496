"""The colours. Every picture is reduced to one fixed palette, which is quick and keeps it small."""

from dataclasses import dataclass
from functools import cache
from typing import TypeAlias

Colour: TypeAlias = tuple[int, int, int]


def mix(start: Colour, end: Colour, share: float) -> Colour:
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(start, end, strict=True))
    return red, green, blue


WHITE = (255, 255, 255)
PAPER = (240, 240, 236)
RULE = (204, 208, 212)
MUTED = (92, 100, 112)
INK = (24, 32, 44)
SLATE = (52, 64, 80)  # a panel on ink
SEA = (184, 206, 222)
HIGHLIGHT = (255, 216, 40)


@dataclass(frozen=True, slots=True)
class Livery:
    """A side's colours."""

    solid: Colour  # under white figures
    text: Colour  # on white, or on `pale`
    pale: Colour
    bright: Colour  # on ink


# The blue is much darker than the red and the amber, so that they differ without their hues.
BLUE = Livery((16, 56, 148), (16, 56, 148), (208, 224, 252), (132, 180, 255))
RED = Livery((228, 60, 40), (192, 32, 20), (255, 220, 212), (255, 140, 120))
AMBER = Livery((216, 128, 0), (156, 84, 0), (255, 232, 184), (255, 188, 80))
GREY = Livery(MUTED, INK, RULE, WHITE)


@dataclass(frozen=True, slots=True)
class Tint:
    """A region's colours."""

    band: Colour
    deep: Colour

    @property
    def land(self) -> Colour:
        return mix(self.band, PAPER, 0.3)

    @property
    def hatch(self) -> Colour:
        return mix(self.land, self.deep, 0.13)


TINTS = {
    "lilac": Tint((220, 204, 240), (72, 40, 104)),
    "violet": Tint((188, 168, 224), (72, 40, 104)),
    "orange": Tint((248, 200, 148), (108, 56, 8)),
    "yellow": Tint((244, 224, 136), (108, 56, 8)),
    "teal": Tint((156, 216, 208), (8, 76, 80)),
    "sand": Tint((232, 212, 168), (80, 64, 36)),
    "lime": Tint((208, 224, 148), (60, 76, 12)),
    "green": Tint((164, 208, 164), (20, 76, 40)),
    "rose": Tint((244, 200, 208), (116, 28, 56)),
    "blue": Tint((208, 222, 255), BLUE.text),
    "red": Tint((244, 204, 200), RED.text),
}


def faded(colour: Colour) -> Colour:
    """As it looks on something that recedes."""
    return mix(colour, PAPER, 0.56)


@cache
def palette() -> tuple[Colour, ...]:
    """Each flat colour, then the steps between those that meet at a smoothed edge."""
    flat = [WHITE, PAPER, RULE, MUTED, INK, SLATE, SEA, HIGHLIGHT]
    edges = [(WHITE, INK, 12), (SEA, MUTED, 5), (HIGHLIGHT, INK, 6), (HIGHLIGHT, SEA, 3)]
    for side in (BLUE, RED, AMBER):
        flat += [side.solid, side.text, side.pale, side.bright, faded(side.solid), faded(side.text)]
        edges += [(side.solid, WHITE, 8), (side.text, side.pale, 6), (side.bright, INK, 6)]
    for tint in TINTS.values():
        flat += [tint.land, tint.deep, tint.hatch, tint.band, faded(tint.deep), faded(tint.band)]
        edges += [(tint.deep, WHITE, 5), (tint.band, INK, 5), (tint.land, SEA, 2)]
    steps = [mix(a, b, step / count) for a, b, count in edges for step in range(1, count)]
    return tuple(dict.fromkeys(flat + steps))
