"""Scoring cards and final scoring."""

from engine.opponents.model.box import Box
from engine.opponents.model.compiling import kernel
from engine.opponents.model.names import CARD, DISCARDS, NOBODY, SPACE, US, USSR
from engine.opponents.model.state import State, controller, end, score, victor

OUTRIGHT = 99  # the score of a side that wins the game by it
NOTHING, PRESENCE, DOMINATION, CONTROL = range(4)

FORMOSAN, SHUTTLE = CARD["formosan_resolution"], CARD["shuttle_diplomacy"]
ASIA_SCORING, MIDDLE_EAST_SCORING = CARD["asia_scoring"], CARD["middle_east_scoring"]
TAIWAN, JAPAN, SEA_LANES = SPACE["taiwan"], SPACE["japan"], SPACE["sea_lanes"]
ETHIOPIA, SOMALIA = SPACE["ethiopia"], SPACE["somalia"]


@kernel
def _tier(countries: int, keys: int, enemy_countries: int, enemy_keys: int, all_keys: int) -> int:
    if countries > enemy_countries and keys == all_keys:
        return CONTROL
    if countries > enemy_countries and keys > enemy_keys and countries > keys:
        return DOMINATION
    return PRESENCE if countries else NOTHING


@kernel
def _shuttles(box: Box, game: State, region: int) -> bool:
    card = box.scoring_card[region]
    return game.effects[SHUTTLE] == US and (card == ASIA_SCORING or card == MIDDLE_EAST_SCORING)  # noqa: SIM109


@kernel
def _countries(game: State, side: int, region: int, taker: int) -> int:
    return game.countries[side, region] + (side == taker) * game.near_countries[side, region]


@kernel
def _keys(game: State, side: int, region: int, taker: int) -> int:
    taken = (side == taker) * game.near_battlegrounds[side, region]
    return game.battlegrounds[side, region] + taken


@kernel
def region_score(box: Box, game: State, region: int, final: bool, taker: int) -> int:
    """Return what a region would pay the US, net, or ±OUTRIGHT.

    The `taker`, unless it is NOBODY, first gets the countries that it nearly controls.
    """
    us, us_keys = _countries(game, US, region, taker), _keys(game, US, region, taker)
    ussr, ussr_keys = _countries(game, USSR, region, taker), _keys(game, USSR, region, taker)
    if box.subregion[region]:
        return us + us_keys - ussr - ussr_keys
    keys, ussr_bordering = box.battlegrounds[region], game.bordering[USSR, region]
    in_asia = box.scoring_card[region] == ASIA_SCORING
    if in_asia and game.effects[FORMOSAN] == US and controller(game, TAIWAN) == US:
        keys, us_keys = keys + 1, us_keys + 1
    if ussr_keys and not final and _shuttles(box, game, region):
        ussr, ussr_keys = ussr - 1, ussr_keys - 1
        ussr_bordering -= in_asia and controller(game, JAPAN) == USSR
    us_tier = _tier(us, us_keys, ussr, ussr_keys, keys)
    ussr_tier = _tier(ussr, ussr_keys, us, us_keys, keys)
    if box.control_wins[region] and max(us_tier, ussr_tier) == CONTROL:
        return OUTRIGHT if us_tier == CONTROL else -OUTRIGHT
    us_vp = box.tiers[region, us_tier] + us_keys + game.bordering[US, region]
    ussr_vp = box.tiers[region, ussr_tier] + ussr_keys + ussr_bordering
    if final or not box.on_map.has[SEA_LANES]:
        return us_vp - ussr_vp
    holder = controller(game, ETHIOPIA)
    if box.regions_of[ETHIOPIA, 0] == region and holder == controller(game, SOMALIA):
        if holder == US and us > ussr:
            return OUTRIGHT
        if holder == USSR and ussr > us:
            return -OUTRIGHT
    return us_vp - ussr_vp + _sea_lanes(game, us_vp, ussr_vp)


@kernel
def _sea_lanes(game: State, us_prize: int, ussr_prize: int) -> int:
    """What they pay the US, given each side's prize for control."""
    holder = controller(game, SEA_LANES)
    if holder != NOBODY:
        return us_prize if holder == US else -ussr_prize
    return max(-1, min(1, game.influence[US, SEA_LANES] - game.influence[USSR, SEA_LANES]))


@kernel
def score_region(box: Box, game: State, region: int) -> None:
    """Play a region's scoring card."""
    score(box, game, US, region_score(box, game, region, False, NOBODY))
    if _shuttles(box, game, region):
        game.effects[SHUTTLE], game.piles[SHUTTLE] = NOBODY, DISCARDS


@kernel
def final_scoring(box: Box, game: State) -> None:
    """Score every region, and end the game."""
    for region in range(box.regions):
        vp = 0 if box.subregion[region] else region_score(box, game, region, True, NOBODY)
        if abs(vp) == OUTRIGHT:
            end(game, US if vp > 0 else USSR)
        game.vp += vp
    game.vp += _sea_lanes(game, 2, 2) + (game.china == US) - (game.china == USSR)
    end(game, victor(game, game.vp))
