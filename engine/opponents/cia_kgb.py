"""The judge of CIA vs KGB. Its figures are in victory points.

The rules say what each way of ending the struggle would bring against each enemy agent. The judge
adds only a guess at how likely those endings are. In a search it also guesses at the enemy's agent.
"""

from collections.abc import Iterator
from functools import partial
from math import exp
from statistics import fmean

from engine.cia_kgb.cease_fire import enforce, verdict
from engine.cia_kgb.components import ENEMY, GROUPS, Side
from engine.cia_kgb.debriefing import debriefing
from engine.cia_kgb.detente import victor
from engine.cia_kgb.odds import recruit_odds
from engine.cia_kgb.position import ColdWar
from engine.cia_kgb.questions import (
    LOOK,
    RECRUIT,
    SECOND,
    Act,
    Arrange,
    ChooseAgent,
    ChooseOrder,
    UseDoubleAgent,
)
from engine.cia_kgb.reports import CeaseFire
from engine.contract import Game
from engine.decisions import PASS, Decision
from engine.facts import Danger
from engine.match import Trial
from engine.opponents.judge import Hunch, Judge, Sampler, best_first
from engine.opponents.luck import Luck
from engine.opponents.motives import Aim, Term
from engine.opponents.playout import Line, Playout
from engine.opponents.racing import Candidate
from engine.referee import Referee

AGENT = 2.5  # the loss of one; the Director counts double
AGENDA = 1.5  # a Double Agent's or an Analyst's, still to come
# In points of influence: a power that has not been used yet.
POWERS = {"military": 1.3, "political": 1.5, "economic": 0.6, "media": 0.8}
SHORTFALL = 2.4  # how far below stability a side that can still recruit tends to end
SPREAD = 1.2  # the lead that makes a side about three times as likely to win as to lose
WINNING, THROWING = 0.55, 0.8  # the chances of a side that sets out to take the token, or not to
FAVOURITES = {"master_spy": 4, "director": 4}  # sent so many times as often as another agent


class ColdWarJudge(Judge[ColdWar]):
    win = 60.0
    lookahead = 3
    plain_work = 600
    samples = 24

    def __init__(self, game: Game[ColdWar], position: ColdWar, seat: int) -> None:
        super().__init__(game, position, seat)
        self._side = position.sides[seat]
        self._planning = position.stage == "planning"
        self._payoffs: dict[object, float] = {}
        self._suspicions = suspicions(position, self._side)

    def _weight(self, agent: str) -> float:
        return self._suspicions.get(agent, 1) if self.searching else 1

    def value(self, position: ColdWar) -> float:
        return self._standing(position) + self._prospects(position)

    def gains(self, before: ColdWar, playout: Playout) -> Iterator[Term]:
        side, after = self._side, playout.trial.position
        yield Aim.POINTS, None, self._standing(after) - self._standing(before)
        gain, calm = self._prospects(after) - self._prospects(before), 0.0
        if before.stage == "struggle":
            best = max(self._payoff(before, each, ()) for each in before.sides)
            cost = max(0, best - self._payoff(before, ENEMY[side], (side,)))
            calm = cost * (_disorder(before, side) - _disorder(after, side))
        yield Aim.CALM, None, calm
        yield Aim.AGENDA if self._planning else Aim.STRUGGLE, None, gain - calm

    def _prospects(self, game: ColdWar) -> float:
        """What the struggle that is under way is likely to add."""
        side, enemy = self._side, ENEMY[self._side]
        if game.stage == "cease_fire" and game.cease_fire is None:
            result = verdict(game)
            return self._payoff(game, result.token, result.disorder)
        if game.stage != "struggle":
            return 0
        won, lost = (self._payoff(game, each, ()) for each in (side, enemy))
        if self._planning:
            return max(odds * won + (1 - odds) * lost for odds in (WINNING, 1 - THROWING))
        odds = self._token(game, wanted=won >= lost)
        expected = odds * won + (1 - odds) * lost
        expected += _disorder(game, enemy) * (self._payoff(game, side, (enemy,)) - expected)
        if risk := _disorder(game, side):
            expected += risk * (self._payoff(game, enemy, (side,)) - expected)
        return expected

    def _standing(self, game: ColdWar) -> float:
        def of(side: Side) -> float:
            gone = game.terminated[side]
            pending = (game.analyst == side) + (game.double_agent == side)
            return game.score(side) - AGENT * (len(gone) + ("director" in gone)) + AGENDA * pending

        return of(self._side) - of(ENEMY[self._side])

    def _payoff(self, game: ColdWar, token: Side | None, disorder: tuple[Side, ...]) -> float:
        """What such a Cease-fire would add, on average over the agents that the enemy may have."""
        side, enemy = self._side, ENEMY[self._side]
        # While agents are chosen it faces the one that was imagined, so its choice varies.
        agents = [game.agent_x[enemy]] if self._planning else game.possible_agents(side, enemy)
        key = token, disorder, game.agent_x[side], *agents, *game.scores()
        if key not in self._payoffs:
            result = CeaseFire(game.totals(), disorder, token)
            self._payoffs[key] = fmean(
                [self._rehearse(game, agent, result, n) for agent in agents for n in (0, 1)],
                [self._weight(agent) for agent in agents for _ in (0, 1)],
            )
        return self._payoffs[key]

    def _rehearse(self, game: ColdWar, agent: str, result: CeaseFire, sample: int) -> float:
        after = game.copy()
        after.referee = Referee(Luck(0, sample))  # type: ignore[misc]  # mypy misses the slot
        after.agent_x[ENEMY[self._side]], after.cease_fire = agent, result
        enforce(after, result)
        debriefing(after)
        if winner := victor(after):
            return self.win if winner == self._side else -self.win
        return self._standing(after) - self._standing(game)

    def _token(self, game: ColdWar, *, wanted: bool) -> float:
        """The chance that the seat places the token, if nobody causes disorder."""
        side, enemy = self._side, ENEMY[self._side]
        leader = verdict(game).token
        if game.passes and game.to_act == leader and (leader == enemy or wanted):
            return leader == side  # that side will pass too
        ours = _promise(game, side) if wanted else min(game.limits.stability, game.influence(side))
        lead = ours - _promise(game, enemy) + (0.5 if leader == side else -0.5)
        return 1 / (1 + exp(-lead / SPREAD))

    def heeds(self, danger: Danger) -> bool:
        """The endings that lose the game are weighed like all the others."""
        return False

    def goes_on(self, position: ColdWar, rounds_left: int) -> bool:
        return position.stage == "struggle" and rounds_left > 0 and not self._planning

    def foresee(self, start: Sampler, candidate: Candidate, sample: int) -> float:
        return super().foresee(partial(self._unmasked, start), candidate, sample)

    def _unmasked(self, start: Sampler, sample: int) -> tuple[Trial, Luck]:
        """A line is played on against one agent, since how the enemy plays depends on which."""
        (trial, luck), enemy = start(sample), ENEMY[self._side]
        game: ColdWar = trial.position
        if game.stage == "struggle":
            agents = game.possible_agents(self._side, enemy)
            lots = [agent for agent in agents for _ in range(round(10 * self._weight(agent)))]
            game.agent_x[enemy] = luck.pick("suspect", lots)
            game.exposed = (*game.exposed, enemy)
        return trial, luck

    def candidates(self, trial: Trial, decision: Decision, breadth: int) -> list[Line]:
        if isinstance(decision.question, Arrange | UseDoubleAgent | ChooseOrder):
            return best_first(self.hunches(trial, decision))[:1]
        return super().candidates(trial, decision, breadth)

    def hunches(self, trial: Trial, decision: Decision) -> list[Hunch]:
        game: ColdWar = trial.position
        side, options = game.sides[decision.seat], decision.options
        match decision.question:
            case UseDoubleAgent():
                return [(0, [LOOK])]
            case ChooseOrder():
                return [(0, [SECOND])]
            case ChooseAgent():
                lots = [agent for agent in options for _ in range(round(self._weight(agent)))]
                return [(0, [game.referee.pick(f"hunch:{side}", lots)])]
            case Arrange():  # the enemy is likely to start, so the weakest group goes on top
                return [
                    (-GROUPS[each].influence if each in GROUPS else 0, [each]) for each in options
                ]
            case Act():
                return [(_urge(game, side, option), [option]) for option in options]
        return []


