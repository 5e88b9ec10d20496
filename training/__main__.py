"""Train a game's value from nothing, or go on with a run that was stopped.

.venv/bin/python -m training twilight --games 200000 --seed 0

The run's folder gets a checkpoint, the weights so far and the learning curve.
"""

import csv
import json
import os
import time
from argparse import ArgumentParser, Namespace
from contextlib import closing
from dataclasses import asdict, fields
from pathlib import Path
from statistics import fmean

from tqdm import tqdm

from engine.opponents.learned import weights
from engine.opponents.model.box import COMPONENTS
from training.players import Players
from training.trainer import Recipe, Trainer

COLUMNS = "games", "cpu_minutes", "error", "against_start", "against_previous"


def read_arguments() -> Namespace:
    parser = ArgumentParser(prog="python -m training", description=__doc__.partition("\n")[0])
    parser.add_argument("game", choices=COMPONENTS)
    parser.add_argument("--folder", type=Path, help="default: runs/GAME-SEED")
    parser.add_argument("--checkpoints", type=int, default=20, help="how many, evenly spaced")
    parser.add_argument(
        "--pairs", type=int, default=100, help="of games for each figure of the curve"
    )
    parser.add_argument("--processes", type=int, default=os.cpu_count() or 1, help="that play")
    for field in fields(Recipe):
        parser.add_argument(f"--{field.name}", type=field.type, default=field.default)
    asked = parser.parse_args()
    counts = "games", "checkpoints", "pairs", "processes", "lesson", "batch", "buffer"
    if min(getattr(asked, each) for each in counts) < 1:
        parser.error("counts must be at least 1")
    return asked


def open_run(folder: Path, game: str, recipe: Recipe) -> Trainer:
    """Return the folder's run as it was last saved. Raises SystemExit if it has another recipe."""
    folder.mkdir(parents=True, exist_ok=True)
    note, wanted = folder / "recipe.json", json.dumps({"game": game, **asdict(recipe)})
    resuming = (folder / "checkpoint.npz").exists()
    if resuming and note.read_text() != wanted:
        raise SystemExit(f"{folder} holds a run with another recipe: {note.read_text()}")
    note.write_text(wanted)
    trainer = Trainer(game, recipe)
    if resuming:
        trainer.resume(folder / "checkpoint.npz")
    return trainer


def read_curve(path: Path, played: int) -> list[list[float]]:
    """Return the points of a run's curve, up to its checkpoint."""
    lines = path.read_text().splitlines()[1:] if played else []
    points = [[float(figure) for figure in point] for point in csv.reader(lines)]
    return [point for point in points if point[0] <= played]


def train(trainer: Trainer, players: Players, folder: Path, checkpoints: int, pairs: int) -> None:
    """Play the rest of a run's games, with a checkpoint and a point of the curve at intervals."""
    games, curve = trainer.recipe.games, read_curve(folder / "curve.csv", trainer.played)
    with tqdm(total=games, initial=trainer.played, unit=" games", mininterval=2) as bar:
        while trainer.played < games:
            started, previous, errors = _cpu_seconds(players), trainer.table(), []
            goal = min(games, trainer.played + games / checkpoints)
            while trainer.played < goal:
                errors.append(trainer.lesson(players))
                bar.update(trainer.played - bar.n)
            table = trainer.table()
            shares = [
                players.contest(table, old, pairs) for old in (trainer.first_table(), previous)
            ]
            minutes = (curve[-1][1] if curve else 0) + (_cpu_seconds(players) - started) / 60
            curve.append([trainer.played, minutes, fmean(errors), *shares])
            lines = [",".join(f"{figure:.8g}" for figure in _rounded(point)) for point in curve]
            (folder / "curve.csv").write_text("\n".join([",".join(COLUMNS), *lines, ""]))
            weights.save(table, folder / "weights.npz")
            trainer.save(folder / "checkpoint.npz")
            bar.write(f"{trainer.played} games: takes {shares[0]:.0%} from its first weights")


def _cpu_seconds(players: Players) -> float:
    return time.process_time() + players.cpu_seconds


def _rounded(point: list[float]) -> list[float]:
    return [round(figure, places) for figure, places in zip(point, (0, 1, 5, 3, 3), strict=True)]


def main() -> None:
    asked = read_arguments()
    recipe = Recipe(**{field.name: getattr(asked, field.name) for field in fields(Recipe)})
    folder = asked.folder or Path("runs") / f"{asked.game}-{recipe.seed}"
    trainer = open_run(folder, asked.game, recipe)
    with closing(Players(asked.game, asked.processes)) as players:
        train(trainer, players, folder, asked.checkpoints, asked.pairs)
    print(f"The weights are in {folder / 'weights.npz'}.")


if __name__ == "__main__":
    main()
