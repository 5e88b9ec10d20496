"""What each picture shows, in a few sentences, for those who cannot see it."""

from collections.abc import Iterator, Sequence

from engine.twilight.view import TwilightView
from render.language import _, all_of
from render.twilight.pictures.labels import LEFT_TO_RIGHT
from render.twilight.pictures.layouts import WHOLE_WORLD
from render.twilight.pictures.map import Map
from render.twilight.position import moment
from render.twilight.terms import PRINTED, both, lead, name

_LIMIT = 1000


def within_limit(sentences: Iterator[str]) -> str:
    """As many whole sentences as fit, so the most telling come first."""
    text = next(sentences)
    for sentence in sentences:
        if len(text) + 1 + len(sentence) <= _LIMIT:
            text = f"{text} {sentence}"
    return text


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
    changed = [
        space for space, box in board.boxes.items() if any(each.change for each in box.holdings)
    ]
    if changed:
        yield _("Influence has changed in {countries}.").format(
            countries=all_of(map(name, changed))
        )
    if not world:
        for space in board.boxes:
            held = {side: view.influence[side].get(space, 0) for side in LEFT_TO_RIGHT}
            if any(held.values()):
                yield _("{country}: {influence}.").format(country=name(space), influence=both(held))
    for side in LEFT_TO_RIGHT:
        battlegrounds = [
            name(space)
            for space, box in board.boxes.items()
            if box.battleground and view.control.get(space) == side
        ]
        if battlegrounds:
            yield _("{side} battlegrounds: {countries}.").format(
                side=name(side), countries=all_of(battlegrounds)
            )


def describe_hand(view: TwilightView) -> str:
    if not view.hand:
        return _("No cards.")
    cards = [
        name(held.card) if PRINTED[held.card].scores else f"{name(held.card)} ({held.ops})"
        for held in view.hand
    ]
    return _("Your cards, with their operations: {cards}.").format(cards=all_of(cards))


def describe_chart(views: Sequence[TwilightView]) -> str:
    *turns, end = views
    return " ".join(
        [
            _("A chart of victory points over the game."),
            *(
                _("Turn {turn}: {lead}.").format(turn=each.turn, lead=lead(each.vp))
                for each in turns
            ),
            _("At the end: {lead}.").format(lead=lead(end.vp)),
        ]
    )
