"""The reason for a move: the term of the evaluation that it raises most."""

from collections import defaultdict
from functools import partial

from engine.match import Trial
from engine.opponents.luck import Luck
from engine.opponents.motives import Aim, Motive
from engine.opponents.playout import Playout, play_out
from engine.opponents.search import Search

SLIGHT = 0.15  # a gain that is not worth naming
_CAUSES_OF_STANDING = (Aim.BATTLEGROUND, Aim.CONTROL, Aim.BREAKING)


def explain(search: Search) -> Motive:
    """Return the reason for the line that a search has chosen."""
    judge, options = search.judge, search.decision.options
    if len(options) == 1:
        return Motive(Aim.ONLY_MOVE)
    if search.by_the_book:
        return Motive(Aim.OPENING)
    playouts = judge.evidence(search.decision, search.line) or _evidence(search)
    outcomes = [search.play_on(playout, 0).outcome for playout in playouts]
    if 2 * sum(each is not None and each.winner == judge.seat for each in outcomes) > len(outcomes):
        return Motive(Aim.WIN)
    chosen = search.line[0]
    if search.is_safe(chosen) and not any(search.is_safe(o) for o in options if o != chosen):
        return Motive(Aim.SAFETY)

    gains: defaultdict[Motive, float] = defaultdict(float)
    for aim, subject, worth in judge.terms(search.root.position):
        gains[Motive(aim, subject)] -= worth
    for playout in playouts:
        for aim, subject, worth in judge.terms(playout.trial.position):
            gains[Motive(aim, subject)] += worth / len(playouts)
    for told in playouts[0].trial.take_progress().told:
        # A card whose event happens has done its harm.
        gains.pop(Motive(Aim.RIDDANCE, judge.game.event_in(told.report)), None)

    ranked = sorted((each for each in gains if gains[each] > SLIGHT), key=lambda each: -gains[each])
    if ranked and ranked[0].aim is Aim.STANDING:  # credit the space that moved the standing
        return next((each for each in ranked if each.aim in _CAUSES_OF_STANDING), ranked[0])
    return ranked[0] if ranked else Motive(Aim.LEAST_HARM)


def _evidence(search: Search) -> list[Playout]:
    """The line by itself. A card answers for its whole round, and a space only for itself."""
    judge, playouts = search.judge, []

    def start(sample: int) -> tuple[Trial, Luck]:
        trial, luck = search.start(sample)
        judge.isolate(trial.position)
        return trial, luck

    for sample in range(judge.samples):
        if search.decision.question.kind == "space":
            playout = Playout(*start(sample), [])
            playout.follow(judge.seat, search.line)
        else:
            playout = play_out(judge, partial(start, sample), search.line)
        playouts.append(playout)
        if playout.certain:
            break
    return playouts
