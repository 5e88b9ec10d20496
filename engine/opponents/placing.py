"""Hunches about where to put influence, and where to take it away."""

from collections.abc import Iterable, Sequence
from math import inf

from engine.influence.questions import ChooseSpace
from engine.opponents.judge import Hunch
from engine.opponents.terrain import Survey

LONGEST_RUN = 5
SHORTLIST = 3  # spaces for each number of points
STACKING = 0.4  # the credit for a second pick in one space, which the event may not allow


def _gains(survey: Survey, space: str, points: int, dear: bool) -> list[float]:
    """What 1, 2, ... points would gain in a space. `dear`: enemy control doubles the price."""
    key = survey.context(space), points, dear
    if (gains := survey.terrain.memory.get(key)) is None:
        own, enemy = survey.counts(space)
        gains = survey.terrain.memory[key] = [
            survey.gain(space, own + bought, enemy) if bought else -inf
            for bought in _bought(survey, space, points, dear)
        ]
    return gains


def _bought(survey: Survey, space: str, points: int, dear: bool) -> list[int]:
    """The influence that 1, 2, ... points would buy, or 0 where a point would be left over."""
    own, enemy = survey.counts(space)
    dearer = max(0, enemy - own - survey.terrain.scores.stability[space] + 1) if dear else 0
    return [
        spent - dearer if spent >= 2 * dearer else 0 if spent % 2 else spent // 2
        for spent in range(1, points + 1)
    ]


def spending(survey: Survey, spaces: Sequence[str], points: int, *, dear: bool) -> list[Hunch]:
    """Ways to begin spending points, each with the gain of the best way to spend them all."""
    spaces, most = [*dict.fromkeys(spaces)], LONGEST_RUN if points > 3 else 3
    by_cost = zip(*[_gains(survey, space, most, dear) for space in spaces], strict=True)
    runs = [
        (gains[best], cost, spaces[best])
        for cost, gains in zip(range(1, points + 1), by_cost, strict=False)
        for best in sorted(range(len(spaces)), key=gains.__getitem__, reverse=True)[:SHORTLIST]
        if gains[best] > -inf
    ]
    runs.sort(key=lambda run: -run[0] / run[1])
    hunches: list[Hunch] = []
    for place, (gain, cost, space) in enumerate(runs):
        # The rest goes to runs that pay less for each point, so that no plan is listed twice.
        used, left = {space}, points - cost
        for more, price, other in runs[place + 1 :]:
            if price <= left and other not in used:
                used.add(other)
                gain, left = gain + more, left - price
        hunches.append((gain, [space] * _bought(survey, space, cost, dear)[-1]))
    return hunches


def picking(survey: Survey, question: ChooseSpace, spaces: Iterable[str]) -> list[Hunch]:
    """The picks of an event, for the side whose survey this is."""
    ours = question.side == survey.terrain.sides[0]

    def gain(space: str, picks: int) -> float:
        own, enemy = survey.counts(space)
        count, other = (own, enemy) if ours else (enemy, own)
        after = {
            "add": count + picks * question.amount,
            "remove": max(0, count - picks * question.amount),
            "clear": 0,
            "match": other,
            "double": 2 * count,
        }.get(question.action, count)
        return survey.gain(space, after, enemy) if ours else survey.gain(space, own, after)

    def promise(space: str) -> float:
        first = gain(space, 1)
        return max(first, STACKING * gain(space, 2)) if question.left > 1 and first > 0 else first

    return [(promise(space), [space]) for space in spaces]
