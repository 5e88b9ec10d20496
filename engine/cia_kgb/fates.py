"""What the end of a struggle can do to the objective and to an Agent X."""

from typing import Literal

from engine.cia_kgb.components import DEPUTY, Side
from engine.cia_kgb.position import ColdWar
from engine.cia_kgb.reports import AgentRevealed, AgentSpared, AgentTerminated, Buried, Claimed


def claim(game: ColdWar, side: Side, how: Literal["token", "disorder", "master_spy"]) -> None:
    if game.at_stake:
        game.at_stake = False
        game.claimed[side].append(game.objective)
        game.report(Claimed(side, game.objective, how, game.scores()))


def bury(game: ColdWar) -> None:
    if game.at_stake:
        game.at_stake = False
        game.objective_deck.buried.append(game.objective)
        game.report(Buried(game.objective))


def reveal_agent(game: ColdWar, side: Side) -> None:
    if side not in game.revealed:
        game.referee.reveal()
        game.revealed += (side,)
        game.report(AgentRevealed(side, game.agent_x[side]))


def terminate(game: ColdWar, side: Side) -> None:
    agent = game.agent_x[side]
    if agent == DEPUTY:
        game.report(AgentSpared(side, agent))
    elif agent in game.headquarters(side):  # neither gone already nor safe on leave
        game.terminated[side].append(agent)
        game.report(AgentTerminated(side, agent))
