"""One run of training: self-play in the model, and TD(λ) on a buffer of recent games."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

from engine.opponents.learned.weights import TABLE_SHAPE
from engine.opponents.mind.parts import unschooled
from engine.opponents.model.records import Floats
from training import learning
from training.players import Players
from training.selfplay import Episode
from training.sharing import share_out


@dataclass(frozen=True, slots=True)
class Recipe:
    games: int = 200_000
    seed: int = 0
    first_step: float = 4e-4
    last_step: float = 3e-5
    trace: float = 0.7  # λ, for each round of either side
    noise: float = 0.02  # in log-odds
    lesson: int = 100  # games between two updates of the player
    batch: int = 16  # episodes, of which a game has one for each side
    reuse: float = 2.0  # how often an episode is learned from, on average
    buffer: int = 2000  # games
    averaging: float = 0.04  # how far the player's weights follow the learner's after a lesson


class Trainer:
    def __init__(self, game: str, recipe: Recipe) -> None:
        self.recipe, self.played = recipe, 0
        mind = unschooled(game)
        self._wiring = mind.wiring
        self._sharing = share_out(game, mind.box, np.random.default_rng(recipe.seed))
        start = self._sharing.start
        self._values, self._averaged = start.copy(), start.copy()
        self._mean, self._square = np.zeros_like(start), np.full_like(start, 0.1)
        self._gradient = np.zeros_like(start)
        self._row_gradients = np.zeros(TABLE_SHAPE, np.float32)
        self._episodes: Any = np.zeros(2 * recipe.buffer, Episode.layout)

    def table(self) -> Floats:
        """Return the weights that it plays by."""
        return self._fold(self._averaged)

    def first_table(self) -> Floats:
        """Return the weights that it started from."""
        return self._fold(self._sharing.start)

    def _fold(self, values: Floats, into: Floats | None = None) -> Floats:
        table = np.empty(TABLE_SHAPE, np.float32) if into is None else into
        learning.fold(self._sharing.parents, self._sharing.shares, values, table)
        return table

    def lesson(self, players: Players) -> float:
        """Have some games played, and meanwhile learn from the last. Returns the squared error."""
        recipe, rng = self.recipe, np.random.default_rng([self.recipe.seed, self.played])
        seeds = rng.integers(2**32, size=recipe.lesson).tolist()
        collect = players.self_play(self.table(), recipe.noise, seeds)
        error = self._learn(rng) if self.played else 0
        places = np.arange(2 * self.played, 2 * (self.played + recipe.lesson))
        self._episodes[places % len(self._episodes)] = collect()
        self.played += recipe.lesson
        return error

    def _learn(self, rng: np.random.Generator) -> float:
        recipe, progress = self.recipe, min(1, self.played / self.recipe.games)
        step = recipe.first_step * (recipe.last_step / recipe.first_step) ** progress
        table, errors = np.empty(TABLE_SHAPE, np.float32), []
        for _ in range(max(1, round(recipe.reuse * 2 * recipe.lesson / recipe.batch))):
            batch = rng.integers(2 * min(self.played, recipe.buffer), size=recipe.batch)
            errors.append(self._descend(self._fold(self._values, table), batch, step))
        self._averaged += np.float32(recipe.averaging) * (self._values - self._averaged)
        return float(np.mean(errors))

    def _descend(self, table: Floats, batch: Any, step: float) -> float:
        sharing, rows, trace = self._sharing, self._row_gradients, self.recipe.trace
        error: float = learning.add_gradients(
            self._wiring, table, self._episodes, batch, trace, rows
        )
        learning.gather(sharing.parents, sharing.shares, rows, self._gradient)
        arrays = self._values, self._gradient, self._mean, self._square, sharing.paces
        learning.descend(*(each.reshape(-1) for each in arrays), step)
        return error

    def _kept(self) -> dict[str, Any]:
        return {
            name: getattr(self, f"_{name}") for name in ("values", "averaged", "mean", "square")
        } | {"episodes": self._episodes.view(np.uint8)}

    def save(self, path: Path) -> None:
        """Write a checkpoint, from which the run goes on exactly as it would have."""
        unfinished = path.with_suffix(".part.npz")
        np.savez(unfinished, played=self.played, **self._kept())
        unfinished.replace(path)

    def resume(self, path: Path) -> None:
        """Go on from a checkpoint of the same recipe."""
        with np.load(path) as saved:
            self.played = int(saved["played"])
            for name, array in self._kept().items():
                array[:] = saved[name]
