"""The dice of an action round, any one of which the König box may roll again."""

from engine.decisions import Flow
from engine.influence.board import Side
from engine.influence.reports import Chose, Modifiers, Throw
from engine.turmoil.position import Turmoil
from engine.turmoil.questions import KEEP, REROLL, RollAgain
from engine.turmoil.reports import DieShown, Purpose

FACES = range(1, 7)


def total(modifiers: Modifiers) -> int:
    return sum(value for _, value in modifiers)


def nonzero(*modifiers: tuple[str, int]) -> Modifiers:
    return tuple((source, value) for source, value in modifiers if value)


def throw_die(
    game: Turmoil, purpose: Purpose, side: Side, modifiers: Modifiers, needed: int | None = None
) -> Flow[Throw]:
    (throw,) = yield from throw_dice(game, purpose, {side: modifiers}, needed)
    return throw


def throw_dice(
    game: Turmoil, purpose: Purpose, modifiers: dict[Side, Modifiers], needed: int | None = None
) -> Flow[tuple[Throw, ...]]:
    """One die for each of these sides. All are seen before any is rolled again."""

    def roll(side: Side) -> Throw:
        return Throw(side, game.roll(purpose, side), modifiers[side])

    throws = {side: roll(side) for side in modifiers}
    if game.may_use(game.phasing, "reroll"):
        for throw in throws.values():
            game.report(DieShown(purpose, throw))
        for side, throw in throws.items():
            question = RollAgain(purpose, throw, needed)
            if (yield from game.choose(game.phasing, question, (KEEP, REROLL))) == REROLL:
                game.used.append("reroll")
                game.report(Chose(game.phasing, REROLL))
                throws[side] = roll(side)
                break
    return tuple(throws.values())
