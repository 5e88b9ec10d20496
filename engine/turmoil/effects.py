"""Lasting effects: the questions that the rules ask of every event in force.

An effect overrides the hooks that concern it, beside its card.
"""

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Annotated, ClassVar, TypeVar

from pydantic import AfterValidator

from engine.decisions import Play
from engine.facts import fact
from engine.influence.board import Side
from engine.turmoil.components import MAX_TENSION

if TYPE_CHECKING:
    from engine.turmoil.position import Turmoil


@fact
class Effect:
    card: str
    side: Side  # who carried out its event

    this_turn_only: ClassVar[bool] = False
    ends_at_scoring_of: ClassVar[str | None] = None
    prevents: ClassVar[tuple[str, ...]] = ()  # these cards' events
    spares_crisis: ClassVar[tuple[str, ...]] = ()  # these cards make no crisis roll

    # Operations

    def ops_modifier(self, side: Side, card: str) -> int:
        return 0

    def bonus_region(self, side: Side) -> str | None:
        """A region that adds an op when all of a card is spent in it."""
        return None

    def bans(self, game: "Turmoil", operation: str) -> Iterable[str]:
        """The spaces in which nobody may do this."""
        return ()

    def doubles_cost(self, game: "Turmoil", side: Side) -> Iterable[str]:
        return ()

    def waives_control(self, game: "Turmoil", side: Side) -> Iterable[str]:
        """The spaces in which enemy control adds nothing to the cost of an SP."""
        return ()

    # The naval arms race

    def naval_modifier(self, side: Side) -> int:
        return 0

    def extra_attempts(self, side: Side) -> int:
        return 0

    def dooms_attempt(self, game: "Turmoil", side: Side) -> bool:
        return False

    # Tension and scoring

    def tension_cap(self, game: "Turmoil") -> int:
        return MAX_TENSION

    def before_crisis(self, game: "Turmoil") -> Play:
        yield from ()

    def extra_stability(self, game: "Turmoil", side: Side) -> tuple[int, int]:
        """The least and most stability cards that it adds at the scoring which ends it."""
        return 0, 0


class TurnEffect(Effect):
    this_turn_only = True


EFFECTS: dict[str, type[Effect]] = {}

E = TypeVar("E", bound=type[Effect])


def effect(*cards: str) -> Callable[[E], E]:
    def register(cls: E) -> E:
        EFFECTS.update(dict.fromkeys(cards, cls))
        return cls

    return register


StoredEffect = Annotated[
    Effect, AfterValidator(lambda stored: EFFECTS[stored.card](stored.card, stored.side))
]
