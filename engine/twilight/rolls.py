"""The dice of coups, realignments and wars. The odds are worked out from the same modifiers."""

from collections.abc import Iterable

from engine.influence.board import Side
from engine.twilight.components import ENEMY, War
from engine.twilight.position import Twilight
from engine.twilight.reports import CoupRolled, Modifiers, RealignmentRolled, Throw, WarRolled

SUPERPOWER = "superpower"
MORE_INFLUENCE = "more_influence"


def _nonzero(modifiers: Iterable[tuple[str, int]]) -> Modifiers:
    return tuple(modifier for modifier in modifiers if modifier[1])


def total(modifiers: Modifiers) -> int:
    return sum(value for _, value in modifiers)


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


def coup_degrades_defcon(game: Twilight, side: Side, space: str) -> bool:
    return game.board.spaces[space].battleground and not any(
        effect.spares_defcon(side) for effect in game.effects
    )


def coup(game: Twilight, side: Side, space: str, ops: int, *, free: bool) -> None:
    enemy = ENEMY[side]
    if coup_is_fatal(game, side):
        game.end(enemy, "missile_crisis")
    roll = game.roll("coup", side)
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
        effect.after_coup(game, side)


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


def realign(game: Twilight, side: Side, space: str) -> None:
    own, theirs = (
        Throw(each, game.roll("realignment", each), realignment_modifiers(game, each, space))
        for each in (side, ENEMY[side])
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


def wage_war(game: Twilight, side: Side, card: str, space: str) -> None:
    war, defender = war_of(game, card), ENEMY[side]
    throw = Throw(side, game.roll("war", side), war_modifiers(game, side, card, space))
    game.report(WarRolled(space, throw, war.wins_on))
    if throw.total >= war.wins_on:
        seized = game.count(defender, space)
        game.clear(defender, space)
        game.add(side, space, seized)
        game.score(side, war.vp, card)
    game.add_military_ops(side, war.military_ops)
