"""A position's link to the runner: it rolls, reports, reveals and ends the game through this."""

from collections import deque
from collections.abc import Sequence

from engine.chance import DIE, Chance
from engine.facts import Report
from engine.record import Outcome, Progress, Roll, Step, Told


class Stopped(Exception):
    """A draft has come to the point where its move must be confirmed."""


class GameOver(Exception):
    def __init__(self, winner: int | None, ending: str) -> None:
        super().__init__(winner, ending)
        self.outcome = Outcome(winner, ending)


class Referee:
    __slots__ = ("chance", "drafting", "mended", "progress", "script", "steps")

    def __init__(self, chance: Chance) -> None:
        self.chance = chance
        self.drafting = False
        self.steps: list[Step] = []  # since the last checkpoint
        self.progress = Progress()
        self.script: deque[Step] | None = None  # while loading: the stored steps still to run
        self.mended = False  # the stored steps did not fit today's rules

    def pick(self, purpose: str, outcomes: Sequence[str]) -> str:
        self.reveal()
        if self.script is not None:
            step = self.script[0] if self.script else None
            if isinstance(step, Roll) and step.purpose == purpose and step.outcome in outcomes:
                self.repeat_step()
                return step.outcome
            self.abandon_script()
        outcome = self.chance.pick(purpose, outcomes)
        self.record(Roll(purpose, outcome))
        return outcome

    def roll(self, purpose: str) -> int:
        return int(self.pick(purpose, DIE))

    def reveal(self) -> None:
        """Call before anything hidden is shown, even if it turns out to be nothing."""
        self.stop_draft()
        self.progress.irreversible = True

    def report(self, report: Report, audience: tuple[int, ...] | None = None) -> None:
        self.progress.told.append(Told(report, audience))

    def stop_draft(self) -> None:
        if self.drafting:
            raise Stopped

    def record(self, step: Step) -> None:
        self.steps.append(step)
        self.progress.steps.append(step)

    def repeat_step(self) -> None:
        """Pass over the script's next step. What led up to it was reported long ago."""
        assert self.script is not None
        self.steps.append(self.script.popleft())
        self.progress = Progress()

    def abandon_script(self) -> None:
        self.script = None
        self.mended = True
