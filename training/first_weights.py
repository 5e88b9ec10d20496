"""The weights that training starts from: a simple count of points and countries, and some noise."""

import numpy as np

from engine.opponents.mind import features as seen
from engine.opponents.mind.parts import LINEAR
from engine.opponents.mind.wiring import GATES, SUMS, TRACKS, Link
from engine.opponents.model.box import Box
from engine.opponents.model.records import Floats
from engine.opponents.model.state import NEARLY
from engine.opponents.model.vectors import WIDTH

# What the linear units start as. The sum of the last stays at 1, so its gate is a plain term.
HOLDINGS, LESSER_HOLDINGS, FOOTHOLDS, OWN_NEXT, ENEMY_NEXT, OWN_COUP, ENEMY_COUP = range(7)
SCORE, THREAT, SUBREGION_SCORE, SPARE, CONSTANT = range(7, LINEAR)

# In log-odds
VP, OP, BATTLEGROUND, COUNTRY = 0.08, 0.04, 0.16, 0.03
# As shares of a country or a score
TEMPO = 0.45  # for moving next where one nearly has control
COUPS = 0.3  # for moving next while DEFCON lets one coup a battleground of stability 1
SCORE_COUNTS = (0.5, 1.1, 1.0, 0.3, 0.0, 1.0, 0.3)  # by where its card is, as in `features`
THREATENED = 0.4  # how far the score that is threatened counts instead

# The other units start as twins with opposite gates, so that they add no noise. Otherwise training
# shuts the gates to be rid of that noise, and the units behind them stop learning.
TWINS, GATE = (WIDTH - LINEAR) // 2, 0.15
# Each pair sees a random blend of the linear units, with these spreads.
BLEND = 0.6 * np.array([1.5, 3, 1.5, 1.5, 1.5, 1, 1, 0.6, 0.6, 0.6, 0, 0])
# It also gets noise, by feature and parent. That of the moment is large, so that from the first
# game each unit is on at some moments and off at others.
SPREADS = {
    (seen.SPACE_AT, 0): 0.012,
    (seen.CARD_AT, 0): 0.015,
    (seen.ROUNDS, 1): 0.18,
    (seen.ROUNDS, 3): 0.1,
    (seen.DEFCON, 1): 0.1,
    (seen.TURNS_LEFT, 3): 0.2,
    (seen.DUE_AT, 1): 0.18,
    (seen.SCORE_AT, 3): 0.04,
    (seen.THREAT_AT, 3): 0.04,
    (seen.VP, 3): 0.1,
}


class FirstWeights:
    def __init__(self, box: Box, rng: np.random.Generator) -> None:
        self._box, self._rng = box, rng
        self._blend = (rng.normal(0, 1, (LINEAR, TWINS)) * BLEND[:, None]).repeat(2, axis=1)

    def of(self, link: Link, quantity: int, kind: int, parent: int, share: float) -> Floats:
        """Return the first value of a row's parent, of which the row takes this share."""
        noise = np.zeros(WIDTH, np.float32)
        if link.bank == SUMS and (spread := SPREADS.get((link.family, parent))):
            noise[LINEAR:] = self._rng.normal(0, spread, TWINS).repeat(2)
        if parent:
            return noise
        if link.bank == GATES:
            return _gates(self._box, link, kind) / share
        row = _sums(self._box, link, quantity, kind) / share
        row[LINEAR:] = row[:LINEAR] @ self._blend
        return noise + row


def _gates(box: Box, link: Link, kind: int) -> Floats:
    row = np.zeros(WIDTH, np.float32)
    if link.family == seen.TURNS_LEFT:  # which every net always sees
        row[:OWN_NEXT], row[LINEAR:] = 1, [GATE, -GATE] * TWINS
    elif link.family == seen.DEFCON:
        above_2, next_up = divmod(kind, 4)
        row[OWN_NEXT], row[ENEMY_NEXT] = next_up == seen.OWN_MOVE, next_up == seen.ENEMY_MOVE
        row[[OWN_COUP, ENEMY_COUP]] = row[[OWN_NEXT, ENEMY_NEXT]] * (above_2 > 0)
    elif link.family == seen.DUE_AT and box.subregion[link.member]:
        row[SUBREGION_SCORE] = SCORE_COUNTS[kind]
    elif link.family == seen.DUE_AT:
        row[SCORE] = SCORE_COUNTS[kind] * (1 - THREATENED)
        row[THREAT] = SCORE_COUNTS[kind] * THREATENED
    return row


def _sums(box: Box, link: Link, quantity: int, kind: int) -> Floats:
    row, family = np.zeros(WIDTH, np.float32), link.family
    if family == seen.SPACE_AT:
        _space(row, box, link.member, quantity - seen.MOST_LEAD, kind)
    elif family in (seen.SCORE_AT, seen.THREAT_AT) and box.subregion[link.member]:
        row[SUBREGION_SCORE] = VP * (quantity - seen.MOST_SCORE) / 2
    elif family in (seen.SCORE_AT, seen.THREAT_AT):
        row[SCORE if family == seen.SCORE_AT else THREAT] = VP * (quantity - seen.MOST_SCORE)
    elif link.net == TRACKS:
        row[HOLDINGS] = _track(family, quantity, kind)
    row[CONSTANT] = family == seen.TURNS_LEFT
    return row


def _space(row: Floats, box: Box, space: int, lead: int, kind: int) -> None:
    stability, battleground = int(box.stability[space]), box.battleground[space]
    worth = BATTLEGROUND if battleground else COUNTRY
    held = (lead >= stability) - (-lead >= stability)
    row[HOLDINGS if battleground else LESSER_HOLDINGS] = worth * held
    row[FOOTHOLDS] = worth * (_share(lead, stability, kind) - held)
    for sign, moving, couping in ((1, OWN_NEXT, OWN_COUP), (-1, ENEMY_NEXT, ENEMY_COUP)):
        present = sign * lead > 0 or kind >= seen.PRESENT
        if not held and present and sign * lead >= stability - NEARLY:
            row[moving] = sign * worth * TEMPO
        if battleground and sign * lead < 0 and stability < 3:
            row[couping] = sign * worth * COUPS / stability


def _share(lead: int, stability: int, kind: int) -> float:
    """From 1 for a space that is safely the viewer's, to -1."""
    if lead == 0:
        return {1: 0.25, 2: -0.25}.get(kind, 0)
    spare = abs(lead) - stability
    held = 1.15 - 0.25 * 0.4**spare if spare >= 0 else 0.25 + 0.4 * abs(lead) / stability
    return held if lead > 0 else -held


def _track(family: int, quantity: int, kind: int) -> float:
    owed = VP * quantity / (1 + kind)
    priors = {
        seen.VP: VP * (quantity - seen.MOST_VP),
        seen.HAND_OPS: OP * (quantity - 8),
        seen.ROUNDS: -2.3 * OP * (quantity - 3.5),
        seen.OWED: -owed,
        seen.ENEMY_OWED: owed,
        seen.SPACE_RACE: VP * quantity / 2,
        seen.ENEMY_SPACE_RACE: -VP * quantity / 2,
        seen.CHINA: VP if kind < 2 else -VP,
        seen.FORCED_EVENTS: -OP * max(0, quantity - 3),
    }
    return priors.get(family, 0)
