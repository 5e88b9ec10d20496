"""Rebuild `render/drawing/data/europe.json` from Natural Earth's 1:50m countries, as TopoJSON.

npm pack world-atlas@2.0.2 && tar xzf world-atlas-2.0.2.tgz
python scripts/europe.py package/countries-50m.json
"""

import argparse
import json
from itertools import accumulate
from math import dist
from pathlib import Path
from typing import Any, TypeAlias

TARGET = Path(__file__).parent.parent / "render/drawing/data/europe.json"
WEST, EAST, SOUTH, NORTH = -25, 62, 22, 72
SHORTEST_STEP = 0.13  # degrees

Place: TypeAlias = tuple[float, float]


def arcs(topology: dict[str, Any]) -> list[list[Place]]:
    """Neighbours share their border's arc, so thinning it leaves no crack between them."""
    (across, up), (west, south) = (topology["transform"][key] for key in ("scale", "translate"))
    return [
        thinned(
            [
                (x * across + west, y * up + south)
                for x, y in accumulate(arc, lambda at, step: (at[0] + step[0], at[1] + step[1]))
            ]
        )
        for arc in topology["arcs"]
    ]


def thinned(places: list[Place]) -> list[Place]:
    kept = places[:1]
    for place in places[1:-1]:
        if dist(place, kept[-1]) >= SHORTEST_STEP:
            kept.append(place)
    return [*kept, places[-1]]


def framed(ring: list[Place]) -> list[Place]:
    """The part within the frame, closed along its edge. Empty if it is too small to see."""
    if sum(WEST < x < EAST and SOUTH < y < NORTH for x, y in ring) < 5:
        return []
    # East of the date line is still east: Russia reaches that far.
    unwrapped = [(x + 360 * (x < -160), y) for x, y in ring]
    kept: list[Place] = []
    for x, y in unwrapped:
        place = (min(max(x, WEST), EAST), min(max(y, SOUTH), NORTH))
        if not kept or dist(place, kept[-1]) > (0 if place == (x, y) else 2):
            kept.append(place)
    return kept


def main() -> None:
    parser = argparse.ArgumentParser(description="Rebuild the finer outlines of Europe.")
    parser.add_argument("topojson", type=Path)
    topology = json.loads(parser.parse_args().topojson.read_bytes())
    lines = arcs(topology)
    outlines: dict[str, list[list[int]]] = {}
    for country in topology["objects"]["countries"]["geometries"]:
        polygons = country["arcs"] if country["type"] == "MultiPolygon" else [country["arcs"]]
        for outer, *_holes in polygons:
            ring = [place for n in outer for place in (lines[n] if n >= 0 else lines[~n][::-1])]
            if ring := framed(ring):
                outlines.setdefault(country["properties"]["name"], []).append(
                    [round(degrees * 100) for place in ring for degrees in place]
                )
    TARGET.write_text(json.dumps(outlines, separators=(",", ":"), sort_keys=True) + "\n", "utf-8")


if __name__ == "__main__":
    main()
