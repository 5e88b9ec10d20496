"""Beneath the map: the naval arms race, the Great War track, and whatever is in effect."""

from dataclasses import dataclass

from engine.influence.board import Side
from engine.turmoil.components import AUTHORITARIAN, EUROPE, NavalBox
from engine.turmoil.view import TurmoilView
from render.drawing.geometry import Rect
from render.drawing.glyphs import chip, chip_width
from render.drawing.palette import HIGHLIGHT, INK, RULE, SLATE, WHITE, Livery
from render.drawing.shapes import Panel, Shape
from render.drawing.text import label
from render.language import N_, _
from render.turmoil.pictures.colours import LIVERIES
from render.turmoil.position import effect_title, effects_in_force
from render.turmoil.terms import LEFT_TO_RIGHT, name, ship, short_name, signed
from render.turmoil.tracks import ABILITIES

_MARGIN = 12
_CAPTION = 128  # the width of the column of captions
_SIZE = 16
_CHIP = 26
_GAP = 6

_FLAGS = {"liberal": N_("GB"), "authoritarian": N_("Ger")}


@dataclass(frozen=True, slots=True)
class _Tag:
    words: str
    livery: Livery
    new: bool = False
    empty: bool = False


def footer(
    top: float, width: float, view: TurmoilView, before: TurmoilView
) -> tuple[float, list[Shape]]:
    """Its bottom edge, which moves down as the effects need, and its shapes."""
    race = Rect(_MARGIN - 2, top + 8, width - 2 * _MARGIN + 4, 70)
    shapes = _naval_race(race, view, before)
    row = Rect(_MARGIN + _CAPTION, race.bottom + 8, width - 2 * _MARGIN - _CAPTION, _CHIP)
    for caption, tags in _rows(view, before):
        room = Rect(_MARGIN, row.top, _CAPTION - _GAP, row.height)
        shapes.append(label(caption, room, _SIZE, RULE, align="left", weight="Regular"))
        left = row.left
        for tag in tags:
            if left + chip_width(tag.words, _SIZE) > row.right:
                row, left = _next(row), row.left
            rect = Rect(left, row.top, chip_width(tag.words, _SIZE), _CHIP)
            if tag.new:
                shapes.append(Panel(rect.grown(2.6), HIGHLIGHT, 8))
            colours = (RULE, SLATE) if tag.empty else (tag.livery.text, tag.livery.pale)
            shapes += chip(tag.words, rect, _SIZE, *colours)
            left = rect.right + _GAP
        row = _next(row)
    bottom = row.top + 4
    return bottom, [Panel(Rect(0, top, width, bottom - top), INK), *shapes]


def _next(row: Rect) -> Rect:
    return Rect(row.left, row.bottom + _GAP, row.width, row.height)


def _rows(view: TurmoilView, before: TurmoilView) -> list[tuple[str, list[_Tag]]]:
    free = EUROPE.war_track[len(view.war_track) - 1 : -1]
    track = [
        *(_marker(each, before) for each in view.war_track),
        *(_Tag(signed(figure), LIVERIES[None], empty=True) for figure in free),
        *(_marker(each, before) for each in view.above_track),
    ]
    powers = [
        _Tag(name(nation), LIVERIES[side], before.powers.get(nation) != side)
        for side in LEFT_TO_RIGHT
        for nation, ally in view.powers.items()
        if ally == side
    ]
    rows = [
        (_("War status {status}").format(status=signed(view.war_status)), track),
        (_("At war") if view.stage == "war" else _("Would fight"), powers),
        (_("This turn"), _effects(view, before, this_turn=True)),
        (_("In effect"), _effects(view, before, this_turn=False)),
    ]
    return [(caption, tags) for caption, tags in rows if tags]


def _marker(marker: str, before: TurmoilView) -> _Tag:
    """In the colour of the side whose war roll it helps."""
    side, bonus = next(iter(EUROPE.markers[marker].war.items()), (None, 0))
    crisis = EUROPE.markers[marker].crisis
    figures = ((_("war {figure}"), bonus), (_("crisis {figure}"), crisis))
    notes = ", ".join(text.format(figure=signed(value)) for text, value in figures if value)
    words = f"{short_name(marker)} ({notes})" if notes else short_name(marker)
    return _Tag(words, LIVERIES[side], marker not in before.war_track + before.above_track)


def _effects(view: TurmoilView, before: TurmoilView, *, this_turn: bool) -> list[_Tag]:
    return [
        _Tag(
            effect_title(each, view),
            LIVERIES[EUROPE.cards[each.card].side],
            each not in before.effects,
        )
        for each in effects_in_force(view, this_turn=this_turn)
        if each.card not in view.war_track + view.above_track
    ]


def _naval_race(rect: Rect, view: TurmoilView, before: TurmoilView) -> list[Shape]:
    count = len(EUROPE.naval_race)
    shapes: list[Shape] = []
    for index, printed in enumerate(EUROPE.naval_race):
        box = rect.columns(index / count, (index + 1) / count).grown(-1.5, 0)
        inside = box.grown(-4, -3)
        upper, middle, lower = inside.rows(0, 0.32), inside.rows(0.32, 0.62), inside.rows(0.66, 1)
        title = ship(index) if index else _("Naval race")
        shapes += [
            Panel(box, SLATE, 6),
            label(title, upper.columns(0, 0.85) if index else upper, 15, WHITE, align="left"),
            label(str(printed.needs or ""), upper.columns(0.85, 1), 15, HIGHLIGHT, align="right"),
            label(_reward(printed), middle, 14, RULE, align="left", weight="Regular"),
        ]
        for place, side in enumerate(LEFT_TO_RIGHT):
            berth = lower.columns(place / 2, (place + 1) / 2).grown(-1, 0)
            shapes += _berth(berth, index, side, view, before)
    return shapes


def _reward(box: NavalBox) -> str:
    if box.ability:
        return _(ABILITIES[box.ability][0])
    return _("{first}/{second} VP").format(first=box.vp[0], second=box.vp[1]) if box.vp[0] else ""


def _berth(rect: Rect, box: int, side: Side, view: TurmoilView, before: TurmoilView) -> list[Shape]:
    """A navy's marker, or the hollow one of its high-water mark."""
    now, then, livery = view.navies[side], before.navies[side], LIVERIES[side]
    if now.box == box:
        moved = (now.box, now.plus_one) != (then.box, then.plus_one)
        words = _(_FLAGS[side]) + "+1" * now.plus_one
        halo = [Panel(rect.grown(2), HIGHLIGHT, 7)] if moved else []
        return [*halo, *chip(words, rect, 15, WHITE, livery.solid)]
    if side == AUTHORITARIAN and view.high_water == box:
        hollow = chip(_("Peak"), rect.grown(-1.4), 14, livery.bright, SLATE)
        return [Panel(rect, livery.bright, 6), *hollow]
    return []
