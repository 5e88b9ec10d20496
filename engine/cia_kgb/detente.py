"""Phase VI: Détente, and the end of the game."""

from engine.cia_kgb.components import CIA, DEPUTY, ENEMY, KGB, SIDES, VP_TO_WIN, Side
from engine.cia_kgb.events import offer_event
from engine.cia_kgb.position import ColdWar
from engine.decisions import Play
from engine.referee import GameOver


def leader(game: ColdWar) -> Side | None:
    return None if game.score(CIA) == game.score(KGB) else max(SIDES, key=game.score)


def victor(game: ColdWar) -> Side | None:
    ahead = leader(game)
    return ahead if ahead and game.score(ahead) >= VP_TO_WIN else None


def detente(game: ColdWar) -> Play:
    for side, agent in game.agent_x.items():
        if agent != DEPUTY and agent in game.headquarters(side):
            game.on_leave[side].append(agent)
    game.agent_x, game.exposed, game.revealed = {}, (), ()
    game.suspects = {side: [] for side in SIDES}

    if winner := victor(game):
        raise GameOver(game.seat(winner), "victory_points")
    if not game.objective_deck:
        ahead = leader(game)  # there is one only if a moderator has lowered the scores
        raise GameOver(game.seat(ahead) if ahead else None, "no_objectives")

    assert game.balance is not None
    for side in (game.balance, ENEMY[game.balance]):
        while (yield from offer_event(game, side, "detente")):
            pass
    game.stage, game.turn = "briefing", game.turn + 1
