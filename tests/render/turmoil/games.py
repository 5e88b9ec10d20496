"""Views to draw and describe, and whole games to put into words."""

from dataclasses import replace
from random import Random

from engine.chance import RandomChance
from engine.influence.aids import HeldCard
from engine.match import Match
from engine.turmoil.components import AUTHORITARIAN, EUROPE, LIBERAL, SIDES
from engine.turmoil.game import TURMOIL
from engine.turmoil.view import ActiveEffect, Navy
from render.turmoil.presenter import TurmoilPresenter

WORDS = TurmoilPresenter()
SEATS = ["Ann", "Bob"]


def start(seed=1, **options):
    return Match.start(TURMOIL, {"side": "liberal", **options}, RandomChance(Random(seed)))


def opening(**changes):
    """The printed set-up, as the Liberal sees it."""
    return replace(start().view(0), **changes)


def crowded(**changes):
    """More on the board than any game could have."""
    spaces = list(EUROPE.board.spaces)
    view = opening(
        stage="action",
        turn=10,
        round=9,
        rounds=9,
        vp=-20,
        tension=3,
        tension_cap=3,
        war_faces=3,
        war_track=(
            "three_emperor_league",
            "splendid_isolation",
            "dual_alliance",
            "perfidious_italy",
            "balkan_wars",
        ),
        above_track=tuple(name for name, marker in EUROPE.markers.items() if not marker.slot),
        navies={LIBERAL: Navy(12, True, 1, 2, ("reroll",)), AUTHORITARIAN: Navy(9, True, 1, 0, ())},
        high_water=12,
        influence={side: dict.fromkeys(spaces, 28) for side in SIDES},
        control={space: SIDES[index % 2] for index, space in enumerate(spaces)},
        closed_spaces=(),
        changed_regions={"bosnia": ("balkans", "austria_hungary")},
        black_hand="serbia",
        effects=tuple(
            ActiveEffect(name, card.side or AUTHORITARIAN, card.number % 5 == 0)
            for name, card in EUROPE.cards.items()
            if card.starred and card.number % 2
        ),
    )
    return replace(view, **changes)


def holding(*cards):
    """Each with every flag that it can bear at once."""
    return crowded(
        hand=tuple(
            HeldCard(
                card,
                6 * bool(EUROPE.cards[card].ops),
                index % 2 == 0 or not EUROPE.cards[card].ops,
                index % 2 == 0,
            )
            for index, card in enumerate(cards)
        )
    )
