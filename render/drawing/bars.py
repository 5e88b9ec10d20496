"""The dark bar at the top of a picture: a title, or a row of tracks."""

from dataclasses import dataclass

from render.drawing.geometry import Rect
from render.drawing.glyphs import change_badge
from render.drawing.palette import HIGHLIGHT, INK, RULE, SLATE, WHITE, Colour
from render.drawing.shapes import Panel, Shape
from render.drawing.text import label

TITLE_HEIGHT = 84
TRACKS_HEIGHT = 88


def title_bar(width: float, title: str, subtitle: str, aside: str, subaside: str) -> list[Shape]:
    bar = Rect(0, 0, width, TITLE_HEIGHT)
    left, right = bar.grown(-16, -8).columns(0, 0.52), bar.grown(-16, -8).columns(0.54, 1)
    return [
        Panel(bar, INK),
        label(title, left.rows(0, 0.6) if subtitle else left, 36, WHITE, align="left"),
        label(subtitle, left.rows(0.6, 1), 21, RULE, align="left", weight="Regular"),
        label(aside, right.rows(0, 0.6) if subaside else right, 28, WHITE, align="right"),
        label(subaside, right.rows(0.6, 1), 21, RULE, align="right", weight="Regular"),
    ]


@dataclass(frozen=True, slots=True)
class Slot:
    """One track's part of the bar."""

    rect: Rect

    @property
    def body(self) -> Rect:
        return self.rect.rows(0.3, 1)

    def caption(self, words: str, *, changed: bool = False) -> Shape:
        colour = HIGHLIGHT if changed else RULE
        return label(words, self.rect.rows(0, 0.26), 16, colour, align="left", weight="Regular")

    def figure(self, words: str, colour: Colour, share: float = 1, size: float = 42) -> Shape:
        return label(words, self.body.columns(0, share), size, colour, align="left")

    def badge(self, amount: int) -> list[Shape]:
        rect = Rect(self.rect.right - 38, self.rect.top - 1, 38, 20)
        return change_badge(amount, rect) if amount else []


def slotted_bar(width: float, shares: list[float]) -> tuple[list[Slot], list[Shape]]:
    """A slot for each share of the width, and the bar with its dividers."""
    bar = Rect(0, 0, width, TRACKS_HEIGHT)
    parts = [bar.columns(sum(shares[:n]), sum(shares[: n + 1])) for n in range(len(shares))]
    dividers = [Panel(Rect(part.left, 12, 1.4, TRACKS_HEIGHT - 24), SLATE) for part in parts[1:]]
    return [Slot(part.grown(-15, -9)) for part in parts], [Panel(bar, INK), *dividers]
