"""Choosing a line: a plain look at each candidate, and for the strong player a search."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import partial
from itertools import islice
from math import ceil, log2
from random import Random
from statistics import fmean
from typing import Any

from engine.facts import Danger
from engine.match import Trial
from engine.opponents.judge import Judge, Line, best_first
from engine.opponents.judges import judge_for
from engine.opponents.luck import Luck
from engine.opponents.motives import Aim, Motive, weightiest
from engine.opponents.playout import Playout, play_out, verdict
from engine.opponents.simple import safest
from engine.opponents.situation import Situation

PLAIN_BREADTH = 3
MOST_FINALISTS = 16
TRUST = 0.7  # in the rounds played out, against the plain look


@dataclass(slots=True)
class Candidate:
    line: Line
    looks: list[Playout]
    plain: float  # the mean worth of the positions that it leads to
    caution: float
    deep: list[float] = field(default_factory=list)  # the same, some rounds later

    @property
    def worth(self) -> float:
        later = fmean(self.deep) if self.deep else self.plain
        return round(TRUST * later + (1 - TRUST) * self.plain - self.caution, 6)  # so that ties tie


class Search:
    """The thinking behind one decision. `effort` is about how many lines it plays on."""

    def __init__(self, situation: Situation, rng: Random, effort: int) -> None:
        self._situation = situation
        self._seed = rng.getrandbits(64)
        self._root = self._start(0)[0]
        self._decision = situation.decision
        self._judge: Judge[Any] = judge_for(self._root, self._decision.seat, searching=effort > 0)
        self._dangers = self._heeded(situation.dangers())
        self._effort = effort
        self._best: Candidate | None = None
        self.line = self._short_of_danger(self._choose())

    def _start(self, sample: int) -> tuple[Trial, Luck]:
        assert self._situation.imagine is not None, "a thinking player needs imagined matches"
        luck = Luck(self._seed, sample)
        return self._situation.imagine(Random(self._seed + sample), luck), luck

    def _heeded(self, dangers: Mapping[str, Danger]) -> dict[str, Danger]:
        return {option: danger for option, danger in dangers.items() if self._judge.heeds(danger)}

    def _choose(self) -> Line:
        judge, decision = self._judge, self._decision
        if len(decision.options) == 1:
            return decision.options
        if (usual := judge.opening(self._root.position, decision)) is not None:
            return [usual]
        breadth = PLAIN_BREADTH + round(self._effort ** (1 / 3))
        lines = judge.candidates(self._root, decision, breadth)
        safe = safest(decision.options, self._dangers)
        lines = [line for line in lines if line[0] in safe]
        lines = lines or [[option] for option in safe[:MOST_FINALISTS]]
        if self._effort:
            lines = [branch for line in lines for branch in self._branches(line, breadth // 2)]
        if len(lines) == 1:
            self._best = self._look(lines[0], 1)
            return self._best.line
        looks = [self._look(line, judge.samples) for line in lines]
        looked = {tuple(each.line): each for each in looks}
        ranked = sorted(looked.values(), key=lambda each: -each.worth)
        self._best = self._race(ranked) if self._effort else ranked[0]
        return self._best.line

    def _short_of_danger(self, line: Line) -> Line:
        """Hunches do not read the rules' warnings, so a choice that has one is thought over."""
        seat, trial = self._judge.seat, self._start(0)[0]
        for made, option in enumerate(line):
            decision = trial.decision(seat)
            if decision is None or option not in decision.options:
                return line[:made]
            if made and option in self._heeded(trial.dangers(seat)):
                return line[:made]
            trial.choose(seat, option)
        return line

    def _followed(self, line: Line, sample: int) -> Playout:
        playout = Playout(*self._start(sample), [])
        playout.follow(self._judge.seat, line)
        return playout

    def _branches(self, line: Line, most: int) -> list[Line]:
        """The line, continued in each of the ways that look best."""
        playout = self._followed(line, 0)
        decision = playout.trial.decision(self._judge.seat)
        if decision is None or playout.luck.used:
            return [line]
        ways = best_first(self._judge.hunches(playout.trial, decision))
        return [[*line, *way] for way in islice(ways, most)] or [line]

    def _look(self, line: Line, samples: int) -> Candidate:
        judge = self._judge
        first = play_out(judge, partial(self._start, 0), line)
        line = [option for _, option in first.moves[: first.sure]] or line
        more = range(1, 1 if first.certain else samples)
        looks = [first, *(play_out(judge, partial(self._start, each), line) for each in more)]
        plain = fmean(verdict(judge, self._play_on(look, 0)) for look in looks)
        caution = judge.caution(self._root.position, self._decision, line[0])
        return Candidate(line, looks, plain, caution)

    def _play_on(self, playout: Playout, rounds: int) -> Trial:
        trial, luck = playout.trial, playout.luck
        while trial.outcome is None and self._judge.goes_on(trial.position, rounds):
            start = partial(_next_round, trial, luck)
            onward = play_out(self._judge, start)
            trial, luck, rounds = onward.trial, onward.luck, rounds - 1
        return trial

    def _race(self, ranked: list[Candidate]) -> Candidate:
        """Play every finalist on in the same samples, drop the worse half, and so on."""
        judge = self._judge
        left = ranked[: min(MOST_FINALISTS, round(self._effort**0.5))]
        heats = ceil(log2(len(left)))
        while len(left) > 1:
            run = len(left[0].deep)
            for sample in range(run, run + 2 * ceil(self._effort / heats / len(left) / 2)):
                for each in left:
                    playout = play_out(judge, partial(self._start, sample), each.line)
                    each.deep.append(verdict(judge, self._play_on(playout, judge.lookahead)))
            left = sorted(left, key=lambda each: -each.worth)[: ceil(len(left) / 2)]
        return left[0]

    def motive(self) -> Motive:
        """Why the line was chosen."""
        options, judge = self._decision.options, self._judge
        if self._best is None:
            return Motive(Aim.ONLY_MOVE if len(options) == 1 else Aim.OPENING)
        looks = self._look(self.line, judge.samples).looks
        outcomes = [self._play_on(look, 0).outcome for look in looks]
        wins = sum(each is not None and each.winner == judge.seat for each in outcomes)
        if 2 * wins > len(looks):
            return Motive(Aim.WIN)
        if list(safest(options, self._dangers)) == [self.line[0]]:
            return Motive(Aim.SAFETY)
        if self._decision.question.kind == "space":  # the rest of the round is not its doing
            looks = [self._followed(self.line, sample) for sample in range(len(looks))]
        trials = judge.evidence(self._decision, self.line) or [look.trial for look in looks]
        gains: defaultdict[Motive, float] = defaultdict(float)
        for aim, subject, worth in judge.terms(self._root.position):
            gains[Motive(aim, subject)] -= worth
        for trial in trials:
            for aim, subject, worth in judge.terms(trial.position):
                gains[Motive(aim, subject)] += worth / len(trials)
        for told in trials[0].take_progress().told:
            # A card whose event happens has done its harm.
            gains.pop(Motive(Aim.RIDDANCE, judge.game.event_in(told.report)), None)
        return weightiest(gains)


def _next_round(halted: Trial, luck: Luck) -> tuple[Trial, Luck]:
    luck = luck.branch()
    return Trial(halted.game, halted.position, luck), luck
