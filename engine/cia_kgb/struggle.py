"""Phase III: the Influence Struggle, one action at a time."""

from functools import partial

from engine.cia_kgb.components import ENEMY, GROUPS, OBJECTIVES, Side
from engine.cia_kgb.events import LIVE_BENEFIT, usable_events, use_event, why_not_event
from engine.cia_kgb.factions import activate, recruit, why_not_activate, why_not_recruit
from engine.cia_kgb.position import ColdWar
from engine.cia_kgb.questions import RECRUIT, Act
from engine.cia_kgb.reasons import MustRecruit
from engine.cia_kgb.reports import Passed
from engine.decisions import PASS, Decision, Play
from engine.facts import Reason


def action(game: ColdWar) -> Play:
    side = game.to_act
    assert side is not None
    question, why_not = Act(pass_is_final(game, side)), partial(_why_not, game, side)
    choice = yield Decision(game.seat(side), question, actions(game, side), why_not)
    if choice == RECRUIT:
        recruit(game, side)
    elif choice == PASS:
        game.report(Passed(side))
    elif choice in GROUPS:
        yield from activate(game, side, choice)
    else:
        yield from use_event(game, side, choice)
        if not OBJECTIVES[choice].replaces_action:
            return
    game.passes = game.passes + 1 if choice == PASS else 0
    game.to_act = ENEMY[side]
    if game.passes == 2:
        game.stage, game.to_act = "cease_fire", None


def pass_is_final(game: ColdWar, side: Side) -> bool:
    """The opponent has just passed, or could do nothing else."""
    if game.passes:
        return True
    enemy = ENEMY[side]
    return why_not_recruit(game, enemy) is not None and actions(game, enemy) == [PASS]


def must_recruit(game: ColdWar, side: Side) -> bool:
    return not game.groups[side] and bool(game.group_deck)


def actions(game: ColdWar, side: Side) -> list[str]:
    candidates = [RECRUIT, PASS, *game.groups[side], *usable_events(game, side, "struggle")]
    return [each for each in candidates if _why_not(game, side, each) is None]


def _why_not(game: ColdWar, side: Side, choice: str) -> Reason | None:
    if choice == RECRUIT:
        return why_not_recruit(game, side)
    if choice in GROUPS:
        return why_not_activate(game, side, choice)
    if reason := why_not_event(game, side, "struggle", choice):
        return reason
    takes_turn = choice == PASS or (choice in OBJECTIVES and OBJECTIVES[choice].replaces_action)
    if takes_turn and choice != LIVE_BENEFIT and must_recruit(game, side):
        return MustRecruit()
    return None
