"""The powers of the six events. Using one costs the card, and so its victory points."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from engine.cia_kgb.components import ENEMY, GROUPS, OBJECTIVES, Side, Timing
from engine.cia_kgb.factions import destroy, enlist, why_no_room
from engine.cia_kgb.intelligence import arrange, expose_agent, look_ahead
from engine.cia_kgb.position import ColdWar
from engine.cia_kgb.questions import ChooseTopDiscard, RestoreAgent, UseEvent
from engine.cia_kgb.reasons import NothingToActOn, NotYours, WrongPhase
from engine.cia_kgb.reports import AgentRestored, AgentSpared, EventUsed
from engine.decisions import PASS, Decision, Flow, Play
from engine.facts import Reason

LIVE_BENEFIT = "live_benefit"


def _live_benefit(game: ColdWar, side: Side) -> None:
    enlist(game, side, game.discards.pop())


def _military(game: ColdWar) -> list[str]:
    return [group for group in game.in_play() if GROUPS[group].faction == "military"]


def _nuclear_escalation(game: ColdWar, side: Side) -> Play:
    groups = _military(game)
    # Its user orders the discards, but only Live Benefit can tell, and only by the top one.
    if any(LIVE_BENEFIT in cards for cards in game.claimed.values()):
        top = yield Decision(game.seat(side), ChooseTopDiscard(), tuple(groups))
        groups.sort(key=lambda group: group == top)
    for group in groups:
        destroy(game, side, "nuclear_escalation", group)


def _summit_meeting(game: ColdWar, side: Side) -> None:
    expose_agent(game, ENEMY[side])


def _nobel_peace_prize(game: ColdWar, side: Side) -> None:
    game.on_leave[side].append(game.agent_x[side])
    game.report(AgentSpared(side, game.agent_x[side]))


def _space_race(game: ColdWar, side: Side) -> Play:
    look_ahead(game, side, "objectives")
    yield from arrange(game, side, "objectives")


def _olympic_games(game: ColdWar, side: Side) -> Play:
    agent = yield Decision(game.seat(side), RestoreAgent(), tuple(game.terminated[side]))
    game.terminated[side].remove(agent)
    game.on_leave[side].append(agent)
    game.report(AgentRestored(side, agent))


@dataclass(frozen=True, slots=True)
class Power:
    run: Callable[[ColdWar, Side], Play | None]
    has_object: Callable[[ColdWar, Side], object]  # true if it has something to act on


POWERS = {
    LIVE_BENEFIT: Power(_live_benefit, lambda game, side: game.discards),
    "nuclear_escalation": Power(_nuclear_escalation, lambda game, side: _military(game)),
    "summit_meeting": Power(_summit_meeting, lambda game, side: ENEMY[side] not in game.exposed),
    "nobel_peace_prize": Power(_nobel_peace_prize, lambda game, side: side in game.agent_x),
    "space_race": Power(_space_race, lambda game, side: game.objective_deck),
    "olympic_games": Power(_olympic_games, lambda game, side: game.terminated[side]),
}


def why_not_event(game: ColdWar, side: Side, now: Timing, event: str) -> Reason | None:
    timing = OBJECTIVES[event].timing if event in OBJECTIVES else None
    if timing is None:
        return None
    if event not in game.claimed[side]:
        return NotYours(event)
    if timing != now:
        return WrongPhase(event, timing)
    if not POWERS[event].has_object(game, side):
        return NothingToActOn(event)
    return why_no_room(game, side) if event == LIVE_BENEFIT else None


def usable_events(game: ColdWar, side: Side, now: Timing) -> list[str]:
    held = (card for card in game.claimed[side] if card in POWERS)
    return [event for event in held if why_not_event(game, side, now, event) is None]


def use_event(game: ColdWar, side: Side, event: str) -> Play:
    game.claimed[side].remove(event)
    game.spent.append(event)
    game.report(EventUsed(side, event, game.scores()))
    flow = POWERS[event].run(game, side)
    if flow is not None:
        yield from flow


def offer_event(game: ColdWar, side: Side, now: Timing) -> Flow[bool]:
    """Let a side use one event outside the struggle. True if it did."""
    events = tuple(usable_events(game, side, now))
    if not events:
        return False
    why_not = partial(why_not_event, game, side, now)
    answer = yield Decision(game.seat(side), UseEvent(events), (*events, PASS), why_not)
    if answer == PASS:
        return False
    yield from use_event(game, side, answer)
    return True
