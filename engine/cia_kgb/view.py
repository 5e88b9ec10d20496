"""What one side, or a spectator, may see of a position."""

from engine.cia_kgb.components import SIDES, Side
from engine.cia_kgb.factions import why_not_recruit
from engine.cia_kgb.odds import RecruitOdds, recruit_odds
from engine.cia_kgb.position import ColdWar, PastStruggle, Stage
from engine.contract import View
from engine.facts import fact, stored


@fact
class Camp:
    """One side of the table."""

    score: int
    objectives: tuple[str, ...]
    groups: tuple[str, ...]
    influence: int
    on_leave: tuple[str, ...]
    terminated: tuple[str, ...]
    agent_x: str | None  # if the viewer has seen it
    suspects: tuple[str, ...]  # who it may be, or can be, as a spectator reckons
    exposed: bool  # the opponent has seen it
    groups_seen: int  # how many cards of the group deck this side knows


@stored("cia_kgb.ColdWarView")
class ColdWarView(View):
    stage: Stage
    objective: str
    at_stake: bool
    balance: Side | None
    to_act: Side | None
    passes: int
    camps: dict[Side, Camp]
    mobilized: tuple[str, ...]
    groups_left: int
    top_discard: str | None  # the rest of the pile may not be searched
    objectives_left: int
    analyst: Side | None
    double_agent: Side | None
    last: PastStruggle | None

    # The rest is empty for a spectator.
    side: Side | None
    top_groups: tuple[str | None, ...]  # None where only the opponent has seen the card
    top_objectives: tuple[str | None, ...]
    next_recruit: RecruitOdds | None


def view(game: ColdWar, seat: int | None) -> ColdWarView:
    viewer, struggling = game.side_of(seat), game.stage == "struggle"
    may_recruit = viewer and struggling and why_not_recruit(game, viewer) is None
    return ColdWarView(
        seat=seat,
        turn=game.turn,
        sides=game.sides,
        stage=game.stage,
        objective=game.objective,
        at_stake=game.at_stake,
        balance=game.balance,
        to_act=game.to_act if struggling else None,
        passes=game.passes if struggling else 0,
        camps={side: _camp(game, side, viewer) for side in SIDES},
        mobilized=tuple(game.mobilized),
        groups_left=len(game.group_deck),
        top_discard=game.discards[-1] if game.discards else None,
        objectives_left=len(game.objective_deck),
        analyst=game.analyst,
        double_agent=game.double_agent,
        last=game.last,
        side=viewer,
        top_groups=game.group_deck.known_top(viewer) if viewer else (),
        top_objectives=game.objective_deck.known_top(viewer) if viewer else (),
        next_recruit=recruit_odds(game, viewer, viewer) if viewer and may_recruit else None,
    )


def _camp(game: ColdWar, side: Side, viewer: Side | None) -> Camp:
    return Camp(
        score=game.score(side),
        objectives=tuple(game.claimed[side]),
        groups=tuple(game.groups[side]),
        influence=game.influence(side),
        on_leave=tuple(game.on_leave[side]),
        terminated=tuple(game.terminated[side]),
        agent_x=game.agent_x.get(side) if game.knows_agent(viewer, side) else None,
        suspects=tuple(game.possible_agents(None, side)),
        exposed=side in game.exposed,
        groups_seen=sum(side in sides for sides in game.group_deck.seen_by),
    )
