"""The shapes of today's countries, from Natural Earth."""

import json
from array import array
from functools import cache, lru_cache
from importlib.resources import files

from render.drawing.projection import Projection

# Degrees beyond the outermost pins, past which a projection says nothing useful.
_REACH = 45


@cache
def outlines() -> dict[str, list["array[int]"]]:
    """Each country's rings: longitude, latitude, longitude and so on, in tenths of a degree."""
    countries = json.loads((files(__package__) / "data" / "outlines.json").read_bytes())
    return {name: [array("h", ring) for ring in rings] for name, rings in countries.items()}


@lru_cache(maxsize=16)
def projected(projection: Projection) -> dict[str, list["array[float]"]]:
    """The rings near the projection's pins: x, y, x and so on."""
    easts = [place[0] for place, _ in projection.pins]
    west, east = (min(easts) - _REACH) * 10, (max(easts) + _REACH) * 10
    return {
        name: [
            _project(ring, projection) for ring in rings if any(west < x < east for x in ring[::2])
        ]
        for name, rings in outlines().items()
    }


def _project(ring: "array[int]", projection: Projection) -> "array[float]":
    places = zip(ring[::2], ring[1::2], strict=True)
    return array("f", [each for x, y in places for each in projection((x / 10, y / 10))])
