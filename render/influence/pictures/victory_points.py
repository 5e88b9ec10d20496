"""The tug of war for victory points: as a track, and as a chart of the whole game."""

from collections.abc import Callable, Sequence
from typing import Protocol, TypeAlias

from render.drawing.bars import TITLE_HEIGHT, Slot, title_bar
from render.drawing.geometry import Rect
from render.drawing.glyphs import chip
from render.drawing.line_chart import LineChart
from render.drawing.palette import HIGHLIGHT, INK, SLATE, WHITE, Livery
from render.drawing.shapes import Panel, Scene, Shape
from render.language import _

Lead: TypeAlias = Callable[[int], str]  # the VP marker in a game's words: `US +3`

_WIDTH, _HEIGHT = 720, 640


class Score(Protocol):
    @property
    def turn(self) -> int: ...
    @property
    def vp(self) -> int: ...


def vp_track(
    slot: Slot, vp: int, *, was: int, to_win: int, lead: Lead, livery: Livery
) -> list[Shape]:
    """The side that leads above 0 pulls to the left, where its influence is written."""
    scale = slot.body.columns(0.54, 1).grown(0, -18)
    marker = 0.5 - max(-1, min(1, vp / to_win)) / 2
    shapes = [
        slot.caption(_("Victory points")),
        slot.figure(lead(vp), livery.bright, 0.52),
        Panel(scale, SLATE, 4),
        Panel(scale.columns(min(marker, 0.5), max(marker, 0.5)), livery.bright),
        Panel(Rect.around(scale.centre, 2, scale.height + 10), WHITE),
    ]
    if gain := vp - was:
        rect = Rect(slot.rect.right - 84, slot.rect.top - 1, 84, 20)
        shapes += chip(lead(gain), rect, 17, INK, HIGHLIGHT)
    return shapes


def vp_chart(
    scores: Sequence[Score], lead: Lead, above: tuple[str, Livery], below: tuple[str, Livery]
) -> Scene:
    *turns, end = scores
    points = [*((str(each.turn), each.vp) for each in turns), (_("End"), end.vp)]
    rect = Rect(16, TITLE_HEIGHT + 12, _WIDTH - 40, _HEIGHT - TITLE_HEIGHT - 28)
    shapes = [
        *title_bar(_WIDTH, _("Victory points"), _("At the start of each turn"), lead(end.vp), ""),
        *LineChart(rect, points, above, below).shapes(),
    ]
    return Scene(_WIDTH, _HEIGHT, WHITE, shapes)


def describe_vp_chart(scores: Sequence[Score], lead: Lead) -> str:
    *turns, end = scores
    text = _("Turn {turn}: {lead}.")
    return " ".join(
        [
            _("A chart of victory points over the game."),
            *(text.format(turn=each.turn, lead=lead(each.vp)) for each in turns),
            _("At the end: {lead}.").format(lead=lead(end.vp)),
        ]
    )
