"""What comes in the Red Sea box, and each game with the cards that it may draft from the other."""

from engine.influence.board import Data
from engine.options import Options
from engine.twilight.components import WORLD, Components, read, unpack

CROSSOVER = "crossover"  # the option, in both games
SEA_LANES = "sea_lanes"


class Crossover(Data):
    budget: int
    last_turn: int
    into_red_sea: dict[str, int]
    into_twilight: dict[str, int]
    never_happen: frozenset[str]


_CROSSOVER = Crossover.model_validate(read(__package__, "crossover"))
DRAFT_BUDGET = _CROSSOVER.budget
NEVER_HAPPEN = _CROSSOVER.never_happen

HORN = unpack(__package__)
HORN_WITH_GUESTS = HORN.hosting(WORLD, _CROSSOVER.into_red_sea, last_turn=_CROSSOVER.last_turn)
WORLD_WITH_GUESTS = WORLD.hosting(HORN, _CROSSOVER.into_twilight)

_BOXES = {"twilight": (WORLD, WORLD_WITH_GUESTS), "redsea": (HORN, HORN_WITH_GUESTS)}


def box_of(game: str, options: Options) -> Components:
    """The components on a table of either game."""
    return _BOXES[game][options.get(CROSSOVER) == "yes"]
