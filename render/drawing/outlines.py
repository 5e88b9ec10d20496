"""The shapes of today's countries, from Natural Earth."""

import json
from array import array
from functools import cache, lru_cache
from importlib.resources import files

from render.drawing.projection import Projection
from render.drawing.shapes import Atlas

# Degrees beyond the outermost pins, past which a projection says nothing useful.
_REACH = 45
_STEPS: dict[Atlas, int] = {"outlines": 10, "europe": 100}  # to a degree


@cache
def outlines(atlas: Atlas = "outlines") -> dict[str, list["array[int]"]]:
    """Each country's rings: longitude, latitude, longitude and so on, in the atlas's steps."""
    countries = json.loads((files(__package__) / "data" / f"{atlas}.json").read_bytes())
    return {name: [array("h", ring) for ring in rings] for name, rings in countries.items()}


@lru_cache(maxsize=32)
def projected(projection: Projection, atlas: Atlas) -> dict[str, list["array[float]"]]:
    """The rings near the projection's pins: x, y, x and so on."""
    easts = [place[0] for place, _ in projection.pins]
    steps = _STEPS[atlas]
    west, east = (min(easts) - _REACH) * steps, (max(easts) + _REACH) * steps
    return {
        name: [
            _project(ring, steps, projection)
            for ring in rings
            if any(west < x < east for x in ring[::2])
        ]
        for name, rings in outlines(atlas).items()
    }


def _project(ring: "array[int]", steps: int, projection: Projection) -> "array[float]":
    places = zip(ring[::2], ring[1::2], strict=True)
    return array("f", [each for x, y in places for each in projection((x / steps, y / steps))])
