"""Draw the README's board and hand into `docs/images/`, from the middle of a seeded game.

.venv/bin/python scripts/pictures.py
"""

from functools import partial
from pathlib import Path
from random import Random

from engine.chance import RandomChance
from engine.contract import View
from engine.match import Match
from engine.opponents import Situation, careful
from engine.twilight.components import ENEMY, WORLD
from engine.twilight.game import TWILIGHT
from engine.twilight.view import TwilightView
from render.language import ENGLISH
from render.picture import BoardPicture, HandPicture, Picture
from render.twilight.pictures import draw

IMAGES = Path(__file__).parent.parent / "docs" / "images"
SEED, TURN, ROUND = 4, 6, 3


def choose(match: Match, seat: int, rng: Random) -> str:
    """Careful, and bent on control: chance alone would leave a board like no real game's."""
    decision, view = match.decision(seat), match.view(seat)
    assert decision and isinstance(view, TwilightView) and view.side
    side, dangers = view.side, match.dangers(seat)

    def worth(country: str) -> float:
        space = WORLD.board.spaces[country]
        lead = view.influence[side].get(country, 0) - view.influence[ENEMY[side]].get(country, 0)
        missing = space.stability - lead
        return (1 + 2 * space.battleground) / missing + rng.random() / 2 if missing > 0 else 0

    safe = [option for option in decision.options if option not in dangers]
    if countries := [option for option in safe if option in WORLD.board.spaces]:
        return max(countries, key=worth)
    if "influence" in safe and rng.random() < 0.7:
        return "influence"
    return careful(Situation(decision, partial(match.dangers, seat)), rng)


def middle_game(seed: int) -> tuple[View, View]:
    """What the US sees before and after the USSR's play in the chosen round."""
    rng = Random(seed)
    match = Match.start(TWILIGHT, {"side": "us"}, RandomChance(rng))
    views: list[View] = []
    while match.outcome is None:
        view = match.view(0)
        assert isinstance(view, TwilightView)
        if (view.turn, view.round) == (TURN, ROUND):
            views.append(view)
            if view.phasing == view.side:
                return views[0], view
        seat = match.waiting[0]
        match.choose(seat, choose(match, seat, rng))
    raise SystemExit(f"The game of seed {seed} ends before turn {TURN}: choose another seed.")


def main() -> None:
    before, view = middle_game(SEED)
    board = BoardPicture(game=TWILIGHT.id, language=ENGLISH, view=view, before=before)
    pictures: dict[str, Picture] = {
        "board": board,
        "europe": board.model_copy(update={"region": "europe"}),
        "hand": HandPicture(game=TWILIGHT.id, language=ENGLISH, view=view),
    }
    for name, picture in pictures.items():
        path = IMAGES / f"{name}.png"
        path.write_bytes(draw(picture))
        print(path)


if __name__ == "__main__":
    main()
