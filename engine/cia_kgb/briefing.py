"""Seating the players, and phase I: the Briefing."""

from engine.cia_kgb.components import CIA, ENEMY, GROUPS, KGB, SIDES, Side
from engine.cia_kgb.deck import Deck
from engine.cia_kgb.intelligence import look_ahead
from engine.cia_kgb.position import ColdWar
from engine.cia_kgb.reports import Briefed, SidesSettled
from engine.options import SIDE


def settle_sides(game: ColdWar) -> None:
    asked = game.options[SIDE]
    first = _by_lot(game, "sides") if asked == "random" else CIA if asked == CIA else KGB
    game.sides = (first, ENEMY[first])
    game.report(SidesSettled(game.sides))
    game.stage = "briefing"


def briefing(game: ColdWar) -> None:
    game.objective, game.at_stake = game.objective_deck.draw(game.referee, "objective"), True
    game.balance = _balance_holder(game)
    game.report(Briefed(game.turn, game.objective, game.balance))

    game.group_deck = Deck(sorted(GROUPS))
    game.groups = {side: [] for side in SIDES}
    game.discards, game.mobilized, game.cease_fire = [], [], None
    if game.analyst:
        look_ahead(game, game.analyst, "groups")
    game.stage = "planning"


def _balance_holder(game: ColdWar) -> Side:
    if game.balance is None:
        return _by_lot(game, "balance")
    if game.score(CIA) != game.score(KGB):
        return min(SIDES, key=game.score)
    winner = game.cease_fire.token if game.cease_fire else None
    return ENEMY[winner] if winner else game.balance


def _by_lot(game: ColdWar, purpose: str) -> Side:
    return CIA if game.referee.pick(purpose, SIDES) == CIA else KGB
