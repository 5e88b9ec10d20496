"""Events that move the markers on and above the Great War track."""

from engine.decisions import Play
from engine.influence.board import Side
from engine.influence.verbs import place, unless_controlled
from engine.turmoil.components import AUTHORITARIAN, LIBERAL
from engine.turmoil.effects import Effect, effect
from engine.turmoil.events.common import region, spread
from engine.turmoil.position import Turmoil
from engine.turmoil.registry import Stakes, event
from engine.turmoil.reports import MarkerRemoved
from engine.turmoil.stability import refresh
from engine.turmoil.tension import crisis_roll, place_marker, shift_tension


@event("entente_cordiale")
def entente_cordiale(game: Turmoil) -> Play:
    france, open_ = region(game, "france"), unless_controlled(game, AUTHORITARIAN)
    yield from place(game, LIBERAL, "entente_cordiale", france, 4, limit=2, bar=open_)
    place_marker(game, "entente_cordiale")


@event("splendid_isolation")
def splendid_isolation(game: Turmoil) -> None:
    for space in ("netherlands", "belgium", "norway", "sweden", "paris"):
        game.remove(LIBERAL, space)
    place_marker(game, "splendid_isolation")


@event("franco_russian_alliance")
def franco_russian_alliance(game: Turmoil) -> Play:
    allies, open_ = region(game, "france", "russia"), unless_controlled(game, AUTHORITARIAN)
    yield from spread(game, LIBERAL, "franco_russian_alliance", allies, 2, open_)
    place_marker(game, "franco_russian_alliance")


def _russia_totters(game: Turmoil, side: Side) -> bool:
    held = game.controlled(LIBERAL, region(game, "russia"))
    return sum(game.board.spaces[space].battleground for space in held) >= 3


@event("russian_collapse", when=_russia_totters, stakes=Stakes(tension=1, crisis=True))
def russian_collapse(game: Turmoil) -> Play:
    shift_tension(game, AUTHORITARIAN, 1)
    yield from crisis_roll(game, "russian_collapse")
    place_marker(game, "russian_collapse")


@event("dual_alliance")
def dual_alliance(game: Turmoil) -> Play:
    allies, open_ = region(game, "austria_hungary", "germany"), unless_controlled(game, LIBERAL)
    yield from spread(game, AUTHORITARIAN, "dual_alliance", allies, 2, open_)
    place_marker(game, "dual_alliance")


@event("triple_alliance")
def triple_alliance(game: Turmoil) -> None:
    game.take_control(AUTHORITARIAN, "italy")
    place_marker(game, "triple_alliance")


@event("perfidious_italy")
def perfidious_italy(game: Turmoil) -> None:
    game.add(LIBERAL, "italy", 2)
    game.add(LIBERAL, "libya", 2)
    place_marker(game, "perfidious_italy")


@event("schlieffen_plan_adopted")
def schlieffen_plan_adopted(game: Turmoil) -> None:
    game.add(AUTHORITARIAN, "belgium")
    place_marker(game, "schlieffen_plan")


@event("german_army_expansion")
def german_army_expansion(game: Turmoil) -> None:
    for space in game.board.marked("army", within="germany"):
        if not game.controls(LIBERAL, space):
            game.add(AUTHORITARIAN, space)
    shift_tension(game, AUTHORITARIAN, 1)
    place_marker(game, "german_army_expansion")


@event("us_interventionism")
def us_interventionism(game: Turmoil) -> None:
    refresh(game, LIBERAL)
    place_marker(game, "us_interventionism")
    game.begin("us_interventionism", LIBERAL)


@effect("us_interventionism")
class UsInterventionism(Effect):
    prevents = ("arms_traders_industry",)


@event("us_non_interventionism")
def us_non_interventionism(game: Turmoil) -> None:
    game.cancel("us_interventionism")
    if "us_interventionism" in game.markers:
        game.markers.remove("us_interventionism")
        game.report(MarkerRemoved("us_interventionism"))
    refresh(game, AUTHORITARIAN)
