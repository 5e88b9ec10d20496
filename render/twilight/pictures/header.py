"""The dark bar at the top of a picture. On the world board it holds the main tracks."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from engine.influence.board import Side
from engine.twilight.components import MAX_DEFCON, MAX_MILITARY_OPS, US, USSR
from engine.twilight.view import TwilightView
from render.drawing.geometry import Rect
from render.drawing.glyphs import change_badge, chip, disc
from render.drawing.palette import HIGHLIGHT, INK, RULE, SLATE, WHITE, Colour
from render.drawing.shapes import Panel, Shape
from render.drawing.text import label
from render.language import N_, _
from render.twilight.pictures.labels import LEFT_TO_RIGHT, LIVERIES
from render.twilight.position import moment
from render.twilight.terms import lead, name

TITLE_HEIGHT = 84
TRACKS_HEIGHT = 88

_STAGES = {
    "sides": N_("Choosing sides"),
    "setup": N_("Set-up"),
    "headline": N_("Headline"),
    "turn_end": N_("End of turn"),
    "final_scoring": N_("Final scoring"),
}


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


def situation_bar(width: float, title: str, subtitle: str, view: TwilightView) -> list[Shape]:
    figures = _("VP: {lead} · DEFCON {defcon}").format(lead=lead(view.vp), defcon=view.defcon)
    return title_bar(width, title, subtitle, figures, moment(view))


@dataclass(frozen=True, slots=True)
class _Slot:
    """One track's part of the bar."""

    rect: Rect
    caption_size: float

    @property
    def body(self) -> Rect:
        return self.rect.rows(0.3, 1)

    def caption(self, words: str, *, changed: bool = False) -> Shape:
        colour = HIGHLIGHT if changed else RULE
        room = self.rect.rows(0, 0.26)
        return label(words, room, self.caption_size, colour, align="left", weight="Regular")

    def figure(self, words: str, colour: Colour, share: float = 1, size: float = 42) -> Shape:
        return label(words, self.body.columns(0, share), size, colour, align="left")

    def badge(self, amount: int) -> list[Shape]:
        rect = Rect(self.rect.right - 38, self.rect.top - 1, 38, 20)
        return change_badge(amount, rect) if amount else []


def tracks_bar(width: float, view: TwilightView, before: TwilightView) -> list[Shape]:
    shares = (0.1, 0.17, 0.27, 0.16, 0.16, 0.14)
    return _row(Rect(0, 0, width, TRACKS_HEIGHT), _TRACKS, shares, view, before)


def stacked_tracks(width: float, view: TwilightView, before: TwilightView) -> list[Shape]:
    """The same tracks in two rows, for a picture as narrow as a phone."""
    upper, lower = (Rect(0, top, width, TRACKS_HEIGHT) for top in (0, TRACKS_HEIGHT))
    return [
        *_row(upper, _TRACKS[:3], (0.18, 0.32, 0.5), view, before, 19),
        *_row(lower, _TRACKS[3:], (0.32, 0.32, 0.36), view, before, 19),
        Panel(Rect(15, TRACKS_HEIGHT - 1, width - 30, 1.4), SLATE),
    ]


def _row(
    bar: Rect,
    tracks: Sequence[Callable[[_Slot, TwilightView, TwilightView], list[Shape]]],
    shares: Sequence[float],
    view: TwilightView,
    before: TwilightView,
    caption_size: float = 16,
) -> list[Shape]:
    shapes: list[Shape] = [Panel(bar, INK)]
    start = 0.0
    for track, share in zip(tracks, shares, strict=True):
        part = bar.columns(start, start + share)
        if start:
            shapes.append(Panel(Rect(part.left, bar.top + 12, 1.4, TRACKS_HEIGHT - 24), SLATE))
        shapes += track(_Slot(part.grown(-15, -9), caption_size), view, before)
        start += share
    return shapes


def _turn(slot: _Slot, view: TwilightView, before: TwilightView) -> list[Shape]:
    return [slot.caption(_("Turn")), slot.figure(f"{view.turn}/{view.components.last_turn}", WHITE)]


