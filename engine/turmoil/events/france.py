"""Events in France."""

from collections.abc import Iterable

from engine.decisions import Play
from engine.influence.board import Side
from engine.influence.verbs import place, strip, unless_controlled
from engine.turmoil.components import AUTHORITARIAN, LIBERAL, SIDES
from engine.turmoil.effects import Effect, TurnEffect, effect
from engine.turmoil.events.common import check_in, convert, region, spread
from engine.turmoil.position import Turmoil
from engine.turmoil.registry import event, neutral_event

ARMED_FORCES = "french_armed_forces"


@event("state_secularism_in_france")
def state_secularism_in_france(game: Turmoil) -> None:
    for side in SIDES:
        game.clear(side, "french_catholic_church")
    game.change_space("french_catholic_church")


@neutral_event("dreyfus_affair")
def dreyfus_affair(game: Turmoil, side: Side) -> Play:
    yield from spread(game, side, "dreyfus_affair", region(game, "france"), 2)
    game.begin("dreyfus_affair", side)


@effect("dreyfus_affair")
class DreyfusAffair(TurnEffect):
    def doubles_cost(self, game: Turmoil, side: Side) -> Iterable[str]:
        return () if side == self.side else region(game, "france")


@event("radical_party_founded")
def radical_party_founded(game: Turmoil) -> Play:
    france, open_ = region(game, "france"), unless_controlled(game, AUTHORITARIAN)
    yield from place(game, LIBERAL, "radical_party_founded", france, 4, bar=open_, optional=True)


@event("bonapartism_monarchism")
def bonapartism_monarchism(game: Turmoil) -> Play:
    game.take_control(AUTHORITARIAN, ARMED_FORCES)
    held = game.controls(AUTHORITARIAN, "paris")
    yield from check_in(game, AUTHORITARIAN, "bonapartism_monarchism", region(game, "france"))
    if game.options["monarchy"] == "yes" and not held and game.controls(AUTHORITARIAN, "paris"):
        game.change_space("paris")


def _writers_were_liberal(game: Turmoil, side: Side) -> bool:
    own, theirs = (game.now.opening[s].get("french_writers", 0) for s in (LIBERAL, AUTHORITARIAN))
    return own - theirs >= game.stability("french_writers")


@event("dreyfus_rehabilitated", when=_writers_were_liberal)
def dreyfus_rehabilitated(game: Turmoil) -> Play:
    game.remove(AUTHORITARIAN, ARMED_FORCES, 2)
    elsewhere = [space for space in region(game, "france") if space != ARMED_FORCES]
    yield from strip(game, LIBERAL, "dreyfus_rehabilitated", elsewhere, 2, limit=2)
    yield from check_in(game, LIBERAL, "dreyfus_rehabilitated", region(game, "france"))


@event("henry_wilson")
def henry_wilson(game: Turmoil) -> Play:
    convert(game, LIBERAL, ARMED_FORCES)
    yield from check_in(game, LIBERAL, "henry_wilson", region(game, "france"))


@event("georges_clemenceau")
def georges_clemenceau(game: Turmoil) -> None:
    for space in region(game, "france"):
        if game.count(LIBERAL, space):
            game.remove(AUTHORITARIAN, space)
    game.begin("georges_clemenceau", LIBERAL)


@effect("georges_clemenceau")
class Clemenceau(Effect):
    def waives_control(self, game: Turmoil, side: Side) -> Iterable[str]:
        return region(game, "france") if side == LIBERAL else ()


@event("aristide_briand")
def aristide_briand(game: Turmoil) -> Play:
    game.cancel("georges_clemenceau")
    in_power = game.controls(LIBERAL, "paris")
    spaces = game.board.marked("worker", "farmer", within="france")
    yield from place(game, LIBERAL, "aristide_briand", spaces, 4 if in_power else 2)
    if in_power:
        game.score(LIBERAL, 1, "aristide_briand")
