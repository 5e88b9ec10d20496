"""Scoring cards, final scoring and victory on points (10)."""

from typing import NoReturn

from engine.influence.board import Side
from engine.influence.reports import FinalScoringBegan
from engine.influence.scoring import Standing, holdings, standing
from engine.twilight.components import SIDES, US, USSR
from engine.twilight.position import Twilight
from engine.twilight.reports import Bonus, RegionScored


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
    standings = tuple(standing(game, held, side) for side in SIDES)
    if final:
        return RegionScored(region, standings)
    bonuses, won_by = [], None
    for effect in game.effects:
        won_by = won_by or effect.wins_by_scoring_card(game, held)
        for each in standings:
            if vp := effect.scoring_bonus(game, each):
                bonuses.append(Bonus(each.side, vp, effect.card))
    return RegionScored(region, standings, tuple(bonuses), won_by)


def final_bonuses(game: Twilight) -> list[Bonus]:
    """What final scoring would pay after the regions."""
    bonuses = [
        Bonus(side, vp, effect.card)
        for effect in game.effects
        for side in SIDES
        if (vp := effect.final_points(game, side))
    ]
    return bonuses + ([Bonus(game.china, 1, game.components.china_card)] if game.china else [])


def outright_winner(game: Twilight, scored: RegionScored) -> Side | None:
    if not game.board.regions[scored.region].control_wins:
        return scored.won_by
    return next((each.side for each in scored.standings if each.tier == "control"), None)


def _score(game: Twilight, region: str, *, final: bool) -> None:
    scored = tally(game, region, final=final)
    game.report(scored)
    if winner := outright_winner(game, scored):
        game.end(winner, f"{region}_control")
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
    for bonus in final_bonuses(game):
        game.score(bonus.side, bonus.vp, bonus.source)
    game.end(victor(game), "final_scoring")


def victor(game: Twilight, stopped_by: Side | None = None) -> Side | None:
    """Who wins on points, at the end or when a side stops the game early. None is a draw."""
    for effect in game.effects:
        if side := effect.victor(game, stopped_by):
            return side
    return next((side for side in SIDES if game.lead(side) > 0), None)
