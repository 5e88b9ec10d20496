"""Scoring cards, final scoring and victory on points (10)."""

from typing import NoReturn

from engine.influence.board import Side
from engine.influence.scoring import Standing, holdings, standing
from engine.twilight.components import SIDES, US, USSR
from engine.twilight.position import Twilight
from engine.twilight.reports import FinalScoringBegan, RegionScored


def tally(game: Twilight, region: str, *, final: bool = False) -> RegionScored:
    """What a region would pay now."""
    held = holdings(game, region)
    if game.board.regions[region].within:
        # A sub-region has no tiers: a point for each country, and one more for a battleground.
        shares = [
            Standing(side, "none", len(own), len(own), len(held.battlegrounds.intersection(own)), 0)
            for side, own in held.controlled.items()
        ]
        return RegionScored(region, tuple(shares))
    for effect in game.effects:
        effect.adjust_holdings(game, held, final)
    return RegionScored(region, tuple(standing(game, held, side) for side in SIDES))


def outright_winner(game: Twilight, scored: RegionScored) -> Side | None:
    if not game.board.regions[scored.region].control_wins:
        return None
    return next((each.side for each in scored.standings if each.tier == "control"), None)


def _score(game: Twilight, region: str, *, final: bool) -> None:
    scored = tally(game, region, final=final)
    game.report(scored)
    if winner := outright_winner(game, scored):
        game.end(winner, "europe_control")
    game.score(US, scored.vp(US) - scored.vp(USSR), region)


def play_scoring_card(game: Twilight, region: str) -> None:
    _score(game, region, final=False)
    for effect in game.effects:
        effect.after_scoring_card(game, region)


def final_scoring(game: Twilight) -> NoReturn:
    game.stage = "final_scoring"
    game.report(FinalScoringBegan())
    for region in game.board.scoring_regions:
        _score(game, region, final=True)
    if game.china:
        game.score(game.china, 1, game.components.china_card)
    game.end(victor(game), "final_scoring")


def victor(game: Twilight, stopped_by: Side | None = None) -> Side | None:
    """Who wins on points, at the end or when a side stops the game early. None is a draw."""
    for effect in game.effects:
        if side := effect.victor(game, stopped_by):
            return side
    return next((side for side in SIDES if game.lead(side) > 0), None)
