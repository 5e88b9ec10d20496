"""Decisions, the only source of legality, and the flows that yield them."""

from collections.abc import Callable, Generator, Sequence
from dataclasses import dataclass
from typing import Any, TypeAlias, TypeVar

from engine.facts import Question, Reason, fact

T = TypeVar("T")

DONE = "done"
PASS = "pass"

WhyNot: TypeAlias = Callable[[str], Reason | None]


@fact
class NotOffered(Reason):
    option: str


@fact
class NotYourMove(Reason):
    pass


class Illegal(Exception):
    """A choice, option or correction that the rules refuse. Nothing has changed."""

    def __init__(self, reason: Reason) -> None:
        super().__init__(reason)
        self.reason = reason


@dataclass(slots=True)
class Decision:
    seat: int
    question: Question
    options: Sequence[str]
    explain: WhyNot | None = None
    # Set when the options depend on a secret. Such a decision is asked even if it has one option,
    # since skipping it would betray the secret, and is listed again after a redeal.
    relist: Callable[[], Sequence[str]] | None = None

    def why_not(self, option: str) -> Reason | None:
        if option in self.options:
            return None
        reason = self.explain(option) if self.explain else None
        return NotOffered(option) if reason is None else reason


@dataclass(slots=True)
class Together:
    """Secret simultaneous choices: one flow for each seat, run side by side."""

    flows: Sequence["Play"]


Flow: TypeAlias = Generator[Decision | Together, Any, T]
Play: TypeAlias = Flow[None]
