"""A move in the making. It runs in an imagined match, so it can reveal nothing."""

from collections.abc import Iterable, Mapping, Sequence

from engine.contract import View
from engine.decisions import Decision
from engine.facts import Danger, Fact, Foretelling, Report
from engine.match import Match
from engine.record import Outcome


class Draft:
    def __init__(self, match: Match, seat: int, choices: Iterable[str] = ()) -> None:
        self.seat = seat
        self.choices: list[str] = []
        self.reports: list[Report] = []  # what is certain to happen
        self.risks: list[Danger] = []  # of the choices made
        self.prospects: list[Fact] = []  # their odds and consequences
        self.concealed = False  # one of the choices must stay hidden from the opponent
        self.automatic: list[Decision] = []  # taken unasked since the last choice
        self._source = match
        self._match = match.rehearse(seat)
        for option in choices:
            self.choose(option)

    @classmethod
    def fitting(cls, match: Match, seat: int, choices: Iterable[str]) -> "Draft":
        """A draft of these choices, up to the first that the rules do not offer."""
        draft = cls(match, seat)
        for option in choices:
            if draft.decision is None or option not in draft.decision.options:
                break
            draft.choose(option)
        return draft

    @property
    def decision(self) -> Decision | None:
        """What the seat must choose next; None once the move has reached its stop."""
        return self._match.decision(self.seat)

    @property
    def outcome(self) -> Outcome | None:
        return self._match.outcome

    @property
    def may_lose(self) -> bool:
        lost = self.outcome is not None and self.outcome.winner not in (self.seat, None)
        return lost or bool(self.risks)

    def choose(self, option: str) -> None:
        decision = self.decision
        legal = decision is not None and option in decision.options
        facts = [self.dangers().get(option), *self.outlook(option)] if legal else []
        concealed = self._match.chooses_secretly(self.seat)
        self._match.choose(self.seat, option)
        self.concealed |= concealed
        self.choices.append(option)
        self.reports += self._match.take_progress().reports(self.seat)
        self.automatic = self._match.automatic
        facts += [fact for seat, fact in self._match.foreseen if seat == self.seat]
        for fact in facts:
            if fact is None or fact in self.risks or fact in self.prospects:
                continue
            if isinstance(fact, Danger):
                self.risks.append(fact)
            else:
                self.prospects.append(fact)
        self.prospects = [each for each in self.prospects if not self._has_happened(each)]

    def _has_happened(self, fact: Fact) -> bool:
        return isinstance(fact, Foretelling) and any(map(fact.is_settled_by, self.reports))

    def branch(self) -> "Draft":
        """A copy on which to try further choices."""
        return Draft(self._source, self.seat, self.choices)

    def dangers(self) -> Mapping[str, Danger]:
        return self._match.dangers(self.seat)

    def outlook(self, option: str) -> Sequence[Fact]:
        return self._match.outlook(self.seat, option)

    def view(self) -> View:
        return self._match.view(self.seat)
