"""Events in the Balkans and at Constantinople."""

from collections.abc import Iterable
from functools import partial

from engine.decisions import Play
from engine.facts import Reason
from engine.influence.board import Side
from engine.influence.questions import ChooseSpace
from engine.influence.verbs import needs_influence, pick_spaces, place, strip, unless_controlled
from engine.turmoil.components import AUTHORITARIAN, LIBERAL, SIDES
from engine.turmoil.dice import throw_dice
from engine.turmoil.effects import Effect, TurnEffect, effect
from engine.turmoil.events.common import check_in, convert, move_out, pick, region, spread
from engine.turmoil.position import BLACK_HAND_SP, Turmoil
from engine.turmoil.questions import CHECK
from engine.turmoil.reasons import NotOutnumbered
from engine.turmoil.registry import Stakes, event
from engine.turmoil.reports import BlackHandPlaced, EventRolled
from engine.turmoil.tension import crisis_roll, place_marker, shift_tension

PORTE = "constantinople"


@event("legacy_of_bismarck")
def legacy_of_bismarck(game: Turmoil) -> None:
    game.begin("legacy_of_bismarck", AUTHORITARIAN)


@effect("legacy_of_bismarck")
class LegacyOfBismarck(TurnEffect):
    spares_crisis = ("war_in_the_balkans", "balkan_civil_war")

    def bans(self, game: Turmoil, operation: str) -> Iterable[str]:
        return region(game, "balkans")


@event("young_turk_revolution")
def young_turk_revolution(game: Turmoil) -> Play:
    balkans = region(game, "balkans")
    yield from place(game, LIBERAL, "young_turk_revolution", [PORTE, *balkans], 2)
    yield from check_in(game, LIBERAL, "young_turk_revolution", balkans, 2)


@event("enver_pasha")
def enver_pasha(game: Turmoil) -> None:
    game.add(AUTHORITARIAN, PORTE, 2)
    game.begin("enver_pasha", AUTHORITARIAN)


@effect("enver_pasha")
class EnverPasha(Effect):
    ends_at_scoring_of = "balkans"

    def extra_stability(self, game: Turmoil, side: Side) -> tuple[int, int]:
        return 0, int(side == AUTHORITARIAN and game.controls(side, "macedonia"))


@event("austria_annexes_bosnia", stakes=Stakes(tension=1, crisis=True))
def austria_annexes_bosnia(game: Turmoil) -> Play:
    shift_tension(game, AUTHORITARIAN, 1)
    yield from crisis_roll(game, "austria_annexes_bosnia")
    game.add(AUTHORITARIAN, "bosnia", 3)
    game.change_space("bosnia")


@event("declaration_of_independence")
def declaration_of_independence(game: Turmoil) -> Play:
    card, take = "declaration_of_independence", partial(game.take_control, AUTHORITARIAN)
    balkans, open_ = region(game, "balkans"), unless_controlled(game, LIBERAL)
    yield from pick(game, AUTHORITARIAN, card, "control", balkans, take, bar=open_)


@event("balkan_federation")
def balkan_federation(game: Turmoil) -> Play:
    yield from place(game, LIBERAL, "balkan_federation", region(game, "balkans"))
    game.begin("balkan_federation", LIBERAL)


@effect("balkan_federation")
class BalkanFederation(TurnEffect):
    def bonus_region(self, side: Side) -> str | None:
        return "balkans" if side == LIBERAL else None


@event("war_in_the_balkans", stakes=Stakes(tension=1, crisis=True))
def war_in_the_balkans(game: Turmoil) -> Play:
    shift_tension(game, AUTHORITARIAN, 1)
    yield from crisis_roll(game, "war_in_the_balkans")
    yield from strip(game, AUTHORITARIAN, "war_in_the_balkans", region(game, "balkans"), 3, limit=3)
    place_marker(game, "balkan_wars")


@event("balkan_civil_war", stakes=Stakes(tension=1, crisis=True))
def balkan_civil_war(game: Turmoil) -> Play:
    def bar(space: str) -> Reason | None:
        behind = game.count(LIBERAL, space) < game.count(AUTHORITARIAN, space)
        return None if behind else NotOutnumbered(space, LIBERAL)

    def match(space: str) -> None:
        game.put(LIBERAL, space, game.count(AUTHORITARIAN, space))

    shift_tension(game, LIBERAL, 1)
    yield from crisis_roll(game, "balkan_civil_war")
    question = partial(ChooseSpace, "balkan_civil_war", "match", LIBERAL)
    yield from pick_spaces(game, LIBERAL, question, region(game, "balkans"), match, bar=bar)
    place_marker(game, "balkan_wars")


@event("freedom_and_accord_party")
def freedom_and_accord_party(game: Turmoil) -> Play:
    if game.controls(AUTHORITARIAN, PORTE):
        game.put(LIBERAL, PORTE, game.count(AUTHORITARIAN, PORTE) - game.stability(PORTE) + 1)
    points = min(4, game.count(LIBERAL, PORTE))
    yield from spread(game, LIBERAL, "freedom_and_accord_party", region(game, "balkans"), points)


@event("raid_on_the_sublime_porte", stakes=Stakes(crisis=True))
def raid_on_the_sublime_porte(game: Turmoil) -> Play:
    card = "raid_on_the_sublime_porte"
    yield from crisis_roll(game, card)
    game.clear(LIBERAL, PORTE)
    yield from move_out(game, AUTHORITARIAN, card, PORTE, region(game, "balkans"), 4, limit=4)


@event("yugoslavia")
def yugoslavia(game: Turmoil) -> Play:
    def win_over(space: str) -> None:
        convert(game, AUTHORITARIAN, space, game.count(LIBERAL, space))

    slavs = ("serbia", "montenegro", "bosnia", "croatia", "macedonia")
    held = {side: tuple((space, 1) for space in game.controlled(side, slavs)) for side in SIDES}
    own, theirs = yield from throw_dice(game, "event", held)
    game.report(EventRolled("yugoslavia", (own, theirs)))
    if own.total >= theirs.total:
        bar = needs_influence(game, LIBERAL)
        yield from pick(game, AUTHORITARIAN, "yugoslavia", "convert_all", slavs, win_over, bar=bar)
        game.begin("yugoslavia", AUTHORITARIAN)


@effect("yugoslavia")
class Yugoslavia(Effect):
    prevents = ("gavrilo_princip",)


@event("black_hand")
def black_hand(game: Turmoil) -> Play:
    def settle(space: str) -> None:
        game.report(BlackHandPlaced(space))
        game.add(AUTHORITARIAN, space, BLACK_HAND_SP)
        game.black_hand = space

    spaces = ("serbia", "bosnia", "montenegro", "macedonia")
    yield from pick(game, AUTHORITARIAN, "black_hand", "black_hand", spaces, settle)
    game.begin("black_hand", AUTHORITARIAN)


@effect("black_hand")
class BlackHand(Effect):
    def bans(self, game: Turmoil, operation: str) -> Iterable[str]:
        return [game.black_hand] if game.black_hand and operation == CHECK else []


@event("leopold_von_berchtold")
def leopold_von_berchtold(game: Turmoil) -> Play:
    yield from place(game, AUTHORITARIAN, "leopold_von_berchtold", region(game, "balkans"))
    game.begin("leopold_von_berchtold", AUTHORITARIAN)


@effect("leopold_von_berchtold")
class Berchtold(Effect):
    def doubles_cost(self, game: Turmoil, side: Side) -> Iterable[str]:
        return () if "balkan_wars" in game.markers else region(game, "balkans")
