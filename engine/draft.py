"""A move in the making. It runs in an imagined match, so it can reveal nothing."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import fields, is_dataclass

from engine.contract import View
from engine.dangers import Dangers, danger_after, least_of
from engine.decisions import Decision
from engine.facts import Danger, Fact, Foretelling, Question, Report
from engine.match import Match
from engine.record import Outcome


class Draft:
    def __init__(self, match: Match, seat: int, choices: Iterable[str] = ()) -> None:
        self.seat = seat
        self.choices: list[str] = []
        self.reports: list[Report] = []  # what is certain to happen
        self.asked: list[
            tuple[Question, Sequence[str]]
        ] = []  # before each choice, with its options
        self.prospects: list[Fact] = []  # the odds and consequences of the choices made
        self.concealed = False  # one of the choices must stay hidden from the opponent
        self.automatic: list[Decision] = []  # taken unasked since the last choice
        self._source = match
        self._start = match.start_of_search(seat)
        self._dangers: Mapping[str, Danger] | None = None  # of the next decision, once asked for
        self._noted: Danger | None = None  # of a choice made, in a game that has no search
        self._view: View | None = None  # a prompt asks for each several times
        self._view_before: View | None = None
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
    def lost(self) -> bool:
        return self.outcome is not None and self.outcome.winner not in (self.seat, None)

    @property
    def risk(self) -> Danger | None:
        """The danger of the move so far, if the seat goes on as safely as it can."""
        if self._start is None:
            return self._noted
        if self.decision is None:
            return danger_after(self._start, self.choices)
        return least_of(self.dangers(), self.decision.options)

    @property
    def may_lose(self) -> bool:
        return self.lost or self.risk is not None

    def choose(self, option: str) -> None:
        decision = self.decision
        legal = decision is not None and option in decision.options
        facts = [self._match.dangers(self.seat).get(option), *self.outlook(option)] if legal else []
        concealed = self._match.chooses_secretly(self.seat)
        self._match.choose(self.seat, option)
        self.concealed |= concealed
        self.choices.append(option)
        self.asked += [(decision.question, decision.options)] if decision else []
        self._dangers = self._view = None
        self.reports += self._match.take_progress().reports(self.seat)
        self.automatic = self._match.automatic
        facts += [fact for seat, fact in self._match.foreseen if seat == self.seat]
        for fact in facts:
            if isinstance(fact, Danger):
                self._noted = fact
            elif fact is not None and fact not in self.prospects:
                self.prospects.append(fact)
        self.prospects = [each for each in self.prospects if not self._has_happened(each)]

    def _has_happened(self, fact: Fact) -> bool:
        return isinstance(fact, Foretelling) and any(map(fact.is_settled_by, self.reports))

    def branch(self) -> "Draft":
        """A copy on which to try further choices."""
        return Draft(self._source, self.seat, self.choices)

    def dangers(self) -> Mapping[str, Danger]:
        """The options of the next decision that lose the game, or may."""
        if self._start is None:
            return self._match.dangers(self.seat)
        if self._dangers is None:
            self._dangers = Dangers(self._start, self.choices)
        return self._dangers

    def outlook(self, option: str) -> Sequence[Fact]:
        return self._match.outlook(self.seat, option)

    def aid(self, name: str, subject: str | None = None) -> Sequence[Fact]:
        """An aid's answer, as if the move so far had been made."""
        return self._match.aid(name, self.seat, subject)

    @property
    def touched(self) -> list[str]:
        """Every name in its choices, and in what would come of them."""
        facts = [*self.reports, *self.prospects]
        return list(dict.fromkeys([*self.choices, *names_in(facts)]))

    def view(self, *, flagged: bool = False) -> View:
        """The seat's view as if the move so far had been made. See `Match.view` for `flagged`."""
        self._view = self._view or self._match.view(self.seat)
        return self._match.flag(self._view) if flagged else self._view

    def view_before(self) -> View:
        """The seat's view of the position in which the draft began."""
        if self._view_before is None:
            self._view_before = self._source.view(self.seat) if self.choices else self.view()
        return self._view_before


def names_in(value: object) -> Iterator[str]:
    """Yield every name in some facts."""
    if isinstance(value, str):
        yield value
    elif is_dataclass(value):
        yield from names_in([getattr(value, each.name) for each in fields(value)])
    elif isinstance(value, list | tuple | dict):
        for each in value:
            yield from names_in(each)
