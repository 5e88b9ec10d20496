"""Events that lift support from some spaces and put it down in others."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial

from engine.decisions import Flow, Play
from engine.facts import Reason
from engine.influence.board import Side
from engine.influence.questions import ChooseSpace
from engine.influence.verbs import needs_influence, pick_spaces, place
from engine.turmoil.components import AUTHORITARIAN, LIBERAL
from engine.turmoil.events.common import region
from engine.turmoil.position import Turmoil
from engine.turmoil.questions import MoveFrom
from engine.turmoil.reasons import StaysInRegion
from engine.turmoil.registry import event


def _lift_four(
    game: Turmoil, side: Side, card: str, spaces: Sequence[str], lift: Callable[[str], None]
) -> Flow[int]:
    question, present = partial(MoveFrom, card, side), needs_influence(game, side)
    return pick_spaces(
        game, side, question, spaces, lift, picks=4, limit=4, bar=present, optional=True
    )


@event("foreign_investments")
def foreign_investments(game: Turmoil) -> Play:
    card = "foreign_investments"
    workers = [
        s for each in ("france", "germany") for s in game.board.marked("worker", within=each)
    ]
    lifted = yield from _lift_four(game, LIBERAL, card, workers, partial(game.remove, LIBERAL))
    east = region(game, "russia", "austria_hungary", "balkans")
    yield from place(game, LIBERAL, card, east, lifted, limit=2)


@event("traditionalists_gain_power")
def traditionalists_gain_power(game: Turmoil) -> Play:
    card, spaces = "traditionalists_gain_power", game.board.spaces
    governments = [each for each in game.board.marked("government") if spaces[each].regions]
    governed = {spaces[each].regions for each in governments}
    waiting: Counter[tuple[str, ...]] = Counter()

    def lift(space: str) -> None:
        waiting[spaces[space].regions] += 1
        game.remove(AUTHORITARIAN, space)

    def bar(space: str) -> Reason | None:
        return None if waiting[spaces[space].regions] else StaysInRegion(space)

    def put_down(space: str) -> None:
        waiting[spaces[space].regions] -= 1
        game.add(AUTHORITARIAN, space)

    sources = [s for s in game.board.marked("farmer", "army") if spaces[s].regions in governed]
    lifted = yield from _lift_four(game, AUTHORITARIAN, card, sources, lift)
    question = partial(ChooseSpace, card, "add", AUTHORITARIAN, amount=1)
    yield from pick_spaces(
        game, AUTHORITARIAN, question, governments, put_down, picks=lifted, limit=4, bar=bar
    )
