"""What experts work out for themselves: the score, the cards and the odds."""

from engine.cia_kgb.cease_fire import verdict
from engine.cia_kgb.components import ENEMY, SIDES, Side
from engine.cia_kgb.factions import why_not_recruit
from engine.cia_kgb.odds import IfItEnds, recruit_odds
from engine.cia_kgb.position import ColdWar
from engine.cia_kgb.reasons import NoStruggle
from engine.contract import Aid
from engine.facts import Fact, fact


@fact
class Standing(Fact):
    side: Side
    score: int
    objectives: tuple[str, ...]
    at_stake: str | None


@fact
class GroupCount(Fact):
    top: tuple[str | None, ...]  # None where only somebody else has seen the card
    unplaced: tuple[str, ...]


@fact
class ObjectiveCount(Fact):
    top: tuple[str | None, ...]
    unplaced: tuple[str, ...]
    buried: tuple[str, ...]  # the last is the bottom card
    spent: tuple[str, ...]


@fact
class Suspects(Fact):
    side: Side
    agents: tuple[str, ...]


def score(game: ColdWar, seat: int | None, subject: str | None) -> list[Fact]:
    stake = game.objective if game.at_stake else None
    answer: list[Fact] = [
        Standing(side, game.score(side), tuple(game.claimed[side]), stake) for side in SIDES
    ]
    if game.stage == "struggle" and game.in_play():
        answer.append(IfItEnds(verdict(game), at_once=False))
    return answer


def cards(game: ColdWar, seat: int | None, subject: str | None) -> list[Fact]:
    viewer, groups, objectives = game.side_of(seat), game.group_deck, game.objective_deck
    return [
        GroupCount(groups.known_top(viewer), tuple(groups.unplaced(viewer))),
        ObjectiveCount(
            objectives.known_top(viewer),
            tuple(objectives.unplaced(viewer)),
            tuple(objectives.buried),
            tuple(game.spent),
        ),
        *(
            Suspects(side, tuple(game.possible_agents(viewer, side)))
            for side in SIDES
            if side != viewer
        ),
    ]


def chances(game: ColdWar, seat: int | None, subject: str | None) -> list[Fact]:
    if game.stage != "struggle":
        return [NoStruggle()]
    viewer = game.side_of(seat)
    sides = (viewer, ENEMY[viewer]) if viewer else SIDES
    answer = [why_not_recruit(game, side) or recruit_odds(game, side, viewer) for side in sides]
    return list(dict.fromkeys(answer))


AIDS = {
    "score": Aid(score),
    "cards": Aid(cards, private=True),
    "odds": Aid(chances, private=True),
}
