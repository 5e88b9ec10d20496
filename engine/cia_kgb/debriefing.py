"""Phase V: the Debriefing, where the agents carry out their agendas."""

from collections.abc import Callable

from engine.cia_kgb.components import AGENTS, ENEMY, SIDES, Side
from engine.cia_kgb.fates import bury, claim, reveal_agent, terminate
from engine.cia_kgb.position import ColdWar, PastStruggle
from engine.cia_kgb.reports import AgendaPending, CeaseFire, Claimed


def debriefing(game: ColdWar) -> None:
    result = game.cease_fire
    assert result is not None
    for side in SIDES:
        reveal_agent(game, side)
    if result.token:
        for side in sorted(SIDES, key=lambda side: AGENTS[game.agent_x[side]].initiative):
            if _acts(game, side, result):
                _AGENDAS[game.agent_x[side]](game, side, result)
        claim(game, result.token, "token")
    game.last = PastStruggle(
        game.objective,
        tuple(tuple(game.groups[side]) for side in SIDES),
        tuple(game.agent_x[side] for side in SIDES),
        result,
        next((side for side in SIDES if game.objective in game.claimed[side]), None),
    )
    game.stage = "detente"


def _acts(game: ColdWar, side: Side, result: CeaseFire) -> bool:
    if side in result.disorder:
        return False
    agent = AGENTS[game.agent_x[side]]
    twins = game.agent_x[side] == game.agent_x[ENEMY[side]] and not result.disorder
    when = agent.against_twin if twins and agent.against_twin else agent.acts
    return when in ("always", "with_token" if side == result.token else "without_token")


def _master_spy(game: ColdWar, side: Side, result: CeaseFire) -> None:
    claim(game, ENEMY[side] if side == result.token else side, "master_spy")


def _double_agent(game: ColdWar, side: Side, result: CeaseFire) -> None:
    game.double_agent = side
    game.report(AgendaPending(side, "double_agent"))


def _analyst(game: ColdWar, side: Side, result: CeaseFire) -> None:
    game.analyst = side
    game.report(AgendaPending(side, "analyst"))


def _assassin(game: ColdWar, side: Side, result: CeaseFire) -> None:
    if not result.disorder:  # which has settled the fate of both the agent and the objective
        terminate(game, ENEMY[side])
        bury(game)


def _director(game: ColdWar, side: Side, result: CeaseFire) -> None:
    if game.objective_deck:
        extra = game.objective_deck.draw_bottom(game.referee, f"director:{side}")
        game.claimed[side].append(extra)
        game.report(Claimed(side, extra, "director", game.scores()))


_AGENDAS: dict[str, Callable[[ColdWar, Side, CeaseFire], None]] = {
    "master_spy": _master_spy,
    "double_agent": _double_agent,
    "analyst": _analyst,
    "assassin": _assassin,
    "director": _director,
}
