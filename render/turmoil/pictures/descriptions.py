"""What each picture shows, in a few sentences, for those who cannot see it."""

from collections.abc import Iterator

from engine.turmoil.view import TurmoilView
from render.drawing.alt_text import within_limit
from render.influence.pictures.hand import describe_cards
from render.influence.pictures.map import battlegrounds, changed_spaces
from render.language import _, all_of
from render.turmoil.cards import cards_to_pick
from render.turmoil.pictures.layouts import WHOLE_MAP
from render.turmoil.pictures.map import Map
from render.turmoil.position import moment
from render.turmoil.terms import LEFT_TO_RIGHT, TERMS, both, lead, name, support, who


def describe_board(board: Map) -> str:
    return within_limit(_board(board))


def _board(board: Map) -> Iterator[str]:
    view, whole = board.view, board.region == WHOLE_MAP
    yield _("Map of Europe.") if whole else _("Map: {region}.").format(region=name(board.region))
    yield _("{moment}. VP: {lead}. Tension {tension}.").format(
        moment=moment(view), lead=lead(view.vp), tension=view.tension
    )
    if changed := changed_spaces(board.boxes):
        yield _("Support has changed in {spaces}.").format(spaces=all_of(map(name, changed)))
    for space in () if whole else board.boxes:
        held = {side: support(view, side, space) for side in LEFT_TO_RIGHT}
        if any(held.values()):
            yield _("{space}: {support}.").format(space=name(space), support=both(held))
    for side in LEFT_TO_RIGHT:
        if own := battlegrounds(board.boxes, view.control, side):
            text = _("{who} holds these battlegrounds: {spaces}.")
            yield text.format(who=who(side), spaces=all_of(map(name, own)))


def describe_hand(view: TurmoilView) -> str:
    if menu := cards_to_pick(view):
        return _("{heading}: {cards}.").format(heading=menu[0], cards=all_of(map(name, menu[1])))
    return describe_cards(view.hand, TERMS)
