"""Computer players. Each is given only what its seat may know."""

from engine.opponents.levels import THINKERS
from engine.opponents.simple import careful, random
from engine.opponents.situation import Player, Situation

__all__ = ["LEVELS", "PLAYERS", "Player", "Situation", "careful", "random"]

LEVELS = tuple(THINKERS)
PLAYERS: dict[str, Player] = {"random": random, "careful": careful, **THINKERS}
