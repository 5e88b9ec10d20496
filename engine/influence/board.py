"""A map, as its data file describes it."""

from collections.abc import Collection, Mapping
from functools import cached_property
from typing import NewType, Self

from pydantic import BaseModel, ConfigDict, model_validator

Side = NewType("Side", str)


class Data(BaseModel):
    """Part of a game's data files: read-only, and a misspelt key is an error."""

    model_config = ConfigDict(frozen=True, extra="forbid")


class Space(Data):
    stability: int
    battleground: bool = False
    regions: tuple[str, ...] = ()
    neighbours: tuple[str, ...] = ()
    borders: tuple[Side, ...] = ()  # the sides whose home it touches
    country: bool = True  # otherwise no event, coup or scoring sees it


class Region(Data):
    within: str | None = None  # set for a sub-region
    presence: int = 0
    domination: int = 0
    control: int = 0
    control_wins: bool = False
    closed_at_defcon: int = 0


class Board(Data):
    regions: dict[str, Region]
    spaces: Mapping[str, Space]

    @model_validator(mode="after")
    def _is_consistent(self) -> Self:
        for name, space in self.spaces.items():
            for region in space.regions:
                if region not in self.regions:
                    raise ValueError(f"{name} lies in an unknown region, {region}")
            for other in space.neighbours:
                if other not in self.spaces or name not in self.spaces[other].neighbours:
                    raise ValueError(f"the link from {name} to {other} does not lead back")
        return self

    @cached_property
    def countries(self) -> tuple[str, ...]:
        return tuple(name for name, space in self.spaces.items() if space.country)

    @cached_property
    def stabilities(self) -> dict[str, int]:
        return {name: space.stability for name, space in self.spaces.items()}

    @cached_property
    def scoring_regions(self) -> tuple[str, ...]:
        return tuple(name for name, region in self.regions.items() if region.within is None)

    @cached_property
    def _members(self) -> dict[str, tuple[str, ...]]:
        return {
            region: tuple(name for name in self.countries if region in self.spaces[name].regions)
            for region in self.regions
        }

    @cached_property
    def battlegrounds(self) -> dict[str, frozenset[str]]:
        """Of each region."""
        return {
            region: frozenset(name for name in members if self.spaces[name].battleground)
            for region, members in self._members.items()
        }

    def beside_home(self, side: Side) -> tuple[str, ...]:
        """The spaces that touch a side's home."""
        return self._neighbours.get(side, ())

    def countries_in(self, *regions: str) -> tuple[str, ...]:
        """The countries of these regions, each once. A region that this map lacks has none."""
        if len(regions) == 1:
            return self._members.get(regions[0], ())
        return tuple(dict.fromkeys(name for each in regions for name in self.countries_in(each)))

    @cached_property
    def _neighbours(self) -> dict[str, tuple[str, ...]]:
        """Of each space, and of each side's home."""
        touching = {name: space.neighbours for name, space in self.spaces.items()}
        for name, space in self.spaces.items():
            for side in space.borders:
                touching[side] = (*touching.get(side, ()), name)
        return touching

    def reach(self, side: Side, footholds: Collection[str]) -> list[str]:
        """The countries that are, or touch, a foothold or the side's home, in map order."""
        touching = self._neighbours
        near = set(footholds).union(touching.get(side, ()), *[touching[name] for name in footholds])
        return [name for name in self.countries if name in near]
