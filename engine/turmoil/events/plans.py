"""The mobilization cards, nation by nation. Each is given the side that its nation is on."""

from functools import partial

from engine.decisions import Play
from engine.influence.board import Side
from engine.influence.verbs import place, strip, unless_controlled
from engine.turmoil.components import AUTHORITARIAN, ENEMY, LIBERAL, SIDES, Nation
from engine.turmoil.events.common import (
    AFRICA,
    add_to_each,
    colonies,
    move_out,
    pick,
    region,
    spread,
)
from engine.turmoil.events.fleets import navy_ahead
from engine.turmoil.mobilization import FRANCE_FIRST, U_BOATS, Condition, gain, plan
from engine.turmoil.navy import move_navy
from engine.turmoil.position import Turmoil
from engine.turmoil.powers import powers

PORTE = "constantinople"


def _central(nation: Nation) -> Condition:
    return lambda game, side: powers(game).get(nation) == AUTHORITARIAN


def _entente(nation: Nation) -> Condition:
    return lambda game, side: powers(game).get(nation) == LIBERAL


def _marker(marker: str) -> Condition:
    return lambda game, side: marker in game.markers


def _holds(space: str, holder: Side | None = None) -> Condition:
    return lambda game, side: game.controls(holder or side, space)


def _any(*conditions: Condition) -> Condition:
    return lambda game, side: any(each(game, side) for each in conditions)


def _campaign(card: str, *conditions: Condition, takes: tuple[str, ...] = (), vp: int = 0) -> None:
    """Declare a card that only pays its side VP and gives it control of spaces."""

    @plan(card, when=lambda game, side: all(each(game, side) for each in conditions))
    def campaign(game: Turmoil, side: Side) -> None:
        gain(game, side, card, vp)
        for space in takes:
            game.take_control(side, space)


# Austria-Hungary


@plan(
    "serbien_muss_sterbien", when=_marker("dual_alliance"), cancels=("war_of_liberation_austria",)
)
def serbien_muss_sterbien(game: Turmoil, side: Side) -> None:
    game.take_control(side, "serbia")


_campaign(
    "poland_campaign",
    _marker("dual_alliance"),
    lambda game, side: powers(game).get("russia") != AUTHORITARIAN,
    _holds("galicia"),
    takes=("poland",),
    vp=1,
)
_campaign("isonzo_campaign", takes=("italy",))


# The Balkans


@plan("third_balkan_war")
def third_balkan_war(game: Turmoil, side: Side) -> Play:
    balkans = region(game, "balkans")
    for _ in range(2):
        yield from strip(game, side, "third_balkan_war", balkans, 2, limit=2)
        yield from strip(game, ENEMY[side], "third_balkan_war", balkans, 1, optional=True)


_campaign("war_of_liberation_austria", _entente("balkans"), takes=("bosnia", "croatia"))


@plan("war_of_liberation_ottoman")
def war_of_liberation_ottoman(game: Turmoil, side: Side) -> None:
    for each in SIDES:
        game.clear(each, PORTE)


# Britain


@plan("british_blockade", when=navy_ahead)
def british_blockade(game: Turmoil, side: Side) -> None:
    add_to_each(game, side, region(game, "germany"))
    game.take_control(side, "kiel")


@plan("british_expeditionary_force")
def british_expeditionary_force(game: Turmoil, side: Side) -> Play:
    card, strength = "british_expeditionary_force", 1 + ("us_interventionism" in game.markers)
    gain(game, side, card, strength)
    open_ = unless_controlled(game, AUTHORITARIAN)
    yield from place(game, side, card, region(game, "france"), 3 * strength, bar=open_)


@plan("salonika", when=_any(_central("balkans"), _central("austria_hungary")))
def salonika(game: Turmoil, side: Side) -> Play:
    take = partial(game.take_control, side)
    yield from pick(game, side, "salonika", "control", region(game, "balkans"), take)


_campaign("gallipoli_allenby", _central("ottoman_empire"), takes=(PORTE,))
_campaign("salerno_anzio", _central("italy"), takes=("italy",))


# France

_campaign("avenging_pavia", _central("italy"), takes=("italy",))


@plan(
    "plan_xvi",
    when=_holds("french_armed_forces"),
    alters={"guns_of_august": -2, "two_front_war": -2},
)
def plan_xvi(game: Turmoil, side: Side) -> None:
    """It only blunts the German attack."""


@plan("plan_xvii")
def plan_xvii(game: Turmoil, side: Side) -> Play:
    gain(game, side, "plan_xvii", 1)
    if game.sealed != "germany":
        army, front = "french_armed_forces", ["alsace_lorraine"]
        yield from move_out(game, side, "plan_xvii", army, front, 3, limit=3)


