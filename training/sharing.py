"""The parameters that training moves. Each row of weights is a sum of several of them.

So what is learned of one country, card or side carries over to the others of its kind, and what is
learned of one quantity to the quantities beside it.
"""

from collections.abc import Hashable
from dataclasses import dataclass
from itertools import product

import numpy as np

from engine.opponents.mind import features as seen
from engine.opponents.mind.parts import LINEAR, ROWS
from engine.opponents.mind.wiring import FIRST_ZONE, GATES, HAND, Link, links_of
from engine.opponents.model.box import Box
from engine.opponents.model.names import NOBODY
from engine.opponents.model.records import Floats, Ints
from engine.opponents.model.vectors import WIDTH
from training.first_weights import CONSTANT, FirstWeights

PARENTS = 4
# How fast a feature's parameters move. Outside the hand's net, those of spaces and cards are so
# many that at full pace a net would tell each game by them, and learn its result by heart.
PACE, PACES = 1.5, {seen.SPACE_AT: 0.35, seen.CARD_AT: 0.2, seen.EFFECT_AT: 0.5}
GATE_PACE = 0.2  # of the units that are not linear, whose gates are small


@dataclass(frozen=True, slots=True)
class Sharing:
    """By side, then by row of weights."""

    parents: Ints
    shares: Floats
    start: Floats  # each parameter's first value
    paces: Floats  # and what it takes of a step


def share_out(game: str, box: Box, rng: np.random.Generator) -> Sharing:
    """Return a game's parameters, and the rows that each is a part of."""
    parents = np.zeros((2, ROWS, PARENTS), np.int32)
    shares = np.zeros(parents.shape, np.float32)
    numbers: dict[Hashable, int] = {}
    first, start, paces = FirstWeights(box, rng), list[Floats](), list[Floats]()
    for viewer, link in product(range(2), links_of(game)):
        for offset in range(link.rows):
            row, code = link.first_row + offset, divmod(offset, seen.SHAPES[link.family][1])
            for place, (key, share) in enumerate(_keys(box, viewer, link, *code)):
                number = numbers.setdefault((link.bank, place, key), len(numbers))
                parents[viewer, row, place], shares[viewer, row, place] = number, share
                if number == len(start):
                    start.append(first.of(link, *code, place, share))
                    paces.append(_pace(link))
    return Sharing(parents, shares, np.array(start), np.array(paces))


def _pace(link: Link) -> Floats:
    pace = np.full(WIDTH, PACE if link.net == HAND else PACES.get(link.family, PACE), np.float32)
    if link.bank == GATES:
        pace[LINEAR:] *= GATE_PACE
    pace[CONSTANT] = link.bank == GATES
    return pace


def _relation(box: Box, viewer: int, card: int) -> int:
    """1 for the viewer's own event, and -1 for its enemy's."""
    return 0 if box.side[card] == NOBODY else 1 if box.side[card] == viewer else -1


def _keys(
    box: Box, viewer: int, link: Link, quantity: int, kind: int
) -> list[tuple[Hashable, float]]:
    """A row's parents: for its class, for itself, for its side, and for its scale."""
    family, member, code = link.family, link.member, (quantity, kind)
    net, own = min(link.net, FIRST_ZONE), (link.net, link.feature)
    steps = seen.SHAPES[family][0]
    scale = 2 * quantity / (steps - 1) - 1 if steps > 1 else 0
    if family == seen.SPACE_AT:
        stability, lead = int(box.stability[member]), quantity - seen.MOST_LEAD
        hold = int(np.sign(lead)) * (1 + (abs(lead) >= stability))
        alike: Hashable = net, family, stability, bool(box.battleground[member])
        return [
            ((alike, code), 1),
            ((own, code), 0.5),
            ((own, viewer, hold), 0.7),
            ((own, hold), 1),
        ]
    if family == seen.CARD_AT:
        relation = _relation(box, viewer, member)
        alike = net, family, relation, int(box.ops[member])
        return [((alike, code), 1), ((own, relation, code), 1), ((own, viewer, code), 0.5)]
    if family == seen.EFFECT_AT:
        group = net, link.feature, kind
        return [(group, 1), ((own, kind), 0.7), ((own, viewer, kind), 0.5), (group, scale + 1)]
    if seen.SCORE_AT <= family < seen.TURNS_LEFT and box.subregion[member]:
        net = link.net + 1  # its scoring is like no other
    fine = steps > 10  # then one step of the scale is too rare to learn much of by itself
    return [
        ((net, family, code), 0.7),
        ((net, family, kind), 1),
        ((own, viewer, kind if fine else code), 0.5),
        ((net, family, kind), 3 * scale if fine else scale),
    ]
