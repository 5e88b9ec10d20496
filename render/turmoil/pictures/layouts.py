"""Where everything lies on the map of Europe and on each close-up, read from `data/`."""

import tomllib
from importlib.resources import files
from typing import Any

from pydantic import Field

from engine.influence.board import Data
from render.drawing.geometry import Point

WHOLE_MAP = "europe"


class Area(Data):
    region: str
    countries: tuple[str, ...]
    within: tuple[Point, ...] = ()


class Earth(Data):
    tints: dict[str, str]
    lands: tuple[Area, ...]
    places: dict[str, Point]


class Layout(Data):
    size: Point
    box: Point
    stiffness: float
    pins: tuple[tuple[Point, Point], ...]
    boxes: dict[str, Point]
    stubs: dict[str, Point]
    labels: dict[str, Point] = Field(default_factory=dict)


def _read(name: str) -> dict[str, Any]:
    return tomllib.loads((files(__package__) / "data" / f"{name}.toml").read_text("utf-8"))


EARTH = Earth.model_validate(_read("earth"))
LAYOUTS = {name: Layout.model_validate(layout) for name, layout in _read("layouts").items()}
