"""The dice of coups, realignments and wars. The odds are worked out from the same modifiers."""

from collections.abc import Iterable
from operator import itemgetter

from engine.decisions import Flow, Play
from engine.influence.board import Side
from engine.influence.reports import Modifiers, Throw
from engine.twilight.components import ENEMY, War
from engine.twilight.effects import Hazard
from engine.twilight.position import Twilight
from engine.twilight.reports import CoupRolled, RealignmentRolled, WarRolled

SUPERPOWER = "superpower"
MORE_INFLUENCE = "more_influence"


def _nonzero(modifiers: Iterable[tuple[str, int]]) -> Modifiers:
    return tuple(filter(itemgetter(1), modifiers))


def total(modifiers: Modifiers) -> int:
    return sum(map(itemgetter(1), modifiers))


def dice(game: Twilight, purpose: str, *sides: Side, space: str | None = None) -> Flow[list[int]]:
    """A die for each of these sides. Every roll of the game goes through here."""
    fixed: dict[Side, int] = {}
    for effect in game.effects:
        if (fixing := effect.fixes_dice(game, purpose, sides, space)) is not None:
            fixed |= yield from fixing
    return [fixed.get(side) or game.roll(purpose, side) for side in sides]


def _support(game: Twilight, side: Side, space: str) -> list[str]:
    """The neighbours that the side controls. Its superpower counts as one (2.1.5)."""
    target = game.board.spaces[space]
    return game.controlled(side, target.neighbours) + [SUPERPOWER] * (side in target.borders)


def coup_modifiers(game: Twilight, side: Side, space: str) -> Modifiers:
    return _nonzero((each.card, each.coup_modifier(game, side, space)) for each in game.effects)


def coup_margin(game: Twilight, side: Side, space: str, ops: int, roll: int) -> int:
    return roll + ops + total(coup_modifiers(game, side, space)) - 2 * game.stability(space)


def coup_is_fatal(game: Twilight, side: Side) -> bool:
    return any(effect.makes_coup_fatal(side) for effect in game.effects)


def spares_defcon(game: Twilight, side: Side) -> bool:
    return any(effect.spares_defcon(side) for effect in game.effects)


def coup_degrades_defcon(game: Twilight, side: Side, space: str) -> bool:
    grave = game.board.spaces[space].battleground or any(
        effect.escalates_coups() for effect in game.effects
    )
    return grave and not spares_defcon(game, side)


def coup_hazard(game: Twilight, side: Side, space: str, viewer: Side | None) -> Hazard | None:
    for effect in game.effects:
        if (hazard := effect.coup_hazard(game, side, space, viewer)) is not None:
            return hazard
    return None


def coup(game: Twilight, side: Side, space: str, ops: int, *, free: bool) -> Play:
    enemy = ENEMY[side]
    if coup_is_fatal(game, side):
        game.end(enemy, "missile_crisis")
    for effect in game.effects:
        effect.before_coup(game, side, space)
    (roll,) = yield from dice(game, "coup", side, space=space)
    margin = coup_margin(game, side, space, ops, roll)
    modifiers = coup_modifiers(game, side, space)
    game.report(CoupRolled(side, space, roll, ops, modifiers, 2 * game.stability(space), margin))
    if margin > 0:
        surplus = max(0, margin - game.count(enemy, space))
        game.remove(enemy, space, margin)
        game.add(side, space, surplus)
    if not free:
        game.add_military_ops(side, ops)
    if coup_degrades_defcon(game, side, space):
        game.degrade_defcon()
    for effect in game.effects:
        effect.after_coup(game, side, space, margin > 0)


def realignment_modifiers(game: Twilight, side: Side, space: str) -> Modifiers:
    ahead = game.count(side, space) > game.count(ENEMY[side], space)
    return _nonzero(
        [
            *[(source, 1) for source in _support(game, side, space)],
            (MORE_INFLUENCE, int(ahead)),
            *[(effect.card, effect.realignment_modifier(side)) for effect in game.effects],
        ]
    )


def realigner_is_safe(game: Twilight) -> bool:
    return any(effect.shields_realigner() for effect in game.effects)


def realign(game: Twilight, side: Side, space: str) -> Play:
    sides = side, ENEMY[side]
    rolls = yield from dice(game, "realignment", *sides, space=space)
    own, theirs = (
        Throw(each, roll, realignment_modifiers(game, each, space))
        for each, roll in zip(sides, rolls, strict=True)
    )
    game.report(RealignmentRolled(space, (own, theirs)))
    if own.total > theirs.total:
        game.remove(theirs.side, space, own.total - theirs.total)
    elif not realigner_is_safe(game):
        game.remove(side, space, theirs.total - own.total)


def war_of(game: Twilight, card: str) -> War:
    war = game.card(card).war
    assert war is not None, f"{card} is no war card"
    return war


def war_modifiers(game: Twilight, side: Side, card: str, space: str) -> Modifiers:
    defender = ENEMY[side]
    against = _support(game, defender, space)
    if war_of(game, card).target_counts and game.controls(defender, space):
        against.append(space)
    effects = [(effect.card, effect.war_modifier(card)) for effect in game.effects]
    return _nonzero([*[(source, -1) for source in against], *effects])


def wage_war(game: Twilight, side: Side, card: str, space: str) -> Play:
    war, defender = war_of(game, card), ENEMY[side]
    yield from game.forewarn(defender, [space])
    (roll,) = yield from dice(game, "war", side, space=space)
    throw = Throw(side, roll, war_modifiers(game, side, card, space))
    game.report(WarRolled(space, throw, war.wins_on))
    if throw.total >= war.wins_on:
        seized = game.count(defender, space)
        game.clear(defender, space)
        game.add(side, space, seized)
        game.score(side, war.vp, card)
    game.add_military_ops(side, war.military_ops)
