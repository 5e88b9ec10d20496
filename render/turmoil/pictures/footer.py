"""Beneath the map: the naval arms race, the Great War track, and whatever is in effect."""

from engine.influence.board import Side
from engine.turmoil.components import AUTHORITARIAN, EUROPE, NavalBox
from engine.turmoil.view import TurmoilView
from render.drawing.geometry import Rect
from render.drawing.glyphs import chip
from render.drawing.palette import HIGHLIGHT, INK, RULE, SLATE, WHITE
from render.drawing.shapes import Panel, Shape
from render.drawing.tags import Tag, tag_rows
from render.drawing.text import label
from render.influence.terms import signed
from render.language import N_, _
from render.turmoil.pictures.colours import LIVERIES
from render.turmoil.position import effect_title, effects_in_force
from render.turmoil.terms import LEFT_TO_RIGHT, name, ship, short_name
from render.turmoil.tracks import ABILITIES

_MARGIN = 12
_CAPTION = 128  # the width of the column of captions

_FLAGS = {"liberal": N_("GB"), "authoritarian": N_("Ger")}


def footer(
    top: float, width: float, view: TurmoilView, before: TurmoilView
) -> tuple[float, list[Shape]]:
    """Its bottom edge, which moves down as the effects need, and its shapes."""
    race = Rect(_MARGIN - 2, top + 8, width - 2 * _MARGIN + 4, 70)
    corner = (_MARGIN, race.bottom + 8)
    bottom, tags = tag_rows(_rows(view, before), corner, width - _MARGIN, _CAPTION)
    ground = Panel(Rect(0, top, width, bottom - top), INK)
    return bottom, [ground, *_naval_race(race, view, before), *tags]


def _tag(words: str, side: Side | None, *, new: bool) -> Tag:
    return Tag(words, LIVERIES[side].text, LIVERIES[side].pale, new)


def _rows(view: TurmoilView, before: TurmoilView) -> list[tuple[str, list[Tag]]]:
    free = EUROPE.war_track[len(view.war_track) - 1 : -1]
    track = [
        *(_marker(each, before) for each in view.war_track),
        *(Tag(signed(figure), RULE, SLATE) for figure in free),
        *(_marker(each, before) for each in view.above_track),
    ]
    powers = [
        _tag(name(nation), side, new=before.powers.get(nation) != side)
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


def _marker(marker: str, before: TurmoilView) -> Tag:
    """In the colour of the side whose war roll it helps."""
    side, bonus = next(iter(EUROPE.markers[marker].war.items()), (None, 0))
    crisis = EUROPE.markers[marker].crisis
    figures = ((_("war {figure}"), bonus), (_("crisis {figure}"), crisis))
    notes = ", ".join(text.format(figure=signed(value)) for text, value in figures if value)
    words = f"{short_name(marker)} ({notes})" if notes else short_name(marker)
    return _tag(words, side, new=marker not in before.war_track + before.above_track)


def _effects(view: TurmoilView, before: TurmoilView, *, this_turn: bool) -> list[Tag]:
    return [
        _tag(effect_title(each, view), EUROPE.cards[each.card].side, new=each not in before.effects)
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
