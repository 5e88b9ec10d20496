"""Positions to draw: the opening, and one more crowded than any game could be."""

import re
from dataclasses import replace
from pathlib import Path
from random import Random

from engine.chance import RandomChance
from engine.match import Match
from engine.twilight import events
from engine.twilight.components import SIDES, US, USSR, WORLD
from engine.twilight.effects import EFFECTS
from engine.twilight.game import TWILIGHT
from engine.twilight.view import ActiveEffect
from render.language import speaking
from render.twilight.pictures import ARTIST


def opening(**options):
    return Match.start(TWILIGHT, {"side": "us", **options}, RandomChance(Random(1))).view(0)


def every_effect():
    """Those with a hook, and those that only bar or allow another card."""
    sources = "".join(path.read_text("utf-8") for path in Path(events.__file__).parent.glob("*.py"))
    ours = [card for card, kind in EFFECTS.items() if ".red_sea." not in kind.__module__]
    cards = {*ours, *re.findall(r'\.begin\("(\w+)"', sources), "warsaw_pact_formed"}
    return tuple(
        ActiveEffect(
            card,
            USSR,
            ("central_america",),
            variant=card not in WORLD.cards,
            this_turn_only=card in EFFECTS and EFFECTS[card].lasts == "turn",
        )
        for card in sorted(cards)
    )


def crowded(**changes):
    spaces = list(WORLD.board.spaces)
    view = replace(
        opening(),
        stage="action",
        turn=10,
        round=8,
        rounds=8,
        vp=-20,
        defcon=2,
        closed_regions=("europe", "asia", "middle_east"),
        military_ops=dict.fromkeys(SIDES, 5),
        space={US: 7, USSR: 6},
        china_face_up=False,
        influence={side: dict.fromkeys(spaces, 28) for side in SIDES},
        control={space: SIDES[index % 2] for index, space in enumerate(spaces)},
        effects=every_effect(),
    )
    return replace(view, **changes)


def scene(kind, language="en", **fields):
    with speaking(language):
        return ARTIST.lay_out(kind(game="twilight", language=language, **fields))
