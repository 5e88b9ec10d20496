"""A player's cards, one beneath another. In a scoring or a war, those to pick from."""

from collections.abc import Iterator

from engine.turmoil.components import EUROPE
from engine.turmoil.view import HeldCard, TurmoilView
from render.drawing.bars import TITLE_HEIGHT
from render.drawing.card_tile import CardTile, Flag
from render.drawing.geometry import Rect
from render.drawing.glyphs import star
from render.drawing.palette import HIGHLIGHT, INK, MUTED, PAPER, RED, RULE, WHITE
from render.drawing.shapes import Scene
from render.drawing.text import label
from render.language import _
from render.turmoil.cards import cards_to_pick
from render.turmoil.pictures.colours import LIVERIES
from render.turmoil.pictures.header import situation_bar
from render.turmoil.terms import name, short_name, summary_of

_WIDTH = 720
_GAP = 10


def hand_scene(view: TurmoilView, *, flags: bool) -> Scene:
    if menu := cards_to_pick(view):
        title, tiles = menu[0], [_pick_tile(card, view) for card in menu[1]]
    else:
        title, tiles = _("Your hand"), [_tile(held, flags) for held in view.hand]
    shapes = situation_bar(_WIDTH, title, name(view.side) if view.side else "", view)
    top: float = TITLE_HEIGHT + _GAP
    for tile in tiles:
        rect, drawn = tile.lay_out(_GAP, top, _WIDTH - 2 * _GAP)
        shapes += drawn
        top = rect.bottom + _GAP
    if not tiles:
        shapes.append(label(_("No cards."), Rect(0, top, _WIDTH, 80), 28, MUTED))
        top += 80 + _GAP
    elif any(tile.starred for tile in tiles):
        room = Rect(_GAP + 30, top, _WIDTH - 2 * _GAP - 30, 28)
        words = _("Leaves the game once its event has happened")
        shapes += [
            star((_GAP + 14, room.centre[1]), 9, MUTED),
            label(words, room, 20, MUTED, align="left", weight="Regular"),
        ]
        top = room.bottom + _GAP
    return Scene(_WIDTH, top, PAPER, shapes)


def _tile(held: HeldCard, flags: bool) -> CardTile:
    card = EUROPE.cards[held.card]
    owner = short_name(card.side) if card.side else _("Scoring") if card.scores else _("Neutral")
    return CardTile(
        titles=(name(held.card), short_name(held.card)),
        summary=summary_of(held.card),
        value="–" if card.scores else str(held.ops),
        owner=owner,
        livery=LIVERIES[card.side],
        starred=card.starred,
        dimmed=flags and not held.event_possible,
        flags=(*(_warnings(held) if flags else ()), *_notes(held)),
    )


def _warnings(held: HeldCard) -> Iterator[Flag]:
    if held.dangerous:
        yield Flag(_("Could end the game"), INK, HIGHLIGHT)
    if not held.event_possible:
        yield Flag(_("Event cannot happen now"), INK, RULE)
    if EUROPE.cards[held.card].scores:
        yield Flag(_("Must be played this turn"), WHITE, INK)


def _notes(held: HeldCard) -> Iterator[Flag]:
    card = EUROPE.cards[held.card]
    if card.red:
        yield Flag(_("Red title"), RED.text, RED.pale)
    if held.ops != card.ops:
        yield Flag(_("Printed value {ops}").format(ops=card.ops), MUTED, PAPER)


def _pick_tile(card: str, view: TurmoilView) -> CardTile:
    plan = EUROPE.mobilization.get(card)
    return CardTile(
        titles=(name(card), short_name(card)),
        summary=summary_of(card),
        value=str(plan.priority) if plan else "–",
        owner=_("Priority") if plan else _("Stability"),
        livery=LIVERIES[view.side],
        flags=(Flag(_("Your pick"), INK, HIGHLIGHT),) if card in view.picked else (),
    )
