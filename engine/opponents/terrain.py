"""What influence on a map is worth to the side that has just moved, in victory points.

Part of it is what the regions would score, which the game's own scoring says. The rest is each
space's stake times a share, which tells how likely either side is to hold it in the end.
"""

from collections.abc import Iterator, Mapping
from copy import copy
from functools import cache

from engine.influence.board import Side
from engine.influence.position import MapGame
from engine.opponents.layout import COUNT, COUNT_BITS, GRADE, Scores
from engine.opponents.motives import Aim, Term
from engine.opponents.style import Style

HELD = 0.7  # of a space's stake, what a hint puts down to bare control


@cache
def share(
    style: Style,
    own: int,
    enemy: int,
    stability: int,
    reached: bool,
    threatened: bool,
    exposure: float,
) -> float:
    """From 1, safely ours, to -1. `exposure` is what the dice may take from bare control."""
    lead = own - enemy
    spare = abs(lead) - stability
    if spare >= 0:
        risk = style.assault * (threatened if lead > 0 else reached) + exposure
        risk *= style.cushion**spare
        return 1 - risk if lead > 0 else risk * (1 - style.tempo) - 1
    ours = reached * style.fading ** (stability - lead - 1) * (1 if own else style.next_door)
    theirs = threatened * style.fading ** (stability + lead - 1) * (1 if enemy else style.next_door)
    return style.claim * (ours * (1 - style.tempo) - theirs * (1 + style.tempo)) * (1 - exposure)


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
        self._last: Survey | None = None

    def survey(self, position: MapGame) -> "Survey":
        """Positions that are judged together differ in a few spaces, so only those are redone."""
        self._last = (self._last or Survey(self)).moved_to(position)
        return self._last

    def worth(self, space: str, own: int, enemy: int, ours: int, theirs: int) -> float:
        """Of one space, given the sets of spaces in which each side is present."""
        site = self.sites[space]
        reached = bool(ours & site.around) or self.sides[0] in site.homes or not site.country
        threatened = bool(theirs & site.around) or self.sides[1] in site.homes or not site.country
        stability, exposure = self.scores.stability[space], self.exposures[space]
        return self.stakes[space] * share(
            self.scores.style, own, enemy, stability, reached, threatened, exposure
        )


class Survey:
    """The map as it stands in one position."""

    def __init__(self, terrain: Terrain) -> None:
        """An empty map."""
        self.terrain = terrain
        self.own: dict[str, int] = {}
        self.enemy: dict[str, int] = {}
        self._ours = self._theirs = self._grades = self._counts = self._packed = 0  # bit sets
        self._worths = {name: self._worth(name) for name in terrain.sites}

    def moved_to(self, position: MapGame) -> "Survey":
        """Return the survey of another position, working out only what differs."""
        sites, grade = self.terrain.sites, self.terrain.scores.grade
        own, enemy = (position.influence[side] for side in self.terrain.sides)
        changed = dict(own.items() ^ self.own.items()) | dict(enemy.items() ^ self.enemy.items())
        if not changed:
            return self
        moved = copy(self)
        moved.own, moved.enemy, moved._worths = own.copy(), enemy.copy(), self._worths.copy()
        for name in changed:
            site, ours, theirs = sites[name], own.get(name, 0), enemy.get(name, 0)
            moved._ours = moved._ours & ~site.bit | site.bit * (name in own)
            moved._theirs = moved._theirs & ~site.bit | site.bit * (name in enemy)
            moved._grades &= ~(GRADE << site.shift)
            moved._grades |= grade(name, ours, theirs) << site.shift
            moved._counts &= ~((COUNT << COUNT_BITS | COUNT) << site.counted)
            moved._counts |= (ours << COUNT_BITS | theirs) << site.counted
        layout = self.terrain.scores.layout
        moved._packed = layout.packed(moved._counts, moved._grades, moved._ours, moved._theirs)
        for name in {near for each in changed for near in sites[each].cluster}:
            moved._worths[name] = moved._worth(name)
        return moved

    def _worth(self, space: str) -> float:
        own, enemy = self.own.get(space, 0), self.enemy.get(space, 0)
        return self.terrain.worth(space, own, enemy, self._ours, self._theirs)

    def counts(self, space: str) -> tuple[int, int]:
        """Return our influence in a space, and the enemy's."""
        return self.own.get(space, 0), self.enemy.get(space, 0)

    def total(self) -> float:
        """Return what the whole map is worth to us."""
        return sum(self._worths.values()) + sum([worth for _, _, worth in self._standings()])

    def terms(self) -> Iterator[Term]:
        """The total, under the aims that a hint can name."""
        yield from self._standings()
        terrain = self.terrain
        for name, space in terrain.scores.layout.board.spaces.items():
            own, enemy = self.counts(name)
            worth = self._worths[name]
            held = HELD * terrain.stakes[name]
            if abs(own - enemy) < terrain.scores.stability[name]:
                yield Aim.FOOTHOLD, name, worth
            elif own < enemy:
                yield Aim.BREAKING, name, -held
                yield Aim.FOOTHOLD, name, worth + held
            else:
                yield Aim.BATTLEGROUND if space.battleground else Aim.CONTROL, name, held
                yield Aim.DEFENCE, name, worth - held

    def _standings(self) -> Iterator[Term]:
        for region, weight in self.terrain.weights.items():
            yield Aim.STANDING, region, weight * self.terrain.scores.of(region, self._grades)

    def gain(self, space: str, own: int, enemy: int) -> float:
        """What it would bring if the space held this influence instead."""
        terrain = self.terrain
        site = terrain.sites[space]
        ours = self._ours | site.bit if own else self._ours & ~site.bit
        theirs = self._theirs | site.bit if enemy else self._theirs & ~site.bit
        gain = terrain.worth(space, own, enemy, ours, theirs) - self._worths[space]
        if ours != self._ours or theirs != self._theirs:
            for name in site.cluster[1:]:
                gain += terrain.worth(name, *self.counts(name), ours, theirs) - self._worths[name]
        scores, grades = terrain.scores, self._grades
        change = scores.grade(space, own, enemy) - (grades >> site.shift & GRADE)
        if change:
            after = grades + (change << site.shift)
            for region in site.regions:
                if weight := terrain.weights.get(region):
                    gain += weight * (scores.of(region, after) - scores.of(region, grades))
        return gain

    def context(self, space: str) -> tuple[str, int]:
        """All that a gain in this space depends on, as a key under which to remember it."""
        return space, self._packed & self.terrain.sites[space].context
