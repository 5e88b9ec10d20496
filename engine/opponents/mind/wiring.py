"""Which features each net of the value sees, and where their weights are.

There is a net for each zone of the map, one for the hand and one for the tracks. A zone is a region
with all that overlaps it, so Asia has Southeast Asia, and Red Sea is one zone.

A net has two banks of units, and its output is each sum times its gate. The sums tell how things
stand, and the gates how much that matters now, given the turn, the cards and who moves next.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from math import prod

from engine.opponents.mind import features as seen
from engine.opponents.model.box import COMPONENTS, regions_in, script_of, spaces_in
from engine.opponents.model.names import CARD, CARD_NAMES, SPACE
from engine.opponents.model.script import Count, Measure, Step, Verb
from engine.twilight.components import Components

HAND, TRACKS, FIRST_ZONE = range(3)  # the nets' numbers

SUMS, GATES = range(2)  # the two banks of a net

_MOMENT = (seen.TURNS_LEFT, seen.ROUNDS, seen.DEFCON, seen.VP)  # for both banks of every net
_FOR_EVERY_GATE = (seen.CHINA, seen.DECK_SIZE, seen.HAND_OPS, seen.OWED, seen.ENEMY_OWED)
_ON_THE_MAP = (Verb.CHANGE, Verb.PICK, Verb.OPERATE, Verb.WAR)


@dataclass(frozen=True, slots=True)
class Link:
    """One bank of a net sees one feature. Each of the feature's codes has a row of weights."""

    family: int  # the family's first feature
    member: int  # a space, card or region
    net: int
    bank: int
    first_row: int  # of code 1

    @property
    def feature(self) -> int:
        return self.family + self.member

    @property
    def rows(self) -> int:
        return prod(seen.SHAPES[self.family])


@cache
def zones_of(game: str) -> list[frozenset[str]]:
    """Return the spaces of each zone."""
    components = COMPONENTS[game]
    zones: list[frozenset[str]] = []
    for region in regions_in(components):
        spaces = components.board.spaces.items()
        zone = frozenset(
            name for name, each in spaces if region in each.regions or not each.regions
        )
        overlapping = [other for other in zones if other & zone]
        zones = [other for other in zones if other not in overlapping] + [zone.union(*overlapping)]
    return zones


@cache
def links_of(game: str) -> list[Link]:
    """Return the links of a game's value, in the order of the features. Row 0 is left empty."""
    links, row = [], 1
    for family, member, nets, bank in sorted(_audiences(game), key=lambda each: each[0] + each[1]):
        for net in nets:
            links.append(Link(family, member, net, bank, row))
            row += links[-1].rows
    return links


def _audiences(game: str) -> Iterator[tuple[int, int, list[int], int]]:
    components, zones = COMPONENTS[game], zones_of(game)
    board, every_net = components.board, list(range(FIRST_ZONE + len(zones)))

    def nets_of(spaces: set[str]) -> list[int]:
        return [FIRST_ZONE + number for number, zone in enumerate(zones) if zone & spaces]

    for space in board.spaces:
        yield seen.SPACE_AT, SPACE[space], nets_of({space}), SUMS
    for number, region in enumerate(regions_in(components)):
        nets = nets_of({*board.countries_in(region)})
        for family in (seen.SCORE_AT, seen.THREAT_AT, seen.MARGIN_AT, seen.DUE_AT):
            yield family, number, nets, SUMS
        for family in (seen.DUE_AT, seen.SHUT_AT):
            yield family, number, nets, GATES
    for card in CARD_NAMES:
        steps = script_of(components, card) if card in components.cards else None
        if steps is not None:
            reached = nets_of(_spaces_of(components, card, steps))
            yield seen.CARD_AT, CARD[card], [HAND], SUMS
            yield seen.CARD_AT, CARD[card], reached or [TRACKS], GATES
        if steps is None or any(step.verb == Verb.BEGIN for step in steps):
            yield seen.EFFECT_AT, CARD[card], [HAND, TRACKS], SUMS
            if card not in components.guests:
                yield seen.EFFECT_AT, CARD[card], every_net[FIRST_ZONE:], GATES
    for feature in range(seen.TURNS_LEFT, seen.FEATURES):
        yield feature, 0, every_net if feature in _MOMENT else [HAND, TRACKS], SUMS
        if feature in _MOMENT + _FOR_EVERY_GATE:
            yield feature, 0, every_net, GATES


def _spaces_of(components: Components, card: str, steps: list[Step]) -> set[str]:
    """Those that a card's event may change or look at."""
    board = components.board
    if region := components.cards[card].scores:
        return {*board.countries_in(region)}
    areas = [step.places for step in steps if step.verb in _ON_THE_MAP]
    for count in (each for step in steps for each in (step.amount, step.when, step.picks)):
        if isinstance(count, Count) and count.of and count.measure != Measure.IN_EFFECT:
            areas.append(count.of)
    return {space for places in areas for space in spaces_in(board, places)}
