"""What a match writes down: its steps, its reports and its outcome."""

from dataclasses import dataclass, field
from typing import Any, TypeAlias

from pydantic import BaseModel

from engine.facts import Report, Stored, fact, stored


@fact
class Choice:
    seat: int
    option: str


@fact
class Roll:
    """A die or a draw."""

    purpose: str
    outcome: str


Step: TypeAlias = Choice | Roll


@stored("record.Correction")
class Correction(Report):
    """A moderator sets a public figure, such as one side's influence in one country."""

    figure: str
    subjects: tuple[str, ...]
    value: int


@fact
class Told:
    report: Stored[Report]
    # The seats that may read it. None is everybody, spectators included.
    audience: tuple[int, ...] | None = None

    def reaches(self, seat: int | None) -> bool:
        return self.audience is None or seat in self.audience


BOTH_LOSE = "both_lose"  # the ending, in any game, that has no winner and is no draw


@fact
class Outcome:
    winner: int | None
    ending: str


@dataclass(slots=True)
class Progress:
    """All that a match has done since it was last asked."""

    steps: list[Step] = field(default_factory=list)
    told: list[Told] = field(default_factory=list)
    # Something was rolled, drawn or revealed, so taking it back would gain knowledge.
    irreversible: bool = False

    def reports(self, seat: int | None) -> list[Report]:
        return [told.report for told in self.told if told.reaches(seat)]


class SavedMatch(BaseModel):
    """The last checkpoint and the steps since. It holds every secret of the match."""

    game: str
    checkpoint: dict[str, Any]
    steps: list[Step]
