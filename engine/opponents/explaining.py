"""The reason for a move: what it gains most, of the things that it can be seen to do."""

from collections import defaultdict
from collections.abc import Sequence

from engine.influence.reports import InfluenceChanged
from engine.opponents.motives import ON_THE_MAP, Aim, Motive
from engine.opponents.playout import Playout, settle
from engine.opponents.racing import Candidate
from engine.opponents.search import Search

_CAUSES_OF_STANDING = (Aim.BATTLEGROUND, Aim.CONTROL, Aim.BREAKING)
# A struggle's value already counts on good play, so its best move gains only beside another.
_RELATIVE = (Motive(Aim.STRUGGLE), Motive(Aim.CALM))


def sequel(search: Search, candidate: Candidate, made: int) -> tuple[str, ...]:
    """Return the seat's choices after the first so many, in one trial of a candidate's round."""
    shown = next(search.judge.evidence(search.start, search.decision, candidate))
    return tuple(option for seat, option in shown.moves if seat == search.judge.seat)[made:]


def explain(search: Search, best: Sequence[Candidate], shown: Sequence[str]) -> Motive:
    """Return the reason for the first of the best moves, of which a hint shows these choices."""
    judge, options, candidate = search.judge, search.decision.options, best[0]
    if search.usual() is not None:
        return Motive(Aim.ONLY_MOVE if len(options) == 1 else Aim.OPENING)
    playouts = [*judge.evidence(search.start, search.decision, candidate)]
    outcomes = [settle(judge, playout, 0).outcome for playout in playouts]
    if 2 * sum(each is not None and each.winner == judge.seat for each in outcomes) > len(outcomes):
        return Motive(Aim.WIN)
    chosen = candidate.line[0]
    if search.is_safe(chosen) and not any(search.is_safe(o) for o in options if o != chosen):
        return Motive(Aim.SAFETY)

    gains = _gains(search, playouts)
    # A space must be one that the hint names, or that the move changes whatever the luck.
    spaces = {*shown, *set.intersection(*(_changed(playout.reports) for playout in playouts))}
    fired = {judge.game.event_in(report) for playout in playouts for report in playout.reports}
    ranked = [
        motive
        for motive in sorted(gains, key=lambda each: -gains[each])
        if gains[motive] > judge.slight
        and (motive.aim not in ON_THE_MAP or motive.subject in spaces)
        and (motive.aim is not Aim.RIDDANCE or motive.subject not in fired)
    ]
    if ranked and ranked[0].aim is Aim.STANDING:  # credit the space that moved the standing
        return next((each for each in ranked if each.aim in _CAUSES_OF_STANDING), ranked[0])
    if not ranked and best[1:]:
        rival = _gains(search, [*judge.evidence(search.start, search.decision, best[1])])
        lead = max(_RELATIVE, key=lambda each: gains[each] - rival[each])
        if gains[lead] - rival[lead] > judge.slight:
            return lead
    return ranked[0] if ranked else Motive(Aim.LEAST_HARM)


def _gains(search: Search, playouts: Sequence[Playout]) -> defaultdict[Motive, float]:
    gains: defaultdict[Motive, float] = defaultdict(float)
    for playout in playouts:
        for aim, subject, worth in search.judge.gains(search.root.position, playout):
            gains[Motive(aim, subject)] += worth / len(playouts)
    return gains


def _changed(reports: Sequence[object]) -> set[str]:
    return {each.space for each in reports if isinstance(each, InfluenceChanged)}
