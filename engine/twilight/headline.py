"""The headline phase (4.5 C)."""

from engine.decisions import DONE, Play, Together
from engine.facts import Reason
from engine.influence.board import Side
from engine.influence.reasons import NotInHand
from engine.twilight.action_round import why_forbidden
from engine.twilight.cardplay import lay_down, play_event
from engine.twilight.components import ENEMY, SIDES, US
from engine.twilight.position import Twilight
from engine.twilight.questions import Headline
from engine.twilight.reasons import NotAHeadline
from engine.twilight.reports import HeadlineChosen, Headlined


def headline_phase(game: Twilight) -> Play:
    watcher = next((side for side in SIDES if game.has_ability(side, "see_headline")), None)
    if watcher is None:
        yield Together([_choose_secretly(game, side) for side in SIDES])
        _show(game, *SIDES)
    else:
        for side in (ENEMY[watcher], watcher):  # 6.4.4
            yield from _choose(game, side)
            _show(game, side)

    for side in sorted(game.headlines, key=lambda side: _rank(game, side), reverse=True):
        if card := game.headlines.pop(side, None):  # unless the first has cancelled it
            game.start_round(side)
            yield from play_event(game, side, card)
    for effect in game.effects:
        yield from effect.after_headlines(game)
    game.stage, game.round, game.phasing = "action", 1, game.first


def _rank(game: Twilight, side: Side) -> tuple[bool, int, bool]:
    card = game.card(game.headlines[side])
    return card.headlines_first and card.side == side, card.ops, side == US


def why_not_headline(game: Twilight, side: Side, card: str) -> Reason | None:
    if card not in game.components.cards:
        return None
    if card == game.components.china_card or not game.card(card).headline:
        return NotAHeadline(card)
    return why_forbidden(game, side, card) if card in game.hands[side] else NotInHand(card)


def possible_headlines(game: Twilight, side: Side) -> list[str]:
    return [card for card in game.hands[side] if why_not_headline(game, side, card) is None]


def _choose(game: Twilight, side: Side) -> Play:
    card = yield from game.choose(
        side,
        Headline(),
        lambda: possible_headlines(game, side),
        lambda card: why_not_headline(game, side, card),
        secret=True,
    )
    if card != DONE:
        game.headlines[side] = card
        game.tell(HeadlineChosen(side, card), side)


def _choose_secretly(game: Twilight, side: Side) -> Play:
    yield from _choose(game, side)
    game.report(HeadlineChosen(side, None))


def _show(game: Twilight, *sides: Side) -> None:
    game.referee.reveal()
    for side in sides:
        if card := game.headlines.get(side):
            lay_down(game, side, card)
            game.report(Headlined(side, card))
