"""What each picture shows, in a few sentences, for those who cannot see it."""

from collections.abc import Iterator

from engine.twilight.view import TwilightView
from render.drawing.alt_text import within_limit
from render.influence.pictures.hand import describe_cards
from render.influence.pictures.map import battlegrounds, changed_spaces
from render.language import _, all_of
from render.twilight.pictures.layouts import WHOLE_WORLD
from render.twilight.pictures.map import Map
from render.twilight.position import moment
from render.twilight.terms import LEFT_TO_RIGHT, TERMS, both, lead, name


def describe_board(board: Map) -> str:
    return within_limit(_board(board))


def _board(board: Map) -> Iterator[str]:
    world = board.region == WHOLE_WORLD
    yield _("Map of the world.") if world else _("Map: {region}.").format(region=name(board.region))
    yield from describe_position(board)


def describe_position(board: Map) -> Iterator[str]:
    view, world = board.view, board.region == WHOLE_WORLD
    yield _("{moment}. VP: {lead}. DEFCON {defcon}.").format(
        moment=moment(view), lead=lead(view.vp), defcon=view.defcon
    )
    if changed := changed_spaces(board.boxes):
        yield _("Influence has changed in {countries}.").format(
            countries=all_of(map(name, changed))
        )
    if not world:
        for space in board.boxes:
            held = {side: view.influence[side].get(space, 0) for side in LEFT_TO_RIGHT}
            if any(held.values()):
                yield _("{country}: {influence}.").format(country=name(space), influence=both(held))
    for side in LEFT_TO_RIGHT:
        if own := battlegrounds(board.boxes, view.control, side):
            yield _("{side} battlegrounds: {countries}.").format(
                side=name(side), countries=all_of(map(name, own))
            )


def describe_hand(view: TwilightView) -> str:
    return describe_cards(view.hand, TERMS)
