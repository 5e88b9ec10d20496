"""A player's cards, one beneath another."""

from collections.abc import Sequence
from typing import Protocol

from render.drawing.bars import TITLE_HEIGHT
from render.drawing.card_tile import CardTile, stacked
from render.drawing.geometry import Rect
from render.drawing.glyphs import star
from render.drawing.palette import MUTED, PAPER
from render.drawing.shapes import Scene, Shape
from render.drawing.text import label
from render.influence.terms import Terms
from render.language import _, all_of

WIDTH = 720
_GAP = 10


class Held(Protocol):
    @property
    def card(self) -> str: ...
    @property
    def ops(self) -> int: ...


def cards_scene(title_bar: Sequence[Shape], tiles: Sequence[CardTile]) -> Scene:
    bottom, cards = stacked(tiles, TITLE_HEIGHT, WIDTH, _GAP)
    shapes = [*title_bar, *cards]
    foot = Rect(_GAP, bottom, WIDTH - 2 * _GAP, 28 if tiles else 80)
    if not tiles:
        shapes.append(label(_("No cards."), foot, 28, MUTED))
    elif any(tile.starred for tile in tiles):
        shapes += _footnote(foot)
    else:
        return Scene(WIDTH, bottom, PAPER, shapes)
    return Scene(WIDTH, foot.bottom + _GAP, PAPER, shapes)


def _footnote(rect: Rect) -> list[Shape]:
    words = _("Leaves the game once its event has happened")
    room = Rect(rect.left + 30, rect.top, rect.width - 30, rect.height)
    return [
        star((rect.left + 14, rect.centre[1]), 9, MUTED),
        label(words, room, 20, MUTED, align="left", weight="Regular"),
    ]


def describe_cards(hand: Sequence[Held], terms: Terms) -> str:
    if not hand:
        return _("No cards.")
    name = terms.name
    cards = [
        name(held.card) if terms.cards[held.card].scores else f"{name(held.card)} ({held.ops})"
        for held in hand
    ]
    return _("Your cards, with their operations: {cards}.").format(cards=all_of(cards))
