"""Where each strategy card's event is declared."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import TypedDict, TypeVar, Unpack

from engine.decisions import Play
from engine.influence.board import Side
from engine.turmoil.position import Turmoil

Condition = Callable[[Turmoil, Side], bool]


@dataclass(frozen=True, slots=True)
class Stakes:
    """What an event's crisis roll rests on, for its odds. The event itself never reads this."""

    tension: int = 0
    crisis: bool = False
    lifts_cap: bool = False


@dataclass(frozen=True, slots=True)
class Event:
    run: Callable[[Turmoil, Side], Play | None]
    when: Condition | None = None
    stakes: Stakes | None = None
    ways: Mapping[str, Stakes] = field(default_factory=dict)
    chooser: Side | None = None  # of the way


class Traits(TypedDict, total=False):
    when: Condition
    stakes: Stakes
    ways: Mapping[str, Stakes]
    chooser: Side


EVENTS: dict[str, Event] = {}

Sided = TypeVar("Sided", bound=Callable[[Turmoil], Play | None])
Neutral = TypeVar("Neutral", bound=Callable[[Turmoil, Side], Play | None])


def event(card: str, **traits: Unpack[Traits]) -> Callable[[Sided], Sided]:
    """Declare the event of one side's card: a plain function, or a flow if it has choices."""

    def register(run: Sided) -> Sided:
        EVENTS[card] = Event(lambda game, side: run(game), **traits)
        return run

    return register


def neutral_event(card: str, **traits: Unpack[Traits]) -> Callable[[Neutral], Neutral]:
    """Declare an event that is also given the side that carries it out."""

    def register(run: Neutral) -> Neutral:
        EVENTS[card] = Event(run, **traits)
        return run

    return register
