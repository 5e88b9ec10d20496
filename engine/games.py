"""The games that Hotline referees."""

from typing import Any

from engine.cia_kgb.game import CIA_KGB
from engine.contract import Game
from engine.turmoil.game import TURMOIL
from engine.twilight.game import TWILIGHT
from engine.twilight.red_sea.game import RED_SEA

_ALL: list[Game[Any]] = [TWILIGHT, RED_SEA, CIA_KGB, TURMOIL]

GAMES = {game.id: game for game in _ALL}
