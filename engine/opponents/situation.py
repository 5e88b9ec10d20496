"""All that a computer player is given. Nothing here depends on what its seat may not know."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from random import Random
from typing import Self

from engine.chance import Chance
from engine.dangers import danger_after
from engine.decisions import Decision, Illegal, NotYourMove
from engine.draft import Draft
from engine.facts import Danger
from engine.match import Match, Trial


@dataclass(slots=True)
class Situation:
    decision: Decision
    dangers: Callable[[], Mapping[str, Danger]]
    # A match at this decision, with hidden cards dealt by the first argument and dice by the other.
    imagine: Callable[[Random, Chance], Trial] | None = None
    # Of the choices that the player would like to make in a row, those before the runner's stop.
    until_stop: Callable[[Sequence[str]], list[str]] = list
    # The rest of a move that the player has worked out, if the caller keeps it between decisions.
    intended: list[str] = field(default_factory=list)
    # The danger of some choices in a row, which must not go beyond the runner's stop.
    danger_of: Callable[[Sequence[str]], Danger | None] = lambda line: None

    @classmethod
    def of(
        cls, match: Match, seat: int, begun: Sequence[str] = (), intended: list[str] | None = None
    ) -> Self:
        """The seat's situation after the choices of a draft that it has begun."""
        draft = Draft(match, seat, begun) if begun else None
        decision = draft.decision if draft else match.decision(seat)
        if decision is None:
            raise Illegal(NotYourMove())
        return cls(
            decision,
            draft.dangers if draft else partial(match.dangers, seat),
            partial(_imagine, match, seat, begun),
            partial(_until_stop, match, seat, begun),
            [] if intended is None else intended,
            partial(_danger_of, match, seat, begun),
        )


def _imagine(match: Match, seat: int, begun: Sequence[str], rng: Random, dice: Chance) -> Trial:
    trial = match.trial(seat, rng, dice)
    for option in begun:
        trial.choose(seat, option)
    return trial


def _danger_of(match: Match, seat: int, begun: Sequence[str], line: Sequence[str]) -> Danger | None:
    start = match.start_of_search(seat)
    return None if start is None else danger_after(start, (*begun, *line))


def _until_stop(match: Match, seat: int, begun: Sequence[str], line: Sequence[str]) -> list[str]:
    rehearsal = match.rehearse(seat)
    made = []
    for option in (*begun, *line):
        decision = rehearsal.decision(seat)
        if decision is None or option not in decision.options:
            break
        rehearsal.choose(seat, option)
        made.append(option)
    return made[len(begun) :]


Player = Callable[[Situation, Random], str]
