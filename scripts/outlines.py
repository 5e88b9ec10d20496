"""Rebuild `render/drawing/data/outlines.json` from Natural Earth's 1:110m countries.

pip install pyshp
python scripts/outlines.py path/to/countries.shp
"""

import argparse
import json
from itertools import pairwise
from pathlib import Path

import shapefile

TARGET = Path(__file__).parent.parent / "render/drawing/data/outlines.json"


def main() -> None:
    parser = argparse.ArgumentParser(description="Rebuild the outlines of the countries.")
    parser.add_argument("shapefile", type=Path)
    outlines = {}
    with shapefile.Reader(parser.parse_args().shapefile) as countries:
        for country in countries:
            points, starts = country.shape.points, country.shape.parts
            rings = [points[start:end] for start, end in pairwise([*starts, len(points)])]
            outlines[country.record["name"]] = [
                [round(degrees * 10) for point in ring for degrees in point]
                for ring in rings
                if shapefile.is_cw(ring)  # the others are holes, which a neighbour fills
            ]
    del outlines["Antarctica"]
    # Apart, so that it does not take the colour of Europe.
    outlines["French Guiana"] = [ring for ring in outlines["France"] if ring[0] < -300]
    outlines["France"] = [ring for ring in outlines["France"] if ring[0] >= -300]
    TARGET.write_text(json.dumps(outlines, separators=(",", ":"), sort_keys=True) + "\n", "utf-8")


if __name__ == "__main__":
    main()
