"""Events in Russia."""

from functools import partial

from engine.decisions import Play
from engine.influence.board import Side
from engine.influence.verbs import needs_influence, pick_spaces, place, strip
from engine.turmoil.checks import support_checks
from engine.turmoil.components import AUTHORITARIAN, EUROPE, LIBERAL
from engine.turmoil.dice import nonzero, throw_die
from engine.turmoil.effects import Effect, effect
from engine.turmoil.events.common import (
    check_in,
    convert_in_each,
    move_out,
    pick,
    region,
    spread,
    transfer,
)
from engine.turmoil.ops import Ops, card_ops
from engine.turmoil.position import Turmoil
from engine.turmoil.questions import MoveFrom
from engine.turmoil.registry import Stakes, event
from engine.turmoil.reports import EventRolled
from engine.turmoil.tension import crisis_roll, shift_tension


def _russia_but(game: Turmoil, space: str) -> list[str]:
    return [each for each in region(game, "russia") if each != space]


@event("russo_japanese_war")
def russo_japanese_war(game: Turmoil) -> Play:
    spaces = ["tsarist_army", "nicolas_ii", *game.board.marked("government", within="russia")]
    yield from strip(game, LIBERAL, "russo_japanese_war", spaces, 4, limit=2)


@event("union_of_liberation")
def union_of_liberation(game: Turmoil) -> Play:
    yield from strip(game, LIBERAL, "union_of_liberation", region(game, "russia"), 2, limit=2)
    yield from check_in(game, LIBERAL, "union_of_liberation", region(game, "russia"))


@event("tsarist_repression")
def tsarist_repression(game: Turmoil) -> Play:
    era = EUROPE.eras.index(EUROPE.era(game.turn))
    throw = yield from throw_die(game, "event", AUTHORITARIAN, nonzero(("era", era)))
    game.report(EventRolled("tsarist_repression", (throw,)))
    target = "siberia" if throw.total <= 5 else "st_petersburg"
    moved = yield from pick_spaces(
        game,
        AUTHORITARIAN,
        partial(MoveFrom, "tsarist_repression", LIBERAL),
        _russia_but(game, target),
        partial(game.remove, LIBERAL),
        picks=throw.total,
        limit=throw.total,
        bar=needs_influence(game, LIBERAL),
        room=partial(game.count, LIBERAL),
    )
    game.add(LIBERAL, target, moved)


@event("jozef_pilsudski")
def jozef_pilsudski(game: Turmoil) -> Play:
    spaces = ["poland", *game.board.spaces["poland"].neighbours]
    yield from spread(game, LIBERAL, "jozef_pilsudski", spaces, 2)
    yield from check_in(game, LIBERAL, "jozef_pilsudski", ["poland"])


@event("october_manifesto")
def october_manifesto(game: Turmoil) -> Play:
    yield from place(game, LIBERAL, "october_manifesto", region(game, "russia"), 5, limit=2)


@event("second_duma_disbanded")
def second_duma_disbanded(game: Turmoil) -> Play:
    def exile(space: str) -> None:
        transfer(game, LIBERAL, space, "siberia", game.count(LIBERAL, space))

    spaces, present = _russia_but(game, "siberia"), needs_influence(game, LIBERAL)
    yield from pick(
        game, AUTHORITARIAN, "second_duma_disbanded", "exile", spaces, exile, 1, present
    )


@event("revolution_of_1905", stakes=Stakes(tension=1, crisis=True))
def revolution_of_1905(game: Turmoil) -> Play:
    card = "revolution_of_1905"
    shift_tension(game, LIBERAL, 1)
    unrest = Ops(game, LIBERAL, card, game.tension, region(game, "russia"), fixed=True)
    yield from support_checks(unrest, card_ops(game, LIBERAL, card).value())
    yield from crisis_roll(game, card)


@event("victor_chernov")
def victor_chernov(game: Turmoil) -> Play:
    yield from convert_in_each(game, LIBERAL, "victor_chernov", region(game, "russia"), 3)
    game.begin("victor_chernov", LIBERAL)


@effect("victor_chernov")
class VictorChernov(Effect):
    ends_at_scoring_of = "russia"

    def extra_stability(self, game: Turmoil, side: Side) -> tuple[int, int]:
        return (1, 1) if side == LIBERAL else (0, 0)


@event("stolypin_land_reforms")
def stolypin_land_reforms(game: Turmoil) -> None:
    for space in game.board.marked("farmer", within="russia"):
        game.remove(LIBERAL, space)
        game.add(AUTHORITARIAN, space)


@event("exiles_escape_return")
def exiles_escape_return(game: Turmoil) -> Play:
    russia = region(game, "russia")
    yield from move_out(game, LIBERAL, "exiles_escape_return", "siberia", russia, 4, limit=1)