@plan("colonial_sunset", when=navy_ahead, alters=dict.fromkeys(FRANCE_FIRST, 1))
def colonial_sunset(game: Turmoil, side: Side) -> Play:
    near = ("colonials", *game.board.spaces["colonials"].neighbours)
    spaces = [space for space in game.board.marked("annex") if space in near]
    yield from spread(game, side, "colonial_sunset", spaces, 8)


@plan("plan_xv", alters=dict.fromkeys(FRANCE_FIRST, -1))
def plan_xv(game: Turmoil, side: Side) -> Play:
    yield from place(game, side, "plan_xv", region(game, "france"))


# Germany


def _preparations(game: Turmoil) -> int:
    return sum(each in game.markers for each in ("german_army_expansion", "bethmann_hollweg"))


@plan("von_lettow_vorbeck", when=navy_ahead)
def von_lettow_vorbeck(game: Turmoil, side: Side) -> None:
    gain(game, side, "von_lettow_vorbeck", len(game.controlled(side, colonies(game))))


@plan(U_BOATS)
def u_boat_offensive(game: Turmoil, side: Side) -> None:
    game.score(side, -2, U_BOATS)
    if navy_ahead(game, LIBERAL):
        move_navy(game, side, game.navy[LIBERAL])


@plan("east_wall_west_wall")
def east_wall_west_wall(game: Turmoil, side: Side) -> None:
    game.sealed = "germany"


@plan("guns_of_august", when=_marker("schlieffen_plan"))
def guns_of_august(game: Turmoil, side: Side) -> Play:
    gain(game, side, "guns_of_august", 6)
    game.clear(side, "belgium")
    points = 2 + 2 * _preparations(game)
    yield from strip(game, side, "guns_of_august", region(game, "france"), points, limit=points)


@plan("two_front_war")
def two_front_war(game: Turmoil, side: Side) -> None:
    gain(game, side, "two_front_war", 2 + _preparations(game))
    for space in game.controlled(side, region(game, "germany")):
        game.remove(side, space)


@plan("kaiser_wilhelms_plan", cancels=("six_weeks_attack", "galician_campaign"))
def kaiser_wilhelms_plan(game: Turmoil, side: Side) -> None:
    gain(game, side, "kaiser_wilhelms_plan", 2)


# Italy

_campaign(
    "tirol_war",
    _entente("italy"),
    _central("austria_hungary"),
    _holds("italy"),
    takes=("alto_adige",),
    vp=1,
)


@plan("neutrality")
def neutrality(game: Turmoil, side: Side) -> None:
    game.add(side, "alto_adige", 2)


@plan("mare_nostrum", when=lambda game, side: powers(game).get("ottoman_empire") == ENEMY[side])
def mare_nostrum(game: Turmoil, side: Side) -> None:
    add_to_each(game, side, (*AFRICA, "spain_portugal"))


@plan("savoyard_war", when=_holds("italy", AUTHORITARIAN))
def savoyard_war(game: Turmoil, side: Side) -> None:
    gain(game, AUTHORITARIAN, "savoyard_war", 1)
    game.take_control(AUTHORITARIAN, "nice")


# The Ottoman Empire


@plan(
    "balkan_reconquista",
    when=lambda game, side: "balkans" in powers(game) and game.controls(side, PORTE),
)
def balkan_reconquista(game: Turmoil, side: Side) -> None:
    add_to_each(game, side, ("greece", "macedonia", "romania", "bulgaria"))


@plan("north_african_empire", when=_holds(PORTE, AUTHORITARIAN))
def north_african_empire(game: Turmoil, side: Side) -> None:
    add_to_each(game, AUTHORITARIAN, AFRICA)


_campaign("persian_campaign", _holds(PORTE), vp=1)
_campaign("caucasus_campaign_ottoman", _holds(PORTE), vp=2)


# Russia


@plan("great_game", when=_central("russia"))
def great_game(game: Turmoil, side: Side) -> None:
    """It also brings Britain into the war: see `powers`."""
    gain(game, side, "great_game", 3)


@plan(
    "day_15_attack",
    when=_entente("russia"),
    alters={"guns_of_august": -2, "kaiser_wilhelms_plan": 2},
)
def day_15_attack(game: Turmoil, side: Side) -> None:
    game.score(side, -1, "day_15_attack")


_campaign("six_weeks_attack", _entente("russia"), takes=("east_prussia",))
_campaign(
    "galician_campaign",
    _entente("russia"),
    _central("austria_hungary"),
    takes=("galicia", "budapest"),
    vp=1,
)
_campaign("caucasus_campaign_russian", takes=(PORTE,))
