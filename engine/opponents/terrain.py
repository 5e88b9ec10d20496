"""What influence on a map is worth to the side that has just moved, in victory points.

Part of it is what the regions would score, which the game's own scoring says. The rest is each
space's stake times a share, which tells how likely either side is to hold it in the end.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from itertools import chain

from engine.influence.board import Board, Side
from engine.influence.position import MapGame
from engine.opponents.motives import Aim, Term

Influence = dict[str, int]
Scoring = Callable[[str, Influence, Influence], float]  # a region's net VP: own, then the enemy's

# How a space stands, in three bits. An enemy that is one point short is about to take it.
OPEN, OURS, THEIRS, NEARLY_THEIRS, OUR_LEAD, THEIR_LEAD = range(6)
_BITS = 3
_GRADE = 2**_BITS - 1

CLAIM = 0.62  # the share of a side that is one point short of control
FADING = 0.68  # and what is left of it for each further point
FROM_NEXT_DOOR = 0.7  # the same, without any influence there yet
TEMPO = 0.15  # the edge of the side that moves next
ASSAULT = 0.28  # the share lost from bare control when the enemy can reach the space
CUSHION = 0.45  # and what is left of that loss for each point to spare


@cache
def share(
    own: int, enemy: int, stability: int, reached: bool, threatened: bool, exposure: float
) -> float:
    """From 1, safely ours, to -1. `exposure` is what the dice may take from bare control."""
    lead = own - enemy
    if lead >= stability:
        return 1 - (ASSAULT * threatened + exposure) * CUSHION ** (lead - stability)
    if -lead >= stability:
        return (ASSAULT * reached + exposure) * (1 - TEMPO) * CUSHION ** (-lead - stability) - 1
    ours = reached * FADING ** (stability - lead - 1) * (1 if own else FROM_NEXT_DOOR)
    theirs = threatened * FADING ** (stability + lead - 1) * (1 if enemy else FROM_NEXT_DOOR)
    return CLAIM * (ours * (1 - TEMPO) - theirs * (1 + TEMPO)) * (1 - exposure)


@dataclass(frozen=True, slots=True)
class Site:
    """A space's place in the bit sets that describe a whole map."""

    bit: int
    shift: int  # of its grade
    country: bool
    around: int  # itself and its neighbours
    nearby: int  # and theirs
    cluster: tuple[str, ...]  # itself, then its neighbours
    regions: tuple[str, ...]  # those whose score it bears on
    scored_with: int  # the grades of those regions
    homes: tuple[Side, ...]


class Layout:
    def __init__(self, board: Board) -> None:
        self.board = board
        spaces = board.spaces
        number = {name: place for place, name in enumerate(spaces)}
        clusters = {name: (name, *space.neighbours) for name, space in spaces.items()}
        regions = {
            name: space.regions if space.country else tuple(board.regions)
            for name, space in spaces.items()
        }
        self.members = {
            region: [name for name in spaces if region in regions[name]] for region in board.regions
        }

        def bits(groups: Iterable[Iterable[str]], unit: int = 1) -> int:
            return sum(unit << unit.bit_length() * number[name] for name in set(chain(*groups)))

        self.masks = {region: bits([names], _GRADE) for region, names in self.members.items()}
        self.sites = {
            name: Site(
                bit=1 << number[name],
                shift=_BITS * number[name],
                country=space.country,
                around=bits([clusters[name]]),
                nearby=bits(clusters[each] for each in clusters[name]),
                cluster=clusters[name],
                regions=regions[name],
                scored_with=bits((self.members[each] for each in regions[name]), _GRADE),
                homes=space.borders,
            )
            for name, space in spaces.items()
        }


_layouts: dict[int, Layout] = {}


def layout_of(board: Board) -> Layout:
    if id(board) not in _layouts:  # the layout keeps its board alive
        _layouts[id(board)] = Layout(board)
    return _layouts[id(board)]


class Scores:
    """What each region would pay a side, remembered by how its spaces stand."""

    def __init__(self, position: MapGame, scoring: Scoring) -> None:
        self.layout = layout_of(position.board)
        self.stability = {name: position.stability(name) for name in position.board.spaces}
        self._scoring = scoring
        self._known: dict[tuple[str, int], float] = {}

    def grade(self, space: str, lead: int) -> int:
        stability = self.stability[space]
        if abs(lead) >= stability:
            return OURS if lead > 0 else THEIRS
        if lead and not self.layout.sites[space].country:
            return OUR_LEAD if lead > 0 else THEIR_LEAD
        return NEARLY_THEIRS if 0 > lead == 1 - stability else OPEN

    def of(self, region: str, grades: int) -> float:
        key = region, grades & self.layout.masks[region]
        if (score := self._known.get(key)) is None:
            score = self._known[key] = self._work_out(*key)
        return score

    def _work_out(self, region: str, grades: int) -> float:
        own: Influence = {}
        enemy: Influence = {}
        nearly = 0
        for name in self.layout.members[region]:
            shift = self.layout.sites[name].shift
            grade = grades >> shift & _GRADE
            if grade == NEARLY_THEIRS:
                nearly |= 1 << shift
            elif grade != OPEN:
                holder = own if grade in (OURS, OUR_LEAD) else enemy
                holder[name] = self.stability[name] if grade in (OURS, THEIRS) else 1
        if not nearly:
            return self._scoring(region, own, enemy)
        without = grades - nearly * NEARLY_THEIRS
        return (self.of(region, without) + self.of(region, without + nearly * THEIRS)) / 2