def _round(slot: _Slot, view: TwilightView, before: TwilightView) -> list[Shape]:
    if view.stage != "action":
        return [slot.caption(_("Phase")), slot.figure(_(_STAGES[view.stage]), WHITE, size=29)]
    phasing = slot.body.columns(0.42, 0.92).grown(0, -7)
    return [
        slot.caption(_("Action round")),
        slot.figure(f"{view.round}/{view.rounds}", WHITE, 0.4),
        *chip(name(view.phasing), phasing, 26, WHITE, LIVERIES[view.phasing].solid),
    ]


def _vp(slot: _Slot, view: TwilightView, before: TwilightView) -> list[Shape]:
    leader = US if view.vp > 0 else USSR if view.vp < 0 else None
    scale = slot.body.columns(0.54, 1).grown(0, -18)
    # The US pulls to the left, where its influence is written.
    marker = 0.5 - max(-1, min(1, view.vp / view.components.vp_to_win)) / 2
    shapes = [
        slot.caption(_("Victory points")),
        slot.figure(lead(view.vp), LIVERIES[leader].bright, 0.52),
        Panel(scale, SLATE, 4),
        Panel(scale.columns(min(marker, 0.5), max(marker, 0.5)), LIVERIES[leader].bright),
        Panel(Rect.around(scale.centre, 2, scale.height + 10), WHITE),
    ]
    if gain := view.vp - before.vp:
        rect = Rect(slot.rect.right - 84, slot.rect.top - 1, 84, 20)
        shapes += chip(lead(gain), rect, 17, INK, HIGHLIGHT)
    return shapes


def _defcon(slot: _Slot, view: TwilightView, before: TwilightView) -> list[Shape]:
    shapes = [slot.caption(_("DEFCON")), *slot.badge(view.defcon - before.defcon)]
    left = slot.body.left
    for level in range(MAX_DEFCON, 0, -1):
        if level == view.defcon:
            rect = Rect(left, slot.body.top + 2, 54, slot.body.height - 4)
            shapes += chip(str(level), rect, 42, INK, WHITE)
        else:
            rect = Rect(left, slot.body.centre[1] - 14, 29, 28)
            shapes += chip(str(level), rect, 17, RULE, SLATE)
        left = rect.right + 4
    return shapes


def _military_ops(slot: _Slot, view: TwilightView, before: TwilightView) -> list[Shape]:
    shapes = [slot.caption(_("Military operations"))]
    for row, side in enumerate(LEFT_TO_RIGHT):
        shapes += _military_row(slot.body.rows(row / 2, (row + 1) / 2), side, view, before)
    return shapes


def _military_row(rect: Rect, side: Side, view: TwilightView, before: TwilightView) -> list[Shape]:
    """A full dot for each operation done, and a ring for each that DEFCON still asks for."""
    done, colour = view.military_ops[side], LIVERIES[side].bright
    shapes: list[Shape] = [
        label(name(side), rect.columns(0, 0.25), 20, colour, align="left"),
        label(str(done), rect.columns(0.25, 0.36), 24, WHITE),
    ]
    for index in range(MAX_MILITARY_OPS):
        centre = (rect.left + rect.width * 0.43 + 16.5 * index, rect.centre[1])
        shapes.append(disc(centre, 6.6, colour if index < max(done, view.defcon) else SLATE))
        if done <= index < view.defcon:
            shapes.append(disc(centre, 4.6, INK))
    if (gain := done - before.military_ops[side]) > 0:
        shapes += change_badge(gain, rect.columns(0.85, 1).grown(0, -2.5))
    return shapes


def _china(slot: _Slot, view: TwilightView, before: TwilightView) -> list[Shape]:
    card = view.components.china_card
    words = _("China Card") if card == "china_card" else name(card)
    caption = slot.caption(words, changed=view.china != before.china)
    if view.china is None:
        return [caption, slot.figure(_("Nobody"), RULE, size=30)]
    livery = LIVERIES[view.china]
    colours = (WHITE, livery.solid) if view.china_face_up else (livery.bright, SLATE)
    state = _("face up") if view.china_face_up else _("face down")
    return [
        caption,
        *chip(name(view.china), slot.body.columns(0, 0.45).grown(0, -7), 26, *colours),
        label(state, slot.body.columns(0.49, 1), slot.caption_size + 1, WHITE, align="left"),
    ]


_TRACKS = (_turn, _round, _vp, _defcon, _military_ops, _china)
