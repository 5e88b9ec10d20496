"""Driving a match by a log: through its legal options and its chance, and no other way."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from engine.decisions import Decision
from engine.influence.board import Side
from engine.influence.reasons import NotInHand
from engine.match import Match
from engine.twilight.components import SIDES
from engine.twilight.game import TWILIGHT
from engine.twilight.playdek import answers
from engine.twilight.playdek import statements as s
from engine.twilight.playdek.dealer import Dealer
from engine.twilight.playdek.grammar import parse
from engine.twilight.playdek.hands import Clues
from engine.twilight.playdek.log import Log, is_log, prepare
from engine.twilight.playdek.narrator import Narrator
from engine.twilight.playdek.reader import Reader
from engine.twilight.playdek.verdicts import (
    Asks,
    Diverged,
    Divergence,
    NotALog,
    Refuses,
    Replayed,
    Verdict,
)

_MAX_ATTEMPTS = 200


def replay(text: str) -> Verdict:
    entries = parse(text)
    if not is_log(entries):
        return NotALog()
    try:
        log = prepare(entries)
    except Diverged as stopped:
        return stopped.divergence
    if divergence := _search(log):
        return divergence
    return Replayed(sum(isinstance(each.statement, s.Headlines | s.Round) for each in log.entries))


def _search(log: Log) -> Divergence | None:
    """Try the readings of an ambiguous round in turn. If none holds, the furthest is reported."""
    clues = Clues([entry.statement for entry in log.entries])
    readings: list[dict[int, str]] = [{}]
    found: list[tuple[int, Divergence]] = []
    while readings and len(found) < _MAX_ATTEMPTS:
        reading = readings.pop()
        attempt = _Attempt(log, clues, reading)
        divergence = attempt.run()
        if divergence is None:
            return None
        found.append((attempt.progress, divergence))
        readings += [{**reading, fork.step: fork.option} for fork in attempt.recent_forks()]
    return max(found, key=lambda each: each[0])[1]


@dataclass(frozen=True, slots=True)
class _Fork:
    """Another option that the log may have meant."""

    step: int
    option: str
    headings: int


class _Attempt:
    """One run through the log. It is also the match's chance."""

    def __init__(self, log: Log, clues: Clues, reading: Mapping[int, str]) -> None:
        self._reading = reading  # by step: where to depart from the likeliest option
        self._step = 0
        self._forks: list[_Fork] = []
        # Why the latest line that answered no question did not, in case it is the one that fails.
        self._doubt: Divergence | None = None
        self._unanswered: Asks | None = None  # the latest choice, if it was a guess
        self._reader = Reader(log)
        self._narrator = Narrator(self._reader)
        self._dealer = Dealer(clues, log.options)
        self._match = Match.start(TWILIGHT, log.options, self)

    @property
    def progress(self) -> int:
        return self._reader.at

    def run(self) -> Divergence | None:
        match, reader = self._match, self._reader
        try:
            while True:
                self._compare()
                if match.outcome is not None:
                    winner = match.outcome.winner
                    self._narrator.end(
                        None if winner is None else SIDES[winner], match.outcome.ending
                    )
                if reader.finished:
                    return None
                decision = match.decision(match.waiting[0])
                assert decision is not None
                match.choose(decision.seat, self._decide(decision))
        except Diverged as stopped:
            return self._explain(stopped.divergence)

    def _explain(self, found: Divergence) -> Divergence:
        """A choice that the log refused or never made is the cause, not what came of it."""
        if self._doubt and self._doubt.entry is found.entry:
            return self._doubt
        return Divergence(found.entry, self._unanswered) if self._unanswered else found

    def recent_forks(self) -> list[_Fork]:
        """A wrong reading shows by the next heading at the latest."""
        last = max(self._reading, default=0)
        oldest = self._reader.headings - 1
        return [fork for fork in self._forks if fork.step > last and fork.headings >= oldest][::-1]

    def pick(self, purpose: str, outcomes: Sequence[str]) -> str:
        kind, _, who = purpose.partition(":")
        if kind in ("deal", "draw"):
            return self._dealer.draw(outcomes)
        self._compare()
        side = Side(who)
        told = answers.chance(self._reader, kind, side, outcomes)
        if told.named and told.named not in outcomes and not told.named.isdecimal():
            self._reader.fail(Refuses(side, NotInHand(told.named)))
        return self._take(told, outcomes) or outcomes[0]

    def _compare(self) -> None:
        for decision in self._match.automatic:
            self._narrator.asked(decision, decision.options[0])
        self._match.automatic.clear()
        for told in self._match.take_progress().told:
            self._narrator.tell(told.report)

    def _decide(self, decision: Decision) -> str:
        reader, side = self._reader, SIDES[decision.seat]
        told = answers.answer(reader, side, decision, self._narrator.defcon)
        option = self._take(told, decision.options)
        self._unanswered = None
        if told.named and (reason := decision.why_not(told.named)):
            entry = reader.entries[reader.at if told.at is None else told.at]
            self._doubt = Divergence(entry, Refuses(side, reason))
            if option is None:
                raise Diverged(entry, self._doubt.objection)
        elif option is None and not reader.exhausted:
            # The log may yet be right, if it stops before this choice shows.
            self._unanswered = Asks(side, decision.question)
            self._doubt = Divergence(reader.entries[reader.at], self._unanswered)
        chosen = option or decision.options[0]
        self._narrator.asked(decision, chosen, logged=option is not None)
        return chosen

    def _take(self, told: answers.Answer, options: Sequence[str]) -> str | None:
        self._step += 1
        meant = [each for each in told.readings if each in options]
        if not self._reader.exhausted:
            self._forks += [_Fork(self._step, each, self._reader.headings) for each in meant[1:]]
        return self._reading.get(self._step, meant[0] if meant else None)
