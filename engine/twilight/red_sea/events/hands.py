"""Events that look at, draw, discard or borrow cards."""

from functools import partial

from engine.decisions import DONE, Flow, Play
from engine.facts import Reason
from engine.influence.board import Side
from engine.influence.reports import CardsDrawn
from engine.twilight.cardplay import is_enemy_card, lay_down, play_event, why_no_event
from engine.twilight.components import US, USSR
from engine.twilight.events.common import choose_from_discards
from engine.twilight.operations import Ops, conduct
from engine.twilight.position import Twilight
from engine.twilight.questions import ChooseCard
from engine.twilight.reasons import WrongSide
from engine.twilight.red_sea.facts import DiscardDrawn, DiscardEnemyCard, EventLent, EventRolled
from engine.twilight.registry import event, neutral_event, us_event
from engine.twilight.rolls import dice

MENGISTU = "mengistu_haile_mariam"
OAU_ROLL = 4


def _why_not_enemy_card(game: Twilight, side: Side, card: str) -> Reason | None:
    if card not in game.hands[side]:
        return game.why_not_held(side, card)
    return None if is_enemy_card(game, side, card) else WrongSide(card)


def _discard_enemy_card(game: Twilight, side: Side, cause: str) -> Flow[str | None]:
    card = yield from game.choose(
        side,
        DiscardEnemyCard(cause),
        lambda: [card for card in game.hands[side] if is_enemy_card(game, side, card)],
        partial(_why_not_enemy_card, game, side),
        secret=bool(game.hands[side]),
    )
    if card == DONE:
        return None
    game.discard(side, card)
    return card


@us_event("hero_of_the_crossing")
def hero_of_the_crossing(game: Twilight, side: Side) -> Play:
    def bar(card: str) -> Reason | None:
        return WrongSide(card) if is_enemy_card(game, side, card) else None

    cause = "hero_of_the_crossing"
    yield from _discard_enemy_card(game, side, cause)
    card = yield from choose_from_discards(game, side, cause, optional=False, bar=bar)
    if card != DONE:
        game.give(side, card, openly=True)


@neutral_event("oau")
def oau(game: Twilight, side: Side) -> Play:
    if card := (yield from _discard_enemy_card(game, side, "oau")):
        (roll,) = yield from dice(game, "oau", side)
        game.report(EventRolled(side, "oau", roll, 0, OAU_ROLL))
        if roll >= OAU_ROLL:
            yield from conduct(Ops(game, side, "oau", game.card(card).ops))


@event("gosplan_advisers")
def gosplan_advisers(game: Twilight) -> Play:
    held = len(game.hands[USSR])
    for _ in range(2):
        game.deal(USSR, "draw")
    game.report(CardsDrawn(USSR, len(game.hands[USSR]) - held))
    for left in range(min(2, len(game.hands[USSR])), 0, -1):
        card = yield from game.choose(
            USSR,
            DiscardDrawn("gosplan_advisers", left),
            lambda: game.hands[USSR],
            partial(game.why_not_held, USSR),
            secret=True,
        )
        game.discard(USSR, card)


@event("cyrus_vance")
def cyrus_vance(game: Twilight) -> Play:
    drawn: list[str] = []
    for _ in range(min(2, len(game.hands[US]))):
        rest = [card for card in game.hands[US] if card not in drawn]
        drawn.append(game.referee.pick(f"cyrus_vance:{US}", rest))
    if not drawn:
        return
    card = yield from game.choose(
        USSR, ChooseCard("cyrus_vance"), game.show(US, drawn.__contains__)
    )
    game.discard(US, card)
    if game.card(card).side == USSR:
        game.score(USSR, 2, "cyrus_vance")


@event(MENGISTU)
def mengistu_haile_mariam(game: Twilight) -> Play:
    def why_not(card: str) -> Reason | None:
        if card not in game.components.cards:
            return None
        return _why_not_enemy_card(game, USSR, card) or why_no_event(game, USSR, card, lent=True)

    card = yield from game.choose(
        USSR,
        ChooseCard(MENGISTU),
        lambda: [card for card in game.hands[USSR] if why_not(card) is None],
        why_not,
        optional=True,
        secret=bool(game.hands[USSR]),
    )
    if card != DONE:
        game.report(EventLent(card))
        lay_down(game, USSR, card)
        yield from play_event(game, USSR, card, lent=True)
