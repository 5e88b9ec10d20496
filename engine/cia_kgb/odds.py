"""The chance of going over stability, and what an option leads to."""

from engine.cia_kgb.cease_fire import verdict
from engine.cia_kgb.components import GROUPS, Side
from engine.cia_kgb.events import LIVE_BENEFIT
from engine.cia_kgb.position import ColdWar
from engine.cia_kgb.questions import RECRUIT, Act, UseScoop
from engine.cia_kgb.reports import CeaseFire
from engine.cia_kgb.struggle import pass_is_final
from engine.decisions import PASS, Decision
from engine.facts import Fact, Odds, fact


@fact
class RecruitOdds(Odds):
    """Of the groups that the side's next recruit may be, `wins` leave it within stability."""

    side: Side

    @property
    def over(self) -> int:
        return self.cases - self.wins


@fact
class IfItEnds(Fact):
    """The Cease-fire that the table gives as it stands."""

    result: CeaseFire
    at_once: bool  # otherwise the opponent has to pass as well


def _odds(game: ColdWar, side: Side, groups: list[str]) -> RecruitOdds:
    room = game.limits.stability - game.influence(side)
    return RecruitOdds(sum(GROUPS[group].influence <= room for group in groups), len(groups), side)


def recruit_odds(game: ColdWar, side: Side, viewer: Side | None) -> RecruitOdds:
    return _odds(game, side, game.group_deck.possible_top(viewer))


def outlook(game: ColdWar, decision: Decision, option: str) -> list[Fact]:
    if not isinstance(decision.question, Act | UseScoop):
        return []
    side = game.sides[decision.seat]
    if option == RECRUIT:
        return [recruit_odds(game, side, side)]
    if option == LIVE_BENEFIT:
        return [_odds(game, side, game.discards[-1:])]
    return [IfItEnds(verdict(game), pass_is_final(game, side))] if option == PASS else []
