"""Beneath the world map: the space race, and whatever is in effect."""

from engine.influence.board import Side
from engine.twilight.components import US, USSR
from engine.twilight.view import ActiveEffect, TwilightView
from render.drawing.geometry import Rect
from render.drawing.glyphs import chip
from render.drawing.palette import HIGHLIGHT, INK, RULE, SLATE, WHITE
from render.drawing.shapes import Panel, Shape
from render.drawing.tags import Tag, tag_rows
from render.drawing.text import label
from render.language import _
from render.twilight.pictures.labels import LIVERIES
from render.twilight.red_sea.position import detail
from render.twilight.terms import LEFT_TO_RIGHT, PRINTED, SHORT_TITLES, name
from render.twilight.tracks import space_boxes

_MARGIN = 15
_CAPTION = 84  # the width of the column of captions

# The neutral events that bind or favour one side.
_SIDED = ("red_scare_purge", "cuban_missile_crisis", "missile_envy", "latin_american_death_squads")


def footer(
    top: float, width: float, view: TwilightView, before: TwilightView
) -> tuple[float, list[Shape]]:
    """Its bottom edge, which moves down as the effects need, and its shapes."""
    race = Rect(_MARGIN, top + 10, width - 2 * _MARGIN, 52)
    rows = [(caption, [_tag(each, before) for each in group]) for caption, group in _groups(view)]
    bottom, tags = tag_rows(rows, (race.left, race.bottom + 10), race.right, _CAPTION)
    ground = Panel(Rect(0, top, width, bottom - top), INK)
    return bottom, [ground, *_space_race(race, view, before), *tags]


def _tag(effect: ActiveEffect, before: TwilightView) -> Tag:
    livery = LIVERIES[_owner(effect)]
    return Tag(_title(effect), livery.text, livery.pale, new=effect not in before.effects)


def _groups(view: TwilightView) -> list[tuple[str, list[ActiveEffect]]]:
    events = [each for each in view.effects if not each.variant]
    groups = [
        (_("This turn"), [each for each in events if each.this_turn_only]),
        (_("In effect"), [each for each in events if not each.this_turn_only]),
        (_("Variants"), [each for each in view.effects if each.variant]),
    ]
    return [(caption, effects) for caption, effects in groups if effects]


def _owner(effect: ActiveEffect) -> Side | None:
    if effect.card in PRINTED:
        return PRINTED[effect.card].side
    return None if effect.variant else effect.side


def _title(effect: ActiveEffect) -> str:
    """The details of Aldrich Ames and Stagflation are secret from spectators, and not drawn."""
    card = effect.card
    title = _(SHORT_TITLES[card]) if card in SHORT_TITLES else name(card)
    if card != "famine" and (words := detail(effect)):  # the map marks each famine
        return f"{title} ({words})"
    if card == "chernobyl":
        return f"{title} ({name(effect.detail[0])})"
    return f"{title} ({name(effect.side)})" if card in _SIDED else title


def _space_race(rect: Rect, view: TwilightView, before: TwilightView) -> list[Shape]:
    start = Rect(rect.left, rect.top, 112, rect.height)
    track = Rect(start.right + 4, rect.top, rect.width - start.width - 2, rect.height)
    count = len(view.components.space_race)
    boxes = [start, *(track.columns(n / count, (n + 1) / count).grown(-2, 0) for n in range(count))]
    names = [_("Space race"), *map(_, space_boxes(view))]
    shapes: list[Shape] = []
    for index, (box, words) in enumerate(zip(boxes, names, strict=True)):
        upper, lower = box.grown(-4, -3).rows(0, 0.48), box.grown(-4, -3).rows(0.52, 1)
        shapes += [Panel(box, SLATE, 6), label(words, upper, 15, WHITE, align="left")]
        here = [side for side in LEFT_TO_RIGHT if view.space[side] == index]
        # The terms matter only while somebody has yet to reach the box.
        if index > min(view.space[US], view.space[USSR]):
            terms = view.components.space_race[index - 1]
            words = _("{ops} ops, 1–{roll}").format(ops=terms.ops, roll=terms.max_roll)
            room = lower.columns(0, 0.64)
            shapes.append(label(words, room, 15, RULE, align="left", weight="Regular"))
        for place, side in enumerate(reversed(here)):
            marker = Rect(lower.right - 42 - 44 * place, lower.top, 42, lower.height)
            if view.space[side] != before.space[side]:
                shapes.append(Panel(marker.grown(2), HIGHLIGHT, 7))
            shapes += chip(name(side), marker, 16, WHITE, LIVERIES[side].solid)
    return shapes
