"""Choosing a line: a plain look at each candidate, and for the strong player a search."""

from dataclasses import dataclass, field
from functools import partial
from math import ceil, log2
from random import Random
from statistics import fmean
from typing import Any

from engine.facts import Danger
from engine.match import Trial
from engine.opponents.judge import Judge, Line, shortlist
from engine.opponents.judges import judge_for
from engine.opponents.luck import Luck
from engine.opponents.playout import Playout, play_out, verdict
from engine.opponents.simple import safest
from engine.opponents.situation import Situation

PLAIN_BREADTH = 3
WORK_PER_LINE = 14  # trials and hunches; a line usually takes half as many
MOST_FINALISTS = 16
EVEN_TRUST = 8  # the samples played on that count as much as the plain look: a few are mostly luck


@dataclass(slots=True)
class Candidate:
    line: Line
    plain: float  # the mean worth of the positions that it leads to
    caution: float
    deep: list[float] = field(default_factory=list)  # the same, some rounds later

    @property
    def worth(self) -> float:
        mean = (sum(self.deep) + EVEN_TRUST * self.plain) / (len(self.deep) + EVEN_TRUST)
        return round(mean - self.caution, 6)  # so that ties tie


class Search:
    """The thinking behind one decision. `effort` is about how many lines it plays on."""

    def __init__(self, situation: Situation, rng: Random, effort: int) -> None:
        self._situation = situation
        self._seed = rng.getrandbits(64)
        self.root = self.start(0)[0]
        self.decision = situation.decision
        self.judge: Judge[Any] = judge_for(self.root, self.decision.seat, searching=effort > 0)
        self.judge.allowance = self.judge.plain_work + WORK_PER_LINE * effort
        self._dangers = situation.dangers()
        self._effort = effort
        self.by_the_book = False
        self.line = self._short_of_danger(self._choose())

    def start(self, sample: int) -> tuple[Trial, Luck]:
        """Return the imagined match of one sample, which is the same each time."""
        assert self._situation.imagine is not None, "a thinking player needs imagined matches"
        luck = Luck(self._seed, sample)
        return self._situation.imagine(Random(self._seed + sample), luck), luck

    def is_safe(self, option: str) -> bool:
        """Whether the option has no warning that the judge heeds."""
        return not self._heeds(self._dangers.get(option))

    def _heeds(self, danger: Danger | None) -> bool:
        return danger is not None and self.judge.heeds(danger)

    def _safest(self, lines: list[Line]) -> list[Line]:
        """Each warning takes a search, so the other options are looked at only if need be."""
        if safe := [line for line in lines if self.is_safe(line[0])]:
            return safe
        heeded = {option: each for option, each in self._dangers.items() if self._heeds(each)}
        options = safest(self.decision.options, heeded)
        lines = [line for line in lines if line[0] in options]
        return lines or [[option] for option in options[:MOST_FINALISTS]]

    def _choose(self) -> Line:
        judge, decision = self.judge, self.decision
        if len(decision.options) == 1:
            return decision.options
        if (usual := judge.opening(self.root.position, decision)) is not None:
            self.by_the_book = True
            return [usual]
        breadth = PLAIN_BREADTH + round(self._effort ** (1 / 3))
        lines = self._safest(judge.candidates(self.root, decision, breadth))
        if self._effort:
            lines = [branch for line in lines for branch in self._branches(line, breadth // 2)]
        if len(lines) == 1:
            return self._look(lines[0], 1).line
        looks = [self._look(line, judge.samples) for line in dict.fromkeys(map(tuple, lines))]
        looked = {tuple(each.line): each for each in looks}
        ranked = sorted(looked.values(), key=lambda each: -each.worth)
        return (self._race(ranked) if self._effort else ranked[0]).line

    def _short_of_danger(self, line: Line) -> Line:
        """Hunches do not read the rules' warnings, so a line that has one is thought over."""
        line = self._situation.until_stop(line)
        return line[:1] if line[1:] and self._heeds(self._situation.danger_of(line)) else line

    def _branches(self, line: Line, most: int) -> list[Line]:
        """The line, continued in each of the ways that look best."""
        playout = Playout(*self.start(0), [])
        playout.follow(self.judge.seat, line)
        decision = playout.trial.decision(self.judge.seat)
        if decision is None or playout.luck.used:
            return [line]
        hunches = self.judge.hunches(playout.trial, decision)
        return [[*line, *way] for way in shortlist(hunches, most)] if hunches else [line]

    def _look(self, line: Line, samples: int) -> Candidate:
        judge = self.judge
        first = play_out(judge, partial(self.start, 0), line)
        line = [option for _, option in first.moves[: first.sure]] or line
        more = range(1, 1 if first.certain else samples if judge.allowance > 0 else 2)
        looks = [first, *(play_out(judge, partial(self.start, each), line) for each in more)]
        plain = fmean(verdict(judge, self.play_on(look, 0)) for look in looks)
        caution = judge.caution(self.root.position, self.decision, line[0])
        return Candidate(line, plain, caution)

    def play_on(self, playout: Playout, rounds: int) -> Trial:
        """Return the match after so many more rounds, or after as many as its judge needs."""
        trial, luck = playout.trial, playout.luck
        while trial.outcome is None and self.judge.goes_on(trial.position, rounds):
            start = partial(_next_round, trial, luck)
            onward = play_out(self.judge, start)
            trial, luck, rounds = onward.trial, onward.luck, rounds - 1
        return trial

    def _race(self, ranked: list[Candidate]) -> Candidate:
        """Play every finalist on in the same samples, drop the worse half, and so on."""
        judge = self.judge
        left = ranked[: min(MOST_FINALISTS, round(self._effort**0.5))]
        heats = ceil(log2(len(left)))
        while len(left) > 1:
            run = len(left[0].deep)
            for sample in range(run, run + 2 * ceil(self._effort / heats / len(left) / 2)):
                if judge.allowance <= 0 and sample % 2 == 0:
                    break
                for each in left:
                    playout = play_out(judge, partial(self.start, sample), each.line)
                    each.deep.append(verdict(judge, self.play_on(playout, judge.lookahead)))
            left = sorted(left, key=lambda each: -each.worth)[: ceil(len(left) / 2)]
        return left[0]


def _next_round(halted: Trial, luck: Luck) -> tuple[Trial, Luck]:
    luck = luck.branch()
    return Trial(halted.game, halted.position, luck), luck
