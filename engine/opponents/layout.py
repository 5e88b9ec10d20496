"""A map as bit sets, so that what the regions would score is worked out once for each pattern."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import chain
from typing import TypeAlias

from engine.influence.board import Board, Side
from engine.influence.position import MapGame
from engine.opponents.style import Style

Influence: TypeAlias = dict[str, int]
# What a region would pay, net, given our influence and the enemy's.
Scoring: TypeAlias = Callable[[str, Influence, Influence], float]

# How a space stands. A mere lead is graded only where the space is no country.
OPEN, OURS, THEIRS, NEARLY_THEIRS, OUR_LEAD, THEIR_LEAD = range(6)
GRADE = 0b111
_BITS = GRADE.bit_length()
COUNT = 0xFF  # one side's influence in a space
COUNT_BITS = COUNT.bit_length()

NEARLY = 2  # points short of control, for an enemy that is there already and moves next
MOST_REMEMBERED = 100_000


@dataclass(frozen=True, slots=True)
class Site:
    """A space's place in the bit sets that describe a whole map."""

    bit: int
    shift: int  # of its grade
    counted: int  # the shift of its two counts
    country: bool
    around: int  # itself and its neighbours
    cluster: tuple[str, ...]  # itself, then its neighbours
    regions: tuple[str, ...]  # those whose score it bears on
    context: int  # the part of a packed map that bears on a change here
    homes: tuple[Side, ...]


class Layout:
    def __init__(self, board: Board, outliers: Mapping[str, Sequence[str]]) -> None:
        """`outliers` gives, for a region, the spaces outside it that count in its score."""
        self.board = board
        spaces = board.spaces
        number = {name: place for place, name in enumerate(spaces)}
        clusters = {name: (name, *space.neighbours) for name, space in spaces.items()}
        off_map = [name for name, space in spaces.items() if not space.country]
        self.members = {
            region: [*board.countries_in(region), *outliers.get(region, ()), *off_map]
            for region in board.regions
        }
        regions = {
            name: tuple(region for region, names in self.members.items() if name in names)
            for name in spaces
        }

        def bits(groups: Iterable[Iterable[str]], unit: int = 1) -> int:
            return sum(unit << unit.bit_length() * number[name] for name in set(chain(*groups)))

        def context(name: str) -> int:
            counts = bits([clusters[name]], COUNT << COUNT_BITS | COUNT)
            grades = bits((self.members[each] for each in regions[name]), GRADE)
            nearby = bits(clusters[each] for each in clusters[name])
            return self.packed(counts, grades, nearby, nearby)

        self.masks = {region: bits([names], GRADE) for region, names in self.members.items()}
        self.sites = {
            name: Site(
                bit=1 << number[name],
                shift=_BITS * number[name],
                counted=2 * COUNT_BITS * number[name],
                country=space.country,
                around=bits([clusters[name]]),
                cluster=clusters[name],
                regions=regions[name],
                context=context(name),
                homes=space.borders,
            )
            for name, space in spaces.items()
        }

    def packed(self, counts: int, grades: int, ours: int, theirs: int) -> int:
        """Return a map's bit sets as one. The last two say where each side is present."""
        size = len(self.board.spaces)
        return ((counts << _BITS * size | grades) << size | ours) << size | theirs


class Scores:
    """What each region would pay a side, remembered by how its spaces stand."""

    def __init__(
        self,
        position: MapGame,
        scoring: Scoring,
        style: Style,
        outliers: Mapping[str, Sequence[str]],
    ) -> None:
        self.style = style
        self.layout = Layout(position.board, outliers)
        self.stability = {name: position.stability(name) for name in position.board.spaces}
        self._scoring = scoring
        self._known: dict[tuple[str, int], float] = {}

    def grade(self, space: str, own: int, enemy: int) -> int:
        """Return how a space stands, given both sides' influence there."""
        stability, lead = self.stability[space], own - enemy
        if abs(lead) >= stability:
            return OURS if lead > 0 else THEIRS
        if lead and not self.layout.sites[space].country:
            return OUR_LEAD if lead > 0 else THEIR_LEAD
        return NEARLY_THEIRS if enemy and lead <= 0 and stability + lead <= NEARLY else OPEN

    def of(self, region: str, grades: int) -> float:
        """Return what a region would pay, net, when the map's spaces have these grades."""
        key = region, grades & self.layout.masks[region]
        if (score := self._known.get(key)) is None:
            if len(self._known) > MOST_REMEMBERED:
                self._known.clear()
            score = self._known[key] = self._work_out(*key)
        return score

    def _work_out(self, region: str, grades: int) -> float:
        own: Influence = {}
        enemy: Influence = {}
        nearly = 0
        for name in self.layout.members[region]:
            shift = self.layout.sites[name].shift
            grade = grades >> shift & GRADE
            if grade == NEARLY_THEIRS:
                nearly |= 1 << shift
            elif grade != OPEN:
                holder = own if grade in (OURS, OUR_LEAD) else enemy
                holder[name] = self.stability[name] if grade in (OURS, THEIRS) else 1
        if not nearly:
            return self._scoring(region, own, enemy)
        without = grades - nearly * NEARLY_THEIRS
        lost = self.of(region, without + nearly * THEIRS)
        return self.style.foregone * lost + (1 - self.style.foregone) * self.of(region, without)