class Terrain:
    def __init__(
        self,
        scores: Scores,
        sides: tuple[Side, Side],
        weights: Mapping[str, float],
        stakes: Mapping[str, float],
        exposures: Mapping[str, float],
    ) -> None:
        """`sides` has ours first, and `weights` says how much each region's score counts."""
        self.scores, self.sides = scores, sides
        self.weights = {region: weight for region, weight in weights.items() if weight}
        self.stakes, self.exposures = stakes, exposures
        self.sites = scores.layout.sites
        self.memory: dict[tuple[object, ...], list[float]] = {}  # see `Survey.context`

    def worth(self, space: str, own: int, enemy: int, ours: int, theirs: int) -> float:
        """Of one space, given the sets of spaces in which each side is present."""
        site = self.sites[space]
        reached = bool(ours & site.around) or self.sides[0] in site.homes or not site.country
        threatened = bool(theirs & site.around) or self.sides[1] in site.homes or not site.country
        stability, exposure = self.scores.stability[space], self.exposures[space]
        return self.stakes[space] * share(own, enemy, stability, reached, threatened, exposure)


class Survey:
    """The map as it stands in one position."""

    def __init__(self, terrain: Terrain, position: MapGame) -> None:
        self.terrain = terrain
        self.own, self.enemy = (position.influence[side].copy() for side in terrain.sides)
        sites, grade = terrain.sites, terrain.scores.grade
        self._ours = sum([sites[name].bit for name in self.own])
        self._theirs = sum([sites[name].bit for name in self.enemy])
        self._grades = 0
        for name in self.own | self.enemy:
            lead = self.own.get(name, 0) - self.enemy.get(name, 0)
            self._grades |= grade(name, lead) << sites[name].shift

    def counts(self, space: str) -> tuple[int, int]:
        return self.own.get(space, 0), self.enemy.get(space, 0)

    def total(self) -> float:
        terrain, own, enemy = self.terrain, self.own, self.enemy
        spaces = [
            terrain.worth(name, own.get(name, 0), enemy.get(name, 0), self._ours, self._theirs)
            for name in terrain.sites
        ]
        return sum(spaces) + sum(worth for _, _, worth in self._standings())

    def terms(self) -> Iterator[Term]:
        """The total, under the aims that a hint can name."""
        yield from self._standings()
        terrain = self.terrain
        for name, space in terrain.scores.layout.board.spaces.items():
            own, enemy = self.counts(name)
            worth = terrain.worth(name, own, enemy, self._ours, self._theirs)
            spare = abs(own - enemy) - terrain.scores.stability[name]
            if spare < 0:
                yield Aim.FOOTHOLD, name, worth
            elif own < enemy:
                yield Aim.BREAKING, name, worth
            else:
                bare = terrain.worth(name, own - spare, enemy, self._ours, self._theirs)
                yield Aim.BATTLEGROUND if space.battleground else Aim.CONTROL, name, bare
                yield Aim.DEFENCE, name, worth - bare

    def _standings(self) -> Iterator[Term]:
        for region, weight in self.terrain.weights.items():
            yield Aim.STANDING, region, weight * self.terrain.scores.of(region, self._grades)

    def gain(self, space: str, own: int, enemy: int) -> float:
        """What it would bring if the space held this influence instead."""
        terrain = self.terrain
        site = terrain.sites[space]
        was_own, was_enemy = self.own.get(space, 0), self.enemy.get(space, 0)
        ours, theirs = self._ours & site.nearby, self._theirs & site.nearby
        new_ours = ours | site.bit if own else ours & ~site.bit
        new_theirs = theirs | site.bit if enemy else theirs & ~site.bit
        gain = terrain.worth(space, own, enemy, new_ours, new_theirs)
        gain -= terrain.worth(space, was_own, was_enemy, ours, theirs)
        if new_ours != ours or new_theirs != theirs:
            for name in site.cluster[1:]:
                counts = self.counts(name)
                gain += terrain.worth(name, *counts, new_ours, new_theirs)
                gain -= terrain.worth(name, *counts, ours, theirs)
        scores, grades = terrain.scores, self._grades
        change = scores.grade(space, own - enemy) - (grades >> site.shift & _GRADE)
        if change:
            after = grades + (change << site.shift)
            for region in site.regions:
                if weight := terrain.weights.get(region):
                    gain += weight * (scores.of(region, after) - scores.of(region, grades))
        return gain

    def context(self, space: str) -> tuple[object, ...]:
        """All that a gain in this space depends on, as a key under which to remember it."""
        site, own, enemy = self.terrain.sites[space], self.own, self.enemy
        return (
            space,
            self._ours & site.nearby,
            self._theirs & site.nearby,
            self._grades & site.scored_with,
            *map(own.get, site.cluster),
            *map(enemy.get, site.cluster),
        )
