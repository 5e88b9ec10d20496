"""The runner: it drives a game's flows, keeps checkpoints and knows where a move stops."""

from collections import deque
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from functools import partial
from random import Random
from typing import Any, Self, TypeVar

from engine.chance import Chance, RandomChance
from engine.contract import Game, Position, View
from engine.dangers import Dangers
from engine.decisions import Decision, Illegal, NotOffered, NotYourMove, Play, Together
from engine.facts import Danger, Fact, Reason, fact
from engine.line import Redeal, Start
from engine.options import Options
from engine.record import Choice, Correction, Outcome, Progress, SavedMatch, Step
from engine.referee import GameOver, Referee, Stopped

M = TypeVar("M", bound="Match")


@fact
class MidRound(Reason):
    """A correction needs a checkpoint on which no choice rests yet."""


@fact
class OutOfRange(Reason):
    low: int
    high: int


class Match:
    """One game in progress, from a checkpoint and the steps taken since."""

    def __init__(
        self,
        game: Game[Any],
        checkpoint: Position,
        chance: Chance,
        steps: Iterable[Step] | None = None,
    ) -> None:
        self.game = game
        self.outcome: Outcome | None = None
        # The one-option decisions that were taken unasked since the last choice.
        self.automatic: list[Decision] = []
        # In a draft: the dangers and the outlook of those decisions, by seat.
        self.foreseen: list[tuple[int, Fact]] = []
        self._referee = Referee(chance)
        self._begin(checkpoint, steps)

    @classmethod
    def start(cls, game: Game[Any], options: Options, chance: Chance) -> Self:
        return cls(game, game.start(game.settle(options)), chance)

    @classmethod
    def load(cls, game: Game[Any], saved: SavedMatch, chance: Chance) -> Self:
        return cls(game, game.positions.validate_python(saved.checkpoint), chance, saved.steps)

    def save(self) -> SavedMatch:
        checkpoint = self.game.positions.dump_python(self._true_checkpoint(), mode="json")
        return SavedMatch(game=self.game.id, checkpoint=checkpoint, steps=self._referee.steps)

    @property
    def mended(self) -> bool:
        """The stored steps did not fit today's rules, and only those that did were kept."""
        return self._referee.mended

    @property
    def waiting(self) -> list[int]:
        """The seats that must choose."""
        return sorted(self._pending)

    def decision(self, seat: int) -> Decision | None:
        return self._pending[seat][0] if seat in self._pending else None

    def chooses_secretly(self, seat: int) -> bool:
        """Whether the seat's present choice is hidden from its opponent for now."""
        if seat not in self._pending:
            return False
        decision, flow = self._pending[seat]
        return decision.question.concealed or flow is not self._main

    def choose(self, seat: int, option: str) -> None:
        if seat not in self._pending:
            raise Illegal(NotYourMove())
        reason = self._pending[seat][0].why_not(option)
        if reason is not None:
            raise Illegal(reason)
        self._referee.record(Choice(seat, option))
        self._answer(seat, option)

    def correct(self, correction: Correction) -> None:
        figure = self.game.figures.get(correction.figure)
        if figure is None or len(correction.subjects) != len(figure.subjects):
            raise Illegal(NotOffered(correction.figure))
        for subject, valid in zip(correction.subjects, figure.subjects.values(), strict=True):
            if subject not in valid:
                raise Illegal(NotOffered(subject))
        if correction.value not in figure.values:
            raise Illegal(OutOfRange(figure.values[0], figure.values[-1]))
        steps = self._referee.steps
        if self.outcome is not None or any(isinstance(step, Choice) for step in steps):
            raise Illegal(MidRound())
        checkpoint = self._true_checkpoint().copy()
        figure.put(checkpoint, correction.subjects, correction.value)
        # What the rules did unasked since the checkpoint must not move the figure again.
        trial = Match(self.game, checkpoint, RandomChance(Random(0)), steps)
        intended = trial._position.copy()
        figure.put(intended, correction.subjects, correction.value)
        if trial.mended or intended != trial._position:
            raise Illegal(MidRound())
        progress = self.take_progress()
        self._begin(checkpoint, steps)
        self._referee.progress = progress
        self._referee.report(correction)

    def take_progress(self) -> Progress:
        progress, self._referee.progress = self._referee.progress, Progress()
        return progress

    def view(self, seat: int | None, *, flagged: bool = False) -> View:
        """What the seat may see. To have its dangerous cards `flagged` takes a search for each."""
        view = self.game.view(self._position, seat)
        return self.flag(view) if flagged else view

    def flag(self, view: View) -> View:
        """A view of the present position, with the dangerous cards of its hand flagged."""
        lookout = self.game.lookout
        return view if lookout is None or self.outcome else lookout.flag(self._position, view)

    def dangers(self, seat: int) -> Mapping[str, Danger]:
        """Those of the seat's options that lose the game, or may."""
        if (start := self.start_of_search(seat)) is not None:
            return Dangers(start)
        return self.game.dangers(self._position, self._pending[seat][0])

    def start_of_search(self, seat: int) -> Start | None:
        """The seat's decision, as the search for dangers takes it. None if it needs no search."""
        lookout = self.game.lookout
        if lookout is None or seat not in self._pending or self._referee.drafting:
            return None
        checkpoint, before = self._past or (self._true_checkpoint(), [])
        if not lookout.watches(checkpoint):
            return None
        steps = [*before, *self._referee.steps]
        if self._pending[seat][1] is not self._main:
            # What the opponent has chosen in secret, it might as well be still to choose.
            steps[self._together_from :] = [
                step
                for step in steps[self._together_from :]
                if not isinstance(step, Choice) or step.seat == seat
            ]
        return Start(lookout, seat, checkpoint, self.game.play, steps)

    def outlook(self, seat: int, option: str) -> Sequence[Fact]:
        return self.game.outlook(self._position, self._pending[seat][0], option)

    def aid(self, name: str, seat: int | None, subject: str | None = None) -> Sequence[Fact]:
        """An aid's answer. It is worked out in an imagined match, so it has no secret to leak."""
        imagined = self if self._referee.drafting else self.imagine(seat, Random(0))
        return self.game.aids[name].answer(imagined._position, seat, subject)

    def snapshot(self, seat: int) -> dict[str, str]:
        """What a move that the seat plans now may depend on. It holds their hand."""
        return self.game.watch.snapshot(self._position, seat)

    def changed_since(
        self, seat: int, snapshot: Mapping[str, str], touched: Collection[str] | None
    ) -> list[str]:
        """What differs from a snapshot, and matters to a move that touches these, or to any."""
        watch, now = self.game.watch, self.snapshot(seat)
        near = (
            sorted({*now, *snapshot}) if touched is None else watch.around(self._position, touched)
        )
        names = dict.fromkeys([*watch.always, *near])
        return [name for name in names if snapshot.get(name) != now.get(name)]

    def standing_answer(self, seat: int, given: Mapping[str, str]) -> str | None:
        """The option that one of these standing answers gives to the seat's decision, if any."""
        decision, standing = self.decision(seat), self.game.standing
        for name in given.keys() & standing.keys():
            if decision and standing[name].applies(self._position, decision):
                return standing[name].answers[given[name]](self._position, decision)
        return None

    @property
    def can_rehearse(self) -> bool:
        """An imagined match can be drafted in only once it has passed a checkpoint."""
        return self._checkpoint is not None

    def check(self) -> None:
        self.game.check(self._position)

    def imagine(self, seat: int | None, rng: Random) -> "Match":
        """A copy at the same decision, in which all that the seat cannot know is dealt afresh."""
        redeal = partial(_redeal_again, self.game, seat, rng.getstate())
        twin = self._twin(Match, seat, rng, RandomChance(rng))
        twin._past = self._true_checkpoint(), [*self._referee.steps, redeal]
        return twin

    def trial(self, seat: int, rng: Random, chance: Chance) -> "Trial":
        """An imagined match for a computer player to try its options in."""
        return self._twin(Trial, seat, rng, chance)

    def _twin(self, kind: type[M], seat: int | None, rng: Random, chance: Chance) -> M:
        twin = kind(self.game, self._true_checkpoint(), chance, self._referee.steps)
        twin._checkpoint = None
        twin._referee.steps = []
        self.game.redeal(twin._position, seat, rng)
        for decision, _ in twin._pending.values():
            if decision.relist is not None:
                decision.options = decision.relist()
        return twin

    def rehearse(self, seat: int) -> "Match":
        """An imagined match with chance switched off: it runs up to the end of the seat's move."""
        rng = Random(0)
        twin = self._twin(Match, seat, rng, RandomChance(rng))
        twin._referee.drafting = True
        return twin

    def _true_checkpoint(self) -> Position:
        if self._checkpoint is None:
            raise ValueError("an imagined match has no past to go back to")
        return self._checkpoint

    def _begin(self, checkpoint: Position, steps: Iterable[Step] | None) -> None:
        referee = self._referee
        referee.steps = []
        referee.script = None if steps is None else deque(steps)
        self._checkpoint: Position | None = checkpoint
        # Of an imagined match: how to get to where it began, for the search for dangers.
        self._past: tuple[Position, list[Step | Redeal]] | None = None
        self._together_from = 0  # the steps of this round before its last secret choices
        self._position = checkpoint.copy()
        self._position.referee = referee
        self._pending: dict[int, tuple[Decision, Play]] = {}
        self._main = self._first_flow()
        self._advance(self._main, None)
        while referee.script:
            step = referee.script[0]
            if isinstance(step, Choice) and self._offers(step):
                referee.repeat_step()
                self._answer(step.seat, step.option)
            else:
                referee.abandon_script()
        if referee.script is not None:
            referee.script, referee.progress = None, Progress()

    def _first_flow(self) -> Play:
        return self.game.play(self._position)

    def _pass_checkpoint(self) -> None:
        self._checkpoint, self._past = self._position.copy(), None
        self._referee.steps = []
        self._main = self.game.play(self._position)

    def _offers(self, choice: Choice) -> bool:
        decision = self.decision(choice.seat)
        return decision is not None and choice.option in decision.options

    def _answer(self, seat: int, option: str) -> None:
        self.automatic, self.foreseen = [], []
        self._advance(self._pending.pop(seat)[1], option)

    def _advance(self, flow: Play, answer: str | None) -> None:
        """Run until somebody must choose."""
        try:
            while self._resume(flow, answer):
                self._referee.stop_draft()
                if flow is self._main:
                    self._pass_checkpoint()
                elif self._pending:
                    return
                flow, answer = self._main, None
        except GameOver as over:
            self.outcome = over.outcome
            self._pending.clear()
        except Stopped:
            self._pending.clear()

    def _resume(self, flow: Play, answer: str | None) -> bool:
        """Run one flow to its next open decision. True if it ended instead."""
        while True:
            try:
                request = flow.send(answer)
            except StopIteration:
                return True
            if isinstance(request, Together):
                answer = None
                before = self._past[1] if self._past else ()
                self._together_from = len(before) + len(self._referee.steps)
                for branch in request.flows:
                    self._resume(branch, None)
                if self._pending:
                    return False
            elif len(request.options) == 1 and request.relist is None:
                answer = request.options[0]
                self.automatic.append(request)
                if self._referee.drafting:
                    self._foresee(request)
            else:
                self._pending[request.seat] = request, flow
                return False

    def _foresee(self, decision: Decision) -> None:
        facts = [
            *self.game.dangers(self._position, decision).values(),
            *self.game.outlook(self._position, decision, decision.options[0]),
        ]
        self.foreseen += [(decision.seat, fact) for fact in facts]


def _redeal_again(game: Game[Any], seat: int | None, state: Any, position: Position) -> None:
    rng = Random(0)
    rng.setstate(state)
    game.redeal(position, seat, rng)


class Trial(Match):
    """An imagined match that halts at its next checkpoint. Its position is open: it is made up."""

    def __init__(
        self,
        game: Game[Any],
        checkpoint: Position,
        chance: Chance,
        steps: Iterable[Step] | None = None,
        *,
        flow: Callable[[Any], Play] | None = None,
    ) -> None:
        """With `flow`, that piece of the rules is run in place of the next round."""
        self._flow = flow or game.play
        super().__init__(game, checkpoint, chance, steps)

    @property
    def position(self) -> Any:
        return self._position

    def _first_flow(self) -> Play:
        return self._flow(self._position)

    def _pass_checkpoint(self) -> None:
        self._position = self._position.copy()  # which forgets what a checkpoint does not keep
        raise Stopped
