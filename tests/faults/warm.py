"""What every bot would do as it starts, done once in the process from which they are forked."""

import gc

import httpcore  # noqa: F401

from adapters import monitor  # noqa: F401
from adapters.telegram import adapter  # noqa: F401
from engine import facts
from engine.games import GAMES
from render.language import LANGUAGES, _, speaking
from tests.faults import launcher  # noqa: F401

for language in LANGUAGES:
    with speaking(language):
        _("Play")
for tag in facts.STORABLE:
    facts._adapter(tag)
for game in GAMES.values():
    assert game.positions
gc.freeze()
