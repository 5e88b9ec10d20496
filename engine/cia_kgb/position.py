"""The whole truth of a match."""

from dataclasses import dataclass, field
from random import Random
from typing import Literal

from engine.cia_kgb.components import (
    AGENTS,
    ENEMY,
    GROUPS,
    OBJECTIVES,
    SIDES,
    Objective,
    Side,
)
from engine.cia_kgb.deck import Deck
from engine.cia_kgb.reports import CeaseFire
from engine.contract import Position
from engine.facts import Report, fact

Stage = Literal["sides", "briefing", "planning", "struggle", "cease_fire", "debriefing", "detente"]
Piles = dict[Side, list[str]]


def _piles() -> Piles:
    return {side: [] for side in SIDES}


def _copied(piles: Piles) -> Piles:
    return {side: cards.copy() for side, cards in piles.items()}


@fact
class PastStruggle:
    """How the last turn came out. It is all public."""

    objective: str
    groups: tuple[tuple[str, ...], ...]  # in the order of SIDES, as are the agents
    agents: tuple[str, ...]
    cease_fire: CeaseFire
    claimant: Side | None


@dataclass(slots=True)
class ColdWar(Position):
    options: dict[str, str]
    sides: tuple[Side, ...] = ()  # by seat
    stage: Stage = "sides"
    turn: int = 1
    balance: Side | None = None
    last: PastStruggle | None = None

    objective_deck: Deck = field(default_factory=lambda: Deck(sorted(OBJECTIVES)))
    objective: str = ""  # this turn's, wherever it has gone since
    at_stake: bool = False  # it has been neither claimed nor buried
    claimed: Piles = field(default_factory=_piles)
    spent: list[str] = field(default_factory=list)  # events used for their power
    corrections: dict[Side, int] = field(default_factory=dict)  # a moderator's, to the scores

    group_deck: Deck = field(default_factory=lambda: Deck(sorted(GROUPS)))
    discards: list[str] = field(default_factory=list)  # the last is on top
    groups: Piles = field(default_factory=_piles)
    mobilized: list[str] = field(default_factory=list)
    to_act: Side | None = None  # the balance holder's secret until Planning ends
    passes: int = 0  # in a row
    cease_fire: CeaseFire | None = None

    agent_x: dict[Side, str] = field(default_factory=dict)
    suspects: Piles = field(default_factory=_piles)  # those from whom Agent X was picked
    exposed: tuple[Side, ...] = ()  # whose Agent X the opponent has seen
    revealed: tuple[Side, ...] = ()  # whose Agent X everybody has seen
    on_leave: Piles = field(default_factory=_piles)
    terminated: Piles = field(default_factory=_piles)
    # The sides whose agenda is still to come.
    analyst: Side | None = None
    double_agent: Side | None = None

    def copy(self) -> "ColdWar":
        return ColdWar(
            self.options,
            self.sides,
            self.stage,
            self.turn,
            self.balance,
            self.last,
            self.objective_deck.copy(),
            self.objective,
            self.at_stake,
            _copied(self.claimed),
            self.spent.copy(),
            self.corrections.copy(),
            self.group_deck.copy(),
            self.discards.copy(),
            _copied(self.groups),
            self.mobilized.copy(),
            self.to_act,
            self.passes,
            self.cease_fire,
            self.agent_x.copy(),
            _copied(self.suspects),
            self.exposed,
            self.revealed,
            _copied(self.on_leave),
            _copied(self.terminated),
            self.analyst,
            self.double_agent,
        )

    # Seats and reports

    def seat(self, side: Side) -> int:
        return self.sides.index(side)

    def side_of(self, seat: int | None) -> Side | None:
        return self.sides[seat] if seat is not None and self.sides else None

    def report(self, report: Report) -> None:
        self.referee.report(report)

    def tell(self, side: Side, report: Report) -> None:
        self.referee.report(report, (self.seat(side),))

    # Objectives

    @property
    def limits(self) -> Objective:
        return OBJECTIVES[self.objective]

    def score(self, side: Side) -> int:
        held = sum(OBJECTIVES[card].vp for card in self.claimed[side])
        return held + self.corrections.get(side, 0)

    def scores(self) -> tuple[int, ...]:
        return tuple(map(self.score, SIDES))

    # Groups

    def influence(self, side: Side) -> int:
        return sum(GROUPS[group].influence for group in self.groups[side])

    def totals(self) -> tuple[int, ...]:
        return tuple(map(self.influence, SIDES))

    def is_over(self, side: Side) -> bool:
        return self.influence(side) > self.limits.stability

    def is_full(self, side: Side) -> bool:
        return len(self.groups[side]) >= self.limits.population

    def in_play(self) -> list[str]:
        return [group for side in SIDES for group in self.groups[side]]

    def holder(self, group: str) -> Side | None:
        return next((side for side in SIDES if group in self.groups[side]), None)

    def discard(self, group: str) -> None:
        for groups in (*self.groups.values(), self.mobilized):
            if group in groups:
                groups.remove(group)
        self.discards.append(group)

    # Agents

    def headquarters(self, side: Side) -> list[str]:
        """As everybody sees it: a hidden Agent X is among them."""
        away = self.on_leave[side] + self.terminated[side]
        return [agent for agent in AGENTS if agent not in away]

    def knows_agent(self, viewer: Side | None, side: Side) -> bool:
        if viewer == side or side in self.revealed:
            return True
        return viewer == ENEMY[side] and side in self.exposed

    def possible_agents(self, viewer: Side | None, side: Side) -> list[str]:
        """Who the side's Agent X may be, for all that the viewer knows."""
        if side in self.agent_x and self.knows_agent(viewer, side):
            return [self.agent_x[side]]
        return self.suspects[side] or self.headquarters(side)


def redeal(game: ColdWar, seat: int | None, rng: Random) -> None:
    viewer = game.side_of(seat)
    game.objective_deck.redeal(viewer, rng)
    game.group_deck.redeal(viewer, rng)
    for side in SIDES:
        if side in game.agent_x:
            game.agent_x[side] = rng.choice(game.possible_agents(viewer, side))
    if game.stage == "planning" and game.to_act and viewer != game.balance:
        game.to_act = rng.choice(SIDES)
