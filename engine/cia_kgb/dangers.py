"""The options that lose the game, or may. They stay legal; the player is warned."""

from random import Random

from engine.chance import RandomChance
from engine.cia_kgb.cease_fire import enforce, verdict
from engine.cia_kgb.components import ENEMY, OBJECTIVES, VP_TO_WIN, Side
from engine.cia_kgb.debriefing import debriefing
from engine.cia_kgb.deck import Deck
from engine.cia_kgb.detente import victor
from engine.cia_kgb.position import ColdWar
from engine.cia_kgb.questions import Act, UseEvent
from engine.cia_kgb.struggle import must_recruit, pass_is_final
from engine.decisions import PASS, Decision
from engine.facts import Danger, fact
from engine.referee import Referee

_RICHEST = max(objective.vp for objective in OBJECTIVES.values())
_NO_CHANCE = RandomChance(Random(0))  # never asked: a rehearsal names the bottom objective


@fact
class LastPass(Danger):
    """If the struggle ends as it stands, one of these enemy agents wins the game, or can."""

    agents: tuple[str, ...]
    at_once: bool  # otherwise the opponent has to pass as well


@fact
class CostlyEvent(Danger):
    """Its victory points are all that keeps the opponent from being ahead."""


def dangers(game: ColdWar, decision: Decision) -> dict[str, Danger]:
    side, question = game.sides[decision.seat], decision.question
    if game.score(ENEMY[side]) + game.limits.vp + _RICHEST < VP_TO_WIN:
        return {}
    if isinstance(question, Act) and PASS in decision.options:
        return _of_passing(game, side)
    if isinstance(question, UseEvent) and game.stage == "cease_fire":
        return _of_spending(game, side, question.events[0])
    return {}


def _of_passing(game: ColdWar, side: Side) -> dict[str, Danger]:
    at_once = pass_is_final(game, side)
    if not at_once and must_recruit(game, ENEMY[side]):
        return {}
    losses = _losses(game, side)
    fatal = tuple(agent for agent, lost in losses.items() if any(lost))
    certain = at_once and all(map(all, losses.values()))
    return {PASS: LastPass(certain, fatal, at_once)} if fatal else {}


def _of_spending(game: ColdWar, side: Side, event: str) -> dict[str, Danger]:
    poorer = game.copy()
    poorer.claimed[side].remove(event)
    losses = _losses(poorer, side)
    certain = all(map(all, losses.values()))
    return {} if losses == _losses(game, side) else {event: CostlyEvent(certain)}


def _losses(game: ColdWar, side: Side) -> dict[str, list[bool]]:
    """For each possible enemy agent and bottom objective: whether the turn ends in defeat."""
    by_value = {OBJECTIVES[card].vp: [card] for card in game.objective_deck.possible_bottom(side)}
    bottoms = list(by_value.values()) or [[]]
    return {
        agent: [
            _loses(game, side, agent, bottom)
            for bottom in (bottoms if "director" in (agent, game.agent_x[side]) else bottoms[:1])
        ]
        for agent in game.possible_agents(side, ENEMY[side])
    }


def _loses(game: ColdWar, side: Side, enemy_agent: str, bottom: list[str]) -> bool:
    """Rehearse the end of the turn by the real rules."""
    trial = game.copy()
    trial.referee = Referee(_NO_CHANCE)  # type: ignore[misc]  # mypy misses the inherited slot
    trial.agent_x[ENEMY[side]] = enemy_agent
    trial.objective_deck = Deck([], buried=bottom.copy())
    trial.cease_fire = verdict(trial)
    enforce(trial, trial.cease_fire)
    debriefing(trial)
    return victor(trial) == ENEMY[side]
