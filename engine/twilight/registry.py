"""Where each card's event is declared."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeVar

from engine.decisions import Play
from engine.influence.board import Side
from engine.twilight.position import Twilight

Condition = Callable[[Twilight, Side], bool]


@dataclass(frozen=True, slots=True)
class Event:
    run: Callable[[Twilight, Side], Play | None]
    when: Condition | None = None


EVENTS: dict[str, Event] = {}

Sided = TypeVar("Sided", bound=Callable[[Twilight], Play | None])
Neutral = TypeVar("Neutral", bound=Callable[[Twilight, Side], Play | None])


def event(card: str, *, when: Condition | None = None) -> Callable[[Sided], Sided]:
    """Declare the event of a USSR card: a plain function, or a flow if it has choices."""

    def register(run: Sided) -> Sided:
        EVENTS[card] = Event(lambda game, side: run(game), when)
        return run

    return register


def neutral_event(card: str, *, when: Condition | None = None) -> Callable[[Neutral], Neutral]:
    """Declare an event that is also given the side that carries it out."""

    def register(run: Neutral) -> Neutral:
        EVENTS[card] = Event(run, when)
        return run

    return register


# A US event is written for either side too, because Mengistu Haile Mariam lends it to the USSR.
us_event = neutral_event
