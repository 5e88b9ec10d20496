"""Recruiting a group, and the powers of the four factions."""

from functools import partial

from engine.cia_kgb.components import ENEMY, GROUPS, Side
from engine.cia_kgb.position import ColdWar
from engine.cia_kgb.questions import DISCARD, PUT_BACK, RECRUIT, ChooseTarget, UseScoop
from engine.cia_kgb.reasons import (
    AlreadyMobilized,
    DeckEmpty,
    EconomicTarget,
    GiftTooLarge,
    NothingToActOn,
    NotInPlay,
    NotYours,
    PopulationReached,
    TargetsItself,
)
from engine.cia_kgb.reports import (
    Destroyed,
    Dropped,
    Flipped,
    Investigated,
    Moved,
    PutBack,
    Recruited,
    Saw,
)
from engine.decisions import Decision, Play
from engine.facts import Reason


def why_no_room(game: ColdWar, side: Side) -> Reason | None:
    return PopulationReached(side, game.limits.population) if game.is_full(side) else None


def why_not_recruit(game: ColdWar, side: Side) -> Reason | None:
    return why_no_room(game, side) if game.group_deck else DeckEmpty()


def recruit(game: ColdWar, side: Side) -> None:
    enlist(game, side, game.group_deck.draw(game.referee, f"groups:{side}"))


def enlist(game: ColdWar, side: Side, group: str) -> None:
    game.groups[side].append(group)
    game.report(Recruited(side, group, game.totals(), game.is_over(side)))


def why_not_activate(game: ColdWar, side: Side, group: str) -> Reason | None:
    if group not in game.groups[side]:
        return NotYours(group)
    if group in game.mobilized:
        return AlreadyMobilized(group)
    if GROUPS[group].faction == "media":
        return None if game.group_deck else DeckEmpty()
    return None if targets(game, side, group) else NothingToActOn(group)


def why_not_target(game: ColdWar, side: Side, by: str, group: str) -> Reason | None:
    if group not in GROUPS:
        return None
    holder = game.holder(group)
    if holder is None:
        return NotInPlay(group)
    if group == by:
        return TargetsItself()
    faction = GROUPS[by].faction
    if faction == "economic" and GROUPS[group].faction == "economic":
        return EconomicTarget()
    if faction == "political":
        receiver, stability = ENEMY[holder], game.limits.stability
        total = game.influence(receiver) + GROUPS[group].influence
        if receiver != side and total > stability:
            return GiftTooLarge(total, stability)
        return why_no_room(game, receiver)
    return None


def targets(game: ColdWar, side: Side, by: str) -> list[str]:
    groups = game.groups[ENEMY[side]] + game.groups[side]
    return [group for group in groups if why_not_target(game, side, by, group) is None]


def activate(game: ColdWar, side: Side, by: str) -> Play:
    game.mobilized.append(by)
    faction = GROUPS[by].faction
    if faction == "media":
        yield from _investigate(game, side, by)
        return
    why_not = partial(why_not_target, game, side, by)
    group = yield Decision(game.seat(side), ChooseTarget(by), targets(game, side, by), why_not)
    {"military": destroy, "political": _move, "economic": _flip}[faction](game, side, by, group)


def destroy(game: ColdWar, side: Side, by: str, group: str) -> None:
    holder = side if group in game.groups[side] else ENEMY[side]
    game.discard(group)
    game.report(Destroyed(side, by, group, holder, game.totals()))


def _move(game: ColdWar, side: Side, by: str, group: str) -> None:
    receiver = ENEMY[side] if group in game.groups[side] else side
    game.groups[ENEMY[receiver]].remove(group)
    game.groups[receiver].append(group)
    game.report(Moved(side, by, group, receiver, game.totals(), game.is_over(receiver)))


def _flip(game: ColdWar, side: Side, by: str, group: str) -> None:
    readied = group in game.mobilized
    if readied:
        game.mobilized.remove(group)
    else:
        game.mobilized.append(group)
    game.report(Flipped(side, by, group, readied))


def _investigate(game: ColdWar, side: Side, by: str) -> Play:
    purpose = f"groups:{side}"
    game.report(Investigated(side, by))
    game.tell(side, Saw(game.group_deck.look(game.referee, purpose, side, 1)))
    use = yield Decision(
        game.seat(side),
        UseScoop(),
        [RECRUIT] * (not game.is_full(side)) + [DISCARD, PUT_BACK],
        lambda use: why_no_room(game, side) if use == RECRUIT else None,
    )
    if use == RECRUIT:
        recruit(game, side)
    elif use == DISCARD:
        game.discards.append(game.group_deck.draw(game.referee, purpose))
        game.report(Dropped(side, game.discards[-1]))
    else:
        game.report(PutBack(side))
