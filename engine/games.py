"""The games that Hotline referees."""

from typing import Any

from engine.cia_kgb.game import CIA_KGB
from engine.contract import Game
from engine.twilight.game import TWILIGHT

GAMES: dict[str, Game[Any]] = {game.id: game for game in [TWILIGHT, CIA_KGB]}
