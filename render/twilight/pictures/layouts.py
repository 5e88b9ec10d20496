"""Where everything lies on the world map and on each close-up, read from `data/`."""

import tomllib
from importlib.resources import files
from typing import Any

from pydantic import Field

from engine.influence.board import Data
from render.drawing.geometry import Point

WHOLE_WORLD = "world"


class Area(Data):
    tint: str
    countries: tuple[str, ...]


class Earth(Data):
    lands: dict[str, Area]
    places: dict[str, Point]


class Stub(Data):
    to: str
    at: Point
    of: tuple[str, ...]  # what it is linked to


class Layout(Data):
    size: Point
    box: Point
    boxes: dict[str, Point]
    stubs: tuple[Stub, ...]
    stiffness: float
    adrift: tuple[str, ...] = ()
    pins: tuple[tuple[Point, Point], ...] = ()
    labels: dict[str, Point] = Field(default_factory=dict)
    key: Point | None = None


def _read(name: str) -> dict[str, Any]:
    return tomllib.loads((files(__package__) / "data" / f"{name}.toml").read_text("utf-8"))


EARTH = Earth.model_validate(_read("earth"))
LAYOUTS = {name: Layout.model_validate(layout) for name, layout in _read("layouts").items()}
