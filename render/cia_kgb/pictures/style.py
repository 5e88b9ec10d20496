"""What the three pictures share: their width, their colours and the bar with the scores."""

from collections.abc import Iterable

from engine.cia_kgb.components import CIA, KGB, VP_TO_WIN, Side
from engine.cia_kgb.view import ColdWarView
from render.cia_kgb.position import PHASES
from render.cia_kgb.terms import name
from render.drawing.geometry import Rect
from render.drawing.glyphs import change_badge, chip, chip_width
from render.drawing.palette import BLUE, INK, RED, RULE, SLATE, TINTS, WHITE, Livery
from render.drawing.shapes import Panel, Shape
from render.drawing.text import label
from render.language import _

WIDTH = 720
GAP = 12
HEADER = 92

_CHIP = 21  # the size of its type
_CHIP_PITCH = 36

LIVERIES = {CIA: BLUE, KGB: RED}
FACTION_TINTS = {
    "military": TINTS["green"],
    "political": TINTS["violet"],
    "economic": TINTS["yellow"],
    "media": TINTS["teal"],
}


def header(view: ColdWarView, before: ColdWarView, subtitle: str = "") -> list[Shape]:
    bar = Rect(0, 0, WIDTH, HEADER)
    inner = bar.grown(-16, -10)
    middle = inner.columns(0.32, 0.68)
    subtitle = subtitle or _(PHASES[view.stage])
    return [
        Panel(bar, INK),
        label(_("Turn {turn}").format(turn=view.turn), middle.rows(0, 0.6), 36, WHITE),
        label(subtitle, middle.rows(0.6, 1), 23, RULE, weight="Regular"),
        *_score(CIA, inner.columns(0, 0.3), view, before),
        *_score(KGB, inner.columns(0.7, 1), view, before),
    ]


def _score(side: Side, rect: Rect, view: ColdWarView, before: ColdWarView) -> list[Shape]:
    score, colour = view.camps[side].score, LIVERIES[side].bright
    row, track = rect.rows(0, 0.72), rect.rows(0.8, 0.96)
    figure = label(f"{name(side)} {score}", row.columns(0, 0.74), 42, colour, align="left")
    shapes: list[Shape] = [figure, Panel(track, SLATE, 5)]
    if score:
        shapes.append(Panel(track.columns(0, min(1, score / VP_TO_WIN)), colour, 5))
    corner = Rect(row.right - 50, row.centre[1] - 13, 50, 26)
    if change := score - before.camps[side].score:
        return shapes + change_badge(change, corner)
    after = Rect(figure.rect.right + 6, corner.top + 7, corner.width, corner.height)
    return [*shapes, label(f"/ {VP_TO_WIN}", after, 21, RULE, align="left", weight="Regular")]


def chip_rows(
    phrases: Iterable[str], left: float, top: float, width: float, livery: Livery
) -> tuple[list[Shape], float]:
    """Chips side by side, in as many rows as they need, and where the next row would start."""
    shapes: list[Shape] = []
    x = left
    for words in phrases:
        needed = min(width, chip_width(words, _CHIP))
        if x + needed > left + width:
            x, top = left, top + _CHIP_PITCH
        shapes += chip(words, Rect(x, top, needed, 30), _CHIP, livery.text, livery.pale)
        x += needed + 6
    return shapes, top + _CHIP_PITCH * bool(shapes)
