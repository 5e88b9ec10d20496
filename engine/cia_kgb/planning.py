"""Phase II: Planning.

The balance holder says who starts the struggle along with their Agent X, and it stays secret until
both agents are chosen. They would learn nothing by waiting, and the game is one move shorter.
"""

from functools import partial

from engine.cia_kgb.components import DEPUTY, ENEMY, SIDES, Side
from engine.cia_kgb.intelligence import arrange, expose_agent
from engine.cia_kgb.position import ColdWar
from engine.cia_kgb.questions import FIRST, LOOK, SECOND, ChooseAgent, ChooseOrder, UseDoubleAgent
from engine.cia_kgb.reasons import AgentGone, AgentOnLeave, NeverOnLeave
from engine.cia_kgb.reports import (
    AgentNamed,
    AgentSent,
    AgentSidelined,
    LookDemanded,
    StruggleBegan,
)
from engine.decisions import Decision, Flow, Play, Together
from engine.facts import Reason


def planning(game: ColdWar) -> Play:
    if game.analyst:  # the end of the Briefing, here so that one move goes on to Agent X
        yield from arrange(game, game.analyst, "groups")
        game.analyst = None
    watcher = game.double_agent
    looks = watcher is not None and (yield from _use_double_agent(game, watcher))
    game.double_agent = None

    game.suspects = {side: game.headquarters(side) for side in SIDES}
    if watcher and looks:
        yield from _plan(game, ENEMY[watcher], watched=True)
        expose_agent(game, ENEMY[watcher])
        yield from _plan(game, watcher)
    else:
        yield Together([_plan(game, side) for side in SIDES])

    game.referee.reveal()  # who starts
    assert game.to_act is not None
    game.on_leave = {side: [] for side in SIDES}
    game.report(StruggleBegan(game.to_act))
    game.stage, game.passes = "struggle", 0


def _use_double_agent(game: ColdWar, side: Side) -> Flow[bool]:
    """True if the side will see the enemy's Agent X before choosing its own."""
    enemy = ENEMY[side]
    targets = [agent for agent in game.headquarters(enemy) if agent != DEPUTY]
    answer = yield Decision(
        game.seat(side),
        UseDoubleAgent(),
        [LOOK, *targets],
        lambda agent: NeverOnLeave() if agent == DEPUTY else _why_away(game, enemy, agent),
    )
    if answer == LOOK:
        game.report(LookDemanded(side))
        return True
    game.on_leave[enemy].append(answer)
    game.report(AgentSidelined(enemy, answer))
    return False


def _plan(game: ColdWar, side: Side, *, watched: bool = False) -> Play:
    seat, why_not = game.seat(side), partial(_why_away, game, side)
    game.agent_x[side] = yield Decision(seat, ChooseAgent(watched), game.suspects[side], why_not)
    game.tell(side, AgentNamed(game.agent_x[side]))
    if side == game.balance:
        order = yield Decision(seat, ChooseOrder(), (FIRST, SECOND))
        game.to_act = side if order == FIRST else ENEMY[side]
    game.report(AgentSent(side))


def _why_away(game: ColdWar, side: Side, agent: str) -> Reason | None:
    if agent in game.on_leave[side]:
        return AgentOnLeave(agent)
    return AgentGone(agent) if agent in game.terminated[side] else None
