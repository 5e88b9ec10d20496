"""Events that raise, lower or cap the Tension."""

from engine.decisions import Play
from engine.influence.board import Side
from engine.influence.reports import Chose
from engine.influence.verbs import place, unless_controlled
from engine.turmoil.components import AUTHORITARIAN, LIBERAL, MAX_TENSION
from engine.turmoil.effects import Effect, effect
from engine.turmoil.events.common import add_to_each, choose_way, region, spread
from engine.turmoil.position import Turmoil
from engine.turmoil.questions import CONCEDE, DECLINE, ESCALATE, PAY, REINFORCE, CalmCrisis
from engine.turmoil.registry import Stakes, event, neutral_event
from engine.turmoil.tension import crisis_roll, shift_tension


@event("franz_ferdinand")
def franz_ferdinand(game: Turmoil) -> Play:
    empire, open_ = region(game, "austria_hungary"), unless_controlled(game, LIBERAL)
    yield from place(game, AUTHORITARIAN, "franz_ferdinand", empire, 3, bar=open_, optional=True)
    game.begin("franz_ferdinand", AUTHORITARIAN)


@effect("franz_ferdinand")
class FranzFerdinand(Effect):
    def tension_cap(self, game: Turmoil) -> int:
        in_power = all(game.controls(AUTHORITARIAN, space) for space in ("vienna", "budapest"))
        return max(3, game.tension) if in_power else MAX_TENSION


@event("gavrilo_princip", stakes=Stakes(tension=2, crisis=True, lifts_cap=True))
def gavrilo_princip(game: Turmoil) -> Play:
    game.cancel("franz_ferdinand")
    shift_tension(game, AUTHORITARIAN, 2)
    yield from crisis_roll(game, "gavrilo_princip")


@event("jean_jaures")
def jean_jaures(game: Turmoil) -> None:
    shift_tension(game, LIBERAL, -1)
    game.begin("jean_jaures", LIBERAL)


@effect("jean_jaures")
class JeanJaures(Effect):
    def before_crisis(self, game: Turmoil) -> Play:
        # At Tension 0 the VP would come straight back (8.1.2).
        if game.tension and (yield from game.choose(LIBERAL, CalmCrisis(), (PAY, DECLINE))) == PAY:
            game.report(Chose(LIBERAL, PAY))
            game.score(LIBERAL, -1, self.card)
            shift_tension(game, LIBERAL, -1)


@event("raoul_villain")
def raoul_villain(game: Turmoil) -> None:
    game.score(AUTHORITARIAN, 1, "raoul_villain")
    game.cancel("jean_jaures")


@neutral_event("indecisiveness")
def indecisiveness(game: Turmoil, side: Side) -> Play:
    shift_tension(game, side, -1)
    yield from place(game, side, "indecisiveness", game.board.countries)


@event("kaiser_intervenes")
def kaiser_intervenes(game: Turmoil) -> Play:
    shift_tension(game, AUTHORITARIAN, 1)
    yield from place(game, AUTHORITARIAN, "kaiser_intervenes", game.board.countries)


@event(
    "second_hague_conference",
    chooser=AUTHORITARIAN,
    ways={ESCALATE: Stakes(), REINFORCE: Stakes()},
)
def second_hague_conference(game: Turmoil) -> Play:
    card = "second_hague_conference"
    if (yield from choose_way(game, card)) == ESCALATE:
        shift_tension(game, AUTHORITARIAN, 1)
        game.score(AUTHORITARIAN, 2, card)
    else:
        yield from place(game, AUTHORITARIAN, card, game.board.marked("army", "monarch"), 4)


@event("conrad_von_hotzendorf")
def conrad_von_hotzendorf(game: Turmoil) -> None:
    spaces = game.board.marked("army", "government", within="austria_hungary")
    add_to_each(game, AUTHORITARIAN, spaces)
    shift_tension(game, AUTHORITARIAN, 1)


@event("local_uprising")
def local_uprising(game: Turmoil) -> Play:
    shift_tension(game, LIBERAL, 1)
    yield from spread(game, LIBERAL, "local_uprising", game.board.marked("annex"), 3)


@event(
    "tangier_crisis",
    chooser=LIBERAL,
    ways={PAY: Stakes(), ESCALATE: Stakes(tension=1, crisis=True)},
)
def tangier_crisis(game: Turmoil) -> Play:
    if (yield from choose_way(game, "tangier_crisis")) == PAY:
        game.score(LIBERAL, -3, "tangier_crisis")
        return
    army = "french_armed_forces"
    spaces = region(game, "france") if game.controls(AUTHORITARIAN, army) else [army]
    yield from place(game, AUTHORITARIAN, "tangier_crisis", spaces, amount=2)
    shift_tension(game, AUTHORITARIAN, 1)
    yield from crisis_roll(game, "tangier_crisis")


@event(
    "agadir_crisis",
    chooser=LIBERAL,
    ways={CONCEDE: Stakes(), ESCALATE: Stakes(tension=2, crisis=True)},
)
def agadir_crisis(game: Turmoil) -> Play:
    if (yield from choose_way(game, "agadir_crisis")) == CONCEDE:
        game.score(LIBERAL, -1, "agadir_crisis")
        game.take_control(AUTHORITARIAN, "morocco")
        return
    game.score(LIBERAL, 1, "agadir_crisis")
    shift_tension(game, AUTHORITARIAN, 2)
    yield from crisis_roll(game, "agadir_crisis")


@event("funeral_of_edward_vii")
def funeral_of_edward_vii(game: Turmoil) -> None:
    shift_tension(game, LIBERAL, -1)
    add_to_each(game, LIBERAL, game.board.marked("monarch"))


@event("istvan_tisza")
def istvan_tisza(game: Turmoil) -> None:
    add_to_each(game, LIBERAL, ("transylvania", "budapest", "galicia"))
    shift_tension(game, LIBERAL, -1)
