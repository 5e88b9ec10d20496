"""Presence, domination and control of a region."""

from dataclasses import dataclass
from typing import Literal

from engine.facts import fact
from engine.influence.board import Side
from engine.influence.position import MapGame

Tier = Literal["none", "presence", "domination", "control"]


@fact
class Standing:
    """One side's share of a region's score."""

    side: Side
    tier: Tier
    tier_vp: int
    countries: int
    battlegrounds: int
    bordering: int  # controlled spaces that pay for what they touch, such as the enemy's home

    @property
    def vp(self) -> int:
        return self.tier_vp + self.battlegrounds + self.bordering


@dataclass(slots=True)
class Holdings:
    """Who holds what in a region. An effect may alter this before it is scored."""

    region: str
    controlled: dict[Side, list[str]]
    battlegrounds: set[str]


def holdings(game: MapGame, region: str) -> Holdings:
    countries = game.board.countries_in(region)
    return Holdings(
        region,
        {side: game.controlled(side, countries) for side in game.ENEMY},
        set(game.board.battlegrounds[region]),
    )


def standing(game: MapGame, held: Holdings, side: Side) -> Standing:
    enemy = game.ENEMY[side]
    own, theirs = held.controlled[side], held.controlled[enemy]
    battlegrounds = len(held.battlegrounds.intersection(own))
    more_countries = len(own) > len(theirs)
    more_battlegrounds = battlegrounds > len(held.battlegrounds.intersection(theirs))
    region = game.board.regions[held.region]

    tier: Tier
    if more_countries and battlegrounds == len(held.battlegrounds):
        tier, tier_vp = "control", region.control
    elif more_countries and more_battlegrounds and len(own) > battlegrounds:
        tier, tier_vp = "domination", region.domination
    elif own:
        tier, tier_vp = "presence", region.presence
    else:
        tier, tier_vp = "none", 0
    bordering = len(set(own).intersection(game.board.beside_home(enemy)))
    return Standing(side, tier, tier_vp, len(own), battlegrounds, bordering)
