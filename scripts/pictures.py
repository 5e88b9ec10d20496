"""Draw the pictures of `docs/images/`, each from the middle of a game that the computer plays.

.venv/bin/python scripts/pictures.py
"""

from pathlib import Path
from random import Random

from engine.chance import RandomChance
from engine.contract import View
from engine.games import GAMES
from engine.match import Match
from engine.opponents.advice import advise
from render.games import PRESENTERS
from render.language import ENGLISH
from render.picture import BoardPicture, HandPicture, Picture

IMAGES = Path(__file__).parent.parent / "docs" / "images"


def middle_game(game: str, turn: int, moves: int) -> tuple[View, View]:
    """What the first seat sees before and after a move, some way into a turn."""
    for seed in range(100):
        match = Match.start(GAMES[game], {}, RandomChance(rng := Random(seed)))
        views = []
        while match.waiting:
            seat = match.waiting[0]
            for option in advise(match, seat, "strong", rng.getrandbits(32)).choices:
                match.choose(seat, option)
            views += [view] if (view := match.view(0, flagged=True)).turn == turn else []
            if len(views) > moves:
                return views[-2], views[-1]
    raise SystemExit(f"No game of {game} got that far.")


def board(game: str, turn: int, moves: int) -> BoardPicture:
    before, view = middle_game(game, turn, moves)
    return BoardPicture(game=game, language=ENGLISH, view=view, before=before)


def main() -> None:
    world = board("twilight", turn=6, moves=6)
    pictures: dict[str, Picture] = {
        "board": world,
        "europe": world.model_copy(update={"region": "europe"}),
        "hand": HandPicture(game=world.game, language=ENGLISH, view=world.view),
        "red-sea": board("redsea", turn=2, moves=6),
        "cia-vs-kgb": board("ciakgb", turn=3, moves=5),
        "europe-in-turmoil": board("turmoil", turn=4, moves=6),
    }
    for name, picture in pictures.items():
        path = IMAGES / f"{name}.png"
        path.write_bytes(PRESENTERS[picture.game].draw(picture))
        print(path)


if __name__ == "__main__":
    main()