def suspicions(game: ColdWar, side: Side) -> dict[str, float]:
    """Return how much likelier than another some enemy agents are, by what all can see."""
    odds: dict[str, float] = {**FAVOURITES}
    if game.stage == "struggle":
        # Only the Master Spy gains by losing the struggle.
        room = game.limits.stability - game.influence(ENEMY[side])
        if 0 <= room < 3:
            odds["master_spy"] /= 5
        elif room >= 3 and game.passes and not game.is_full(ENEMY[side]):
            odds["master_spy"] *= 4
    return odds


def _ready(game: ColdWar, side: Side) -> list[str]:
    return [GROUPS[group].faction for group in game.groups[side] if group not in game.mobilized]


def _disorder(game: ColdWar, side: Side) -> float:
    """The chance that the side ends above stability."""
    if game.influence(side) <= game.limits.stability:
        return 0
    if game.stage != "struggle":
        return 1
    ready = set(_ready(game, side))
    return 0.25 if ready & {"military", "political"} else 0.7 if "economic" in ready else 0.95


def _promise(game: ColdWar, side: Side) -> float:
    """The influence that the side is likely to end with, counting its powers."""
    limits, total = game.limits, game.influence(side)
    reachable = 0 if game.is_full(side) else limits.stability - SHORTFALL
    if total > limits.stability:
        return limits.stability - 2 * SHORTFALL
    powers = sum(POWERS[faction] for faction in _ready(game, side))
    return max(total, reachable + 0.1 * total) + powers * (1 if limits.population > 1 else 0.5)


def _urge(game: ColdWar, side: Side, option: str) -> float:
    """A rule of thumb for the actions that a search plays out."""
    over = game.influence(side) > game.limits.stability
    if option == PASS:
        content = (verdict(game).token == side) != (game.agent_x[side] == "master_spy")
        return 2 if content and not over else 0.4
    if option == RECRUIT:
        odds = recruit_odds(game, side, side)
        return 1.6 * odds.wins / odds.cases
    return POWERS[GROUPS[option].faction] if option in GROUPS else 0
