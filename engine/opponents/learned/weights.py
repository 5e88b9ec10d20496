"""The weights of a value as one table, and the files in which they are shipped."""

from functools import cache
from importlib.resources import files
from pathlib import Path
from typing import BinaryIO

import numpy as np

from engine.opponents.mind.parts import ROWS, Mind, unschooled
from engine.opponents.model.records import Floats
from engine.opponents.model.vectors import WIDTH

TABLE_SHAPE = 2, ROWS, WIDTH  # by side


def teach(mind: Mind, table: Floats, sides: tuple[int, ...] = (0, 1)) -> None:
    """Give these sides of a mind the weights of a table."""
    for side in sides:
        mind.weights[side].rows[:] = table[side]
    forget(mind)


def forget(mind: Mind) -> None:
    """Clear what a mind has seen. Its rounding errors would carry a trace of that."""
    for eye in mind.eyes:
        eye.banks[:] = eye.outputs[:] = eye.seen.codes[:] = eye.seen.position.turn = 0


def save(table: Floats, path: Path) -> None:
    """Write a table at half precision."""
    np.savez_compressed(path, table=table.astype(np.float16))


def load(source: Path | BinaryIO) -> Floats:
    """Return a saved table. Raises ValueError if it was trained for other features."""
    with np.load(source) as saved:
        table: Floats = saved["table"].astype(np.float32)
    if table.shape != TABLE_SHAPE:
        raise ValueError("these weights do not fit the value's features: train them again")
    return table


@cache
def schooled(game: str) -> Mind:
    """Return the process's one mind for a game, with the shipped weights."""
    mind = unschooled(game)
    with (files(__package__) / "data" / f"{game}.npz").open("rb") as source:
        teach(mind, load(source))  # type: ignore[arg-type]
    return mind
