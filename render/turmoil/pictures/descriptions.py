"""What each picture shows, in a few sentences, for those who cannot see it."""

from collections.abc import Iterator, Sequence

from engine.turmoil.components import EUROPE
from engine.turmoil.view import TurmoilView
from render.drawing.alt_text import within_limit
from render.language import _, all_of
from render.turmoil.cards import cards_to_pick
from render.turmoil.pictures.layouts import WHOLE_MAP
from render.turmoil.pictures.map import Map
from render.turmoil.position import moment
from render.turmoil.terms import LEFT_TO_RIGHT, both, lead, name, support, who


def describe_board(board: Map) -> str:
    return within_limit(_board(board))


def _board(board: Map) -> Iterator[str]:
    view, whole = board.view, board.region == WHOLE_MAP
    yield _("Map of Europe.") if whole else _("Map: {region}.").format(region=name(board.region))
    yield _("{moment}. VP: {lead}. Tension {tension}.").format(
        moment=moment(view), lead=lead(view.vp), tension=view.tension
    )
    changed = [
        space for space, box in board.boxes.items() if any(each.change for each in box.holdings)
    ]
    if changed:
        yield _("Support has changed in {spaces}.").format(spaces=all_of(map(name, changed)))
    for space in () if whole else board.boxes:
        held = {side: support(view, side, space) for side in LEFT_TO_RIGHT}
        if any(held.values()):
            yield _("{space}: {support}.").format(space=name(space), support=both(held))
    for side in LEFT_TO_RIGHT:
        battlegrounds = [
            name(space)
            for space, box in board.boxes.items()
            if box.battleground and view.control.get(space) == side
        ]
        if battlegrounds:
            text = _("{who} holds these battlegrounds: {spaces}.")
            yield text.format(who=who(side), spaces=all_of(battlegrounds))


def describe_hand(view: TurmoilView) -> str:
    if menu := cards_to_pick(view):
        return _("{heading}: {cards}.").format(heading=menu[0], cards=all_of(map(name, menu[1])))
    if not view.hand:
        return _("No cards.")
    cards = [
        name(held.card) if EUROPE.cards[held.card].scores else f"{name(held.card)} ({held.ops})"
        for held in view.hand
    ]
    return _("Your cards, with their operations: {cards}.").format(cards=all_of(cards))


def describe_chart(views: Sequence[TurmoilView]) -> str:
    *turns, end = views
    text = _("Turn {turn}: {lead}.")
    return " ".join(
        [
            _("A chart of victory points over the game."),
            *(text.format(turn=each.turn, lead=lead(each.vp)) for each in turns),
            _("At the end: {lead}.").format(lead=lead(end.vp)),
        ]
    )
