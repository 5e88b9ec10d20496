"""Phase IV: the Cease-fire, with its tie-break and civil disorder."""

from engine.cia_kgb.components import CIA, DEPUTY, ENEMY, GROUPS, KGB, SIDES
from engine.cia_kgb.events import offer_event
from engine.cia_kgb.fates import bury, claim, reveal_agent, terminate
from engine.cia_kgb.position import ColdWar
from engine.cia_kgb.reports import CeaseFire
from engine.decisions import Play


def verdict(game: ColdWar) -> CeaseFire:
    """How the struggle comes out, if it ends as it stands."""
    totals, limits = game.totals(), game.limits
    disorder = tuple(side for side in SIDES if game.is_over(side))
    if disorder:
        return CeaseFire(totals, disorder, ENEMY[disorder[0]] if len(disorder) == 1 else None)
    if totals[0] != totals[1]:
        return CeaseFire(totals, (), CIA if totals[0] > totals[1] else KGB)
    best = min(
        game.in_play(),
        key=lambda group: (limits.tie_break.index(GROUPS[group].faction), -GROUPS[group].influence),
        default=None,
    )
    return CeaseFire(totals, (), game.holder(best) if best else None, best)


def cease_fire(game: ColdWar) -> Play:
    game.cease_fire = result = verdict(game)
    game.report(result)
    for side in result.disorder:
        reveal_agent(game, side)
    for side in result.disorder:
        if game.agent_x[side] != DEPUTY:
            yield from offer_event(game, side, "cease_fire")
    enforce(game, result)
    game.stage = "debriefing"


def enforce(game: ColdWar, result: CeaseFire) -> None:
    for side in result.disorder:
        terminate(game, side)
    if result.token is None:
        bury(game)
    elif result.disorder:
        claim(game, result.token, "disorder")
