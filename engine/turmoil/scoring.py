"""What a region pays, and final scoring (10)."""

from dataclasses import replace
from typing import NoReturn

from engine.influence.board import Side
from engine.influence.reports import FinalScoringBegan
from engine.influence.scoring import holdings, standing
from engine.turmoil.components import AUTHORITARIAN, LIBERAL, SIDES
from engine.turmoil.position import Turmoil
from engine.turmoil.reports import RegionScored


def tally(game: Turmoil, region: str) -> RegionScored:
    """What a region would pay now."""
    held, beside = holdings(game, region), game.board.independents_beside[region]
    standings = [
        replace(standing(game, held, side), bordering=len(game.controlled(side, beside)))
        for side in SIDES
    ]
    return RegionScored(region, tuple(standings))


def liberal_gain(scored: RegionScored) -> int:
    return scored.vp(LIBERAL) - scored.vp(AUTHORITARIAN)


def wins_outright(scored: RegionScored) -> bool:
    """Whether this is the Liberal's Control of Germany (10.4.1)."""
    liberal = next(each for each in scored.standings if each.side == LIBERAL)
    return scored.region == "germany" and liberal.tier == "control"


def score_region(game: Turmoil, region: str, *, at_war: bool = False) -> None:
    scored = tally(game, region)
    game.report(scored)
    if wins_outright(scored) and not at_war:
        game.end(LIBERAL, "germany_control")
    game.score(LIBERAL, liberal_gain(scored), region)


def leader(game: Turmoil) -> Side | None:
    return next((side for side in SIDES if game.lead(side) > 0), None)


def final_scoring(game: Turmoil) -> NoReturn:
    game.stage = "final_scoring"
    game.report(FinalScoringBegan())
    for region in game.board.scoring_regions:
        score_region(game, region)
    game.end(leader(game), "final_scoring")
