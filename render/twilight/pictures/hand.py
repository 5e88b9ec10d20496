"""A player's cards, one beneath another."""

from collections.abc import Iterator, Mapping

from engine.twilight.registry import EVENTS
from engine.twilight.view import HeldCard, TwilightView
from render.drawing.card_tile import CardTile, Flag
from render.drawing.geometry import Rect
from render.drawing.glyphs import star
from render.drawing.palette import HIGHLIGHT, INK, MUTED, PAPER, RULE, WHITE
from render.drawing.shapes import Scene, Shape
from render.drawing.text import label
from render.language import _
from render.twilight.pictures.header import TITLE_HEIGHT, situation_bar
from render.twilight.pictures.labels import LIVERIES
from render.twilight.terms import PRINTED, SHORT_TITLES, name

_WIDTH = 720
_GAP = 10


def hand_scene(view: TwilightView, summaries: Mapping[str, str], *, flags: bool) -> Scene:
    title = _("{side} hand").format(side=name(view.side)) if view.side else _("Your hand")
    shapes = situation_bar(_WIDTH, title, "", view)
    top: float = TITLE_HEIGHT + _GAP
    for held in view.hand:
        rect, tile = _tile(held, _(summaries[held.card]), flags).lay_out(
            _GAP, top, _WIDTH - 2 * _GAP
        )
        shapes += tile
        top = rect.bottom + _GAP
    foot = Rect(_GAP, top, _WIDTH - 2 * _GAP, 28 if view.hand else 80)
    if not view.hand:
        shapes.append(label(_("No cards."), foot, 28, MUTED))
    elif any(PRINTED[held.card].starred for held in view.hand):
        shapes += _footnote(foot)
    else:
        return Scene(_WIDTH, top, PAPER, shapes)
    return Scene(_WIDTH, foot.bottom + _GAP, PAPER, shapes)


def _footnote(rect: Rect) -> list[Shape]:
    words = _("Leaves the game once its event has happened")
    room = Rect(rect.left + 30, rect.top, rect.width - 30, rect.height)
    return [
        star((rect.left + 14, rect.centre[1]), 9, MUTED),
        label(words, room, 20, MUTED, align="left", weight="Regular"),
    ]


def _tile(held: HeldCard, summary: str, flags: bool) -> CardTile:
    card = PRINTED[held.card]
    short = (_(SHORT_TITLES[held.card]),) if held.card in SHORT_TITLES else ()
    owner = name(card.side) if card.side else _("Scoring") if card.scores else _("Neutral")
    return CardTile(
        titles=(name(held.card), *short),
        summary=summary,
        value="–" if card.scores else str(held.ops),
        owner=owner,
        livery=LIVERIES[card.side],
        starred=card.starred,
        dimmed=flags and _is_barred(held),
        flags=(*(_warnings(held) if flags else ()), *_modified(held)),
    )


def _is_barred(held: HeldCard) -> bool:
    """The China Card has no event to bar."""
    return not held.event_possible and held.card in EVENTS


def _warnings(held: HeldCard) -> Iterator[Flag]:
    if held.dangerous:
        yield Flag(_("Event risks nuclear war"), INK, HIGHLIGHT)
    if _is_barred(held):
        yield Flag(_("Event cannot happen now"), INK, RULE)
    if PRINTED[held.card].scores:
        yield Flag(_("Must be played this turn"), WHITE, INK)


def _modified(held: HeldCard) -> Iterator[Flag]:
    printed = PRINTED[held.card].ops
    if held.ops != printed:
        yield Flag(_("Printed value {ops}").format(ops=printed), MUTED, PAPER)
