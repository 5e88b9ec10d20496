"""Bending the world so that each country lies under its box, however crowded its region."""

from dataclasses import dataclass
from functools import cached_property
from math import log

from render.drawing.geometry import Point

_DEGREES = 100  # to a unit of the spline, which keeps its equations well conditioned


@dataclass(frozen=True)
class Projection:
    """A thin-plate spline: the smoothest map that takes each pin close to its point."""

    pins: tuple[tuple[Point, Point], ...]  # longitude and latitude, then where they are drawn
    stiffness: float  # 0 meets every pin, at the price of folds

    def __call__(self, place: Point) -> Point:
        point = sum(
            weight * term for weight, term in zip(self._weights, self._terms(place), strict=True)
        )
        return point.real, point.imag

    def _terms(self, place: Point) -> list[float]:
        east, north = place
        squares = [((east - x) ** 2 + (north - y) ** 2) / _DEGREES**2 for (x, y), _ in self.pins]
        bends = [square * log(square) if square else 0 for square in squares]
        return [*bends, 1, east / _DEGREES, north / _DEGREES]

    @cached_property
    def _weights(self) -> list[complex]:
        """Both coordinates are solved at once, as the two parts of a complex number."""
        rows: list[list[complex]] = [
            [*self._terms(place), complex(*point)] for place, point in self.pins
        ]
        for index, row in enumerate(rows):
            row[index] += self.stiffness
        count = len(rows)
        affine = [[*(row[count + term] for row in rows), 0, 0, 0, 0] for term in range(3)]
        return _solve(rows + affine)


def _solve(rows: list[list[complex]]) -> list[complex]:
    """Gauss-Jordan elimination. Each row ends with its right-hand side."""
    for column in range(len(rows)):
        best = max(range(column, len(rows)), key=lambda index: abs(rows[index][column]))
        rows[column], rows[best] = rows[best], rows[column]
        pivot = rows[column] = [each / rows[column][column] for each in rows[column]]
        for index, row in enumerate(rows):
            if index != column:
                rows[index] = [a - row[column] * b for a, b in zip(row, pivot, strict=True)]
    return [row[-1] for row in rows]
