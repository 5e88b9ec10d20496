"""Events that pay victory points or move a track. The scoring cards are the original game's."""

from engine.decisions import Play
from engine.influence.board import Side
from engine.twilight import space_race
from engine.twilight.components import MAX_DEFCON, US, USSR
from engine.twilight.effects import effect
from engine.twilight.events.common import TurnEffect, choose_defcon
from engine.twilight.events.wars import declare_war
from engine.twilight.position import Twilight
from engine.twilight.registry import event, neutral_event, us_event

APOLLO_SOYUZ = "apollo_soyuz_test_project"
ARAB_STATES = ("egypt", "oman", "saudi_arabia", "south_yemen", "sudan", "yemen")


@us_event("ogaden_war")
def ogaden_war(game: Twilight, side: Side) -> Play:
    return declare_war("ogaden_war", game, side)


@us_event("daniel_arap_moi")
def daniel_arap_moi(game: Twilight, side: Side) -> Play:
    if game.controls(side, "kenya"):
        game.score(side, 1, "daniel_arap_moi")
        steps = game.defcon - 1, min(MAX_DEFCON, game.defcon + 1)
        yield from choose_defcon(game, side, "daniel_arap_moi", steps)
    else:
        game.add(side, "kenya", 2)


@event("detente")
def detente(game: Twilight) -> None:
    game.add_military_ops(USSR, 2)
    game.add_military_ops(US, -2)
    if game.china == US:
        game.pass_china(USSR, face_up=True)  # 9.4


@neutral_event("arab_league", when=lambda game, side: len(game.controlled(side, ARAB_STATES)) >= 3)
def arab_league(game: Twilight, side: Side) -> None:
    game.score(side, 3, "arab_league")


@neutral_event(APOLLO_SOYUZ)
def apollo_soyuz_test_project(game: Twilight, side: Side) -> None:
    space_race.advance(game, side)


@neutral_event("indian_ocean_zone_of_peace")
def indian_ocean_zone_of_peace(game: Twilight, side: Side) -> None:
    card = "indian_ocean_zone_of_peace"
    if vp := game.card(card).settings["vp"]:
        game.score(side, vp, card)
    game.begin(card, side)


@effect("indian_ocean_zone_of_peace")
class ZoneOfPeace(TurnEffect):
    def escalates_coups(self) -> bool:
        return True
