"""Events of the naval arms race."""

from engine.decisions import Play
from engine.influence.board import Side
from engine.influence.verbs import strip
from engine.turmoil.components import AUTHORITARIAN, LIBERAL
from engine.turmoil.effects import Effect, effect
from engine.turmoil.events.common import region
from engine.turmoil.hands import discard_one, draw_cards
from engine.turmoil.navy import advance, german_retreat
from engine.turmoil.operations import carry_out
from engine.turmoil.ops import Ops
from engine.turmoil.position import Turmoil
from engine.turmoil.questions import PLACE, ChooseRetreat
from engine.turmoil.registry import Stakes, event, neutral_event
from engine.turmoil.reports import AttemptsForced
from engine.turmoil.tension import crisis_roll, place_marker, shift_tension


def navy_ahead(game: Turmoil, side: Side) -> bool:
    return game.naval_lead(side) > 0


@event("admiral_von_tirpitz", stakes=Stakes(tension=1, crisis=True))
def admiral_von_tirpitz(game: Turmoil) -> Play:
    card, side = "admiral_von_tirpitz", AUTHORITARIAN
    shift_tension(game, side, 1)
    yield from crisis_roll(game, card)
    germany = region(game, "germany")
    paid = yield from strip(game, side, card, germany, 2, limit=2, victim=side, optional=True)
    yield from advance(game, side, paid)


@event("lord_fisher")
def lord_fisher(game: Turmoil) -> Play:
    game.begin("lord_fisher", LIBERAL)
    if game.navy[LIBERAL] == 0:
        yield from advance(game, LIBERAL)


@effect("lord_fisher")
class LordFisher(Effect):
    def naval_modifier(self, side: Side) -> int:
        return 1 if side == LIBERAL else 0


@event("reinhold_von_sydow")
def reinhold_von_sydow(game: Turmoil) -> None:
    game.begin("reinhold_von_sydow", AUTHORITARIAN)


@effect("reinhold_von_sydow")
class VonSydow(Effect):
    def naval_modifier(self, side: Side) -> int:
        return 2 if side == AUTHORITARIAN else 0


@event("von_bethmann_hollweg")
def von_bethmann_hollweg(game: Turmoil) -> None:
    game.begin("von_bethmann_hollweg", AUTHORITARIAN)
    place_marker(game, "bethmann_hollweg")


@effect("von_bethmann_hollweg")
class BethmannHollweg(Effect):
    def extra_attempts(self, side: Side) -> int:
        return 1 if side == AUTHORITARIAN else 0

    def dooms_attempt(self, game: Turmoil, side: Side) -> bool:
        return side == AUTHORITARIAN and not game.plus_one[side]


@event("two_power_standard")
def two_power_standard(game: Turmoil) -> None:
    game.attempts_owed = 3 if navy_ahead(game, AUTHORITARIAN) else 2
    game.report(AttemptsForced(game.attempts_owed))


@event("copenhagenization", stakes=Stakes(tension=1, crisis=True))
def copenhagenization(game: Turmoil) -> Play:
    shift_tension(game, LIBERAL, 1)
    yield from crisis_roll(game, "copenhagenization")
    german_retreat(game, 2)


@neutral_event("naval_bill_fleet_law", stakes=Stakes(tension=1, crisis=True))
def naval_bill_fleet_law(game: Turmoil, side: Side) -> Play:
    shift_tension(game, side, 1)
    yield from crisis_roll(game, "naval_bill_fleet_law")
    yield from advance(game, side)


@event("prince_heinrich", when=navy_ahead)
def prince_heinrich(game: Turmoil) -> None:
    game.score(AUTHORITARIAN, game.naval_lead(AUTHORITARIAN), "prince_heinrich")


@event("winston_churchill", when=navy_ahead)
def winston_churchill(game: Turmoil) -> Play:
    for left in range(game.naval_lead(LIBERAL), 0, -1):
        if not (yield from discard_one(game, LIBERAL, "winston_churchill", left, optional=True)):
            return
        draw_cards(game, LIBERAL, 1)


def _cooperation_boxes(game: Turmoil) -> int:
    return 2 if navy_ahead(game, AUTHORITARIAN) else 1


@event(
    "franco_british_naval_cooperation",
    when=lambda game, side: "entente_cordiale" in game.markers,
)
def franco_british_naval_cooperation(game: Turmoil) -> Play:
    yield from advance(game, LIBERAL, _cooperation_boxes(game))


@event("mitteleuropa")
def mitteleuropa(game: Turmoil) -> Play:
    possible = [str(boxes) for boxes in range(min(2, game.navy[AUTHORITARIAN]) + 1)]
    boxes = int((yield from game.choose(AUTHORITARIAN, ChooseRetreat(), possible)))
    if boxes:
        german_retreat(game, boxes)
        heartland = region(game, "germany", "austria_hungary", "balkans")
        area = (*heartland, "denmark", "italy", "constantinople")
        yield from carry_out(Ops(game, AUTHORITARIAN, "mitteleuropa", 4 * boxes, area), PLACE)
