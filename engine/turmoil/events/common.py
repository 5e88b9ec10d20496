"""Phrases that several cards share."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial

from engine.decisions import DONE, Flow, Play, WhyNot
from engine.facts import Question, Reason
from engine.influence.board import Side
from engine.influence.questions import ChooseRegion, ChooseWay
from engine.influence.reasons import NotControlled, NotInDiscards
from engine.influence.reports import CardTaken, Chose
from engine.influence.verbs import needs_influence, pick_spaces, place
from engine.turmoil.checks import support_checks
from engine.turmoil.components import ENEMY, EUROPE
from engine.turmoil.ops import card_ops
from engine.turmoil.position import Turmoil
from engine.turmoil.questions import Aim, MoveTo, PickSpace
from engine.turmoil.reasons import NotEligible
from engine.turmoil.registry import EVENTS

AFRICA = ("morocco", "algeria", "tunisia", "libya")


def region(game: Turmoil, *regions: str) -> tuple[str, ...]:
    return game.board.countries_in(*regions)


def colonies(game: Turmoil) -> tuple[str, ...]:
    """Africa, with Belgium once it rules the Congo."""
    return (*AFRICA, "belgium") if "belgium" in game.changed_spaces else AFRICA


def add_to_each(game: Turmoil, side: Side, spaces: Iterable[str]) -> None:
    for space in list(spaces):
        game.add(side, space)


def spread(
    game: Turmoil,
    side: Side,
    card: str,
    spaces: Sequence[str],
    points: int,
    bar: WhyNot = lambda space: None,
) -> Flow[int]:
    """Add SP, split among these spaces in any way."""
    return place(game, side, card, spaces, points, limit=points, bar=bar)


def pick(
    game: Turmoil,
    side: Side,
    card: str,
    aim: Aim,
    spaces: Sequence[str],
    act: Callable[[str], None],
    picks: int = 1,
    bar: WhyNot = lambda space: None,
) -> Flow[int]:
    return pick_spaces(game, side, partial(PickSpace, card, aim), spaces, act, picks=picks, bar=bar)


def convert(game: Turmoil, side: Side, space: str, amount: int = 1) -> None:
    """Turn enemy SP into the side's own."""
    amount = min(amount, game.removable(ENEMY[side], space))
    game.remove(ENEMY[side], space, amount)
    game.add(side, space, amount)


def convert_in_each(
    game: Turmoil, side: Side, card: str, spaces: Sequence[str], picks: int
) -> Flow[int]:
    present = needs_influence(game, ENEMY[side])
    return pick(game, side, card, "convert", spaces, partial(convert, game, side), picks, present)


def transfer(game: Turmoil, side: Side, source: str, target: str, amount: int = 1) -> None:
    game.remove(side, source, amount)
    game.add(side, target, amount)


def move_out(
    game: Turmoil, side: Side, card: str, source: str, spaces: Sequence[str], most: int, limit: int
) -> Flow[int]:
    """Let a side move up to `most` of its SP from one space, at most `limit` to each other."""
    return pick_spaces(
        game,
        side,
        partial(MoveTo, card, source),
        [space for space in spaces if space != source],
        partial(transfer, game, side, source),
        picks=min(most, game.removable(side, source)),
        limit=limit,
        optional=True,
    )


def needs_control(game: Turmoil, side: Side) -> WhyNot:
    return lambda space: None if game.controls(side, space) else NotControlled(space, side)


def check_in(game: Turmoil, side: Side, card: str, spaces: Sequence[str], count: int = 1) -> Play:
    """Support checks with the card's own ops."""
    return support_checks(card_ops(game, side, card, spaces), count)


def choose_way(game: Turmoil, card: str) -> Flow[str]:
    event = EVENTS[card]
    assert event.chooser is not None
    way = yield from game.choose(event.chooser, ChooseWay(card), list(event.ways))
    game.report(Chose(event.chooser, way))
    return way


def choose_region(game: Turmoil, side: Side, card: str, regions: Sequence[str]) -> Flow[str]:
    chosen = yield from game.choose(side, ChooseRegion(card), regions)
    game.report(Chose(side, chosen))
    return chosen


def lift_discard(
    game: Turmoil,
    side: Side,
    question: Question,
    by: str,
    eligible: Callable[[str], bool],
    *,
    optional: bool = False,
) -> Flow[str]:
    """Have a side take a card out of the discard pile. DONE if it takes none."""

    def why_not(card: str) -> Reason | None:
        if card in game.discards:
            return NotEligible(card, by)
        return NotInDiscards(card) if card in EUROPE.cards else None

    options = list(filter(eligible, game.discards))
    taken = yield from game.choose(side, question, options, why_not, optional=optional)
    if taken != DONE:
        game.discards.remove(taken)
        game.report(CardTaken(side, taken))
    return taken
