"""A scoring card: the stability cards, the score and the crisis roll (9)."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import TypeVar

from engine.decisions import DONE, Play, Together
from engine.facts import Reason
from engine.influence.board import Side
from engine.turmoil.components import ENEMY, EUROPE, SIDES
from engine.turmoil.position import Turmoil
from engine.turmoil.questions import PickStability, RevealStability
from engine.turmoil.reasons import NotStabilityOf, StabilityUnavailable
from engine.turmoil.reports import StabilityPicked, StabilityPlayed, StabilityRefreshed
from engine.turmoil.scoring import score_region
from engine.turmoil.tension import crisis_roll

# Both are given the card's owner and the region that is being scored.
Condition = Callable[[Turmoil, Side, str], bool]
Run = TypeVar("Run", bound=Callable[[Turmoil, Side, str], Play | None])


@dataclass(frozen=True, slots=True)
class Stability:
    run: Callable[[Turmoil, Side, str], Play | None]
    when: Condition
    tension: int  # how it moves the Tension before the crisis roll, for its odds


STABILITY: dict[str, Stability] = {}


def stability_card(
    *cards: str, when: Condition = lambda game, side, region: True, tension: int = 0
) -> Callable[[Run], Run]:
    def register(run: Run) -> Run:
        STABILITY.update(dict.fromkeys(cards, Stability(run, when, tension)))
        return run

    return register


def available(game: Turmoil, side: Side) -> list[str]:
    return [card for card in EUROPE.stability_cards(side) if card not in game.spent]


def why_unavailable(side: Side, card: str) -> Reason | None:
    if card in EUROPE.stability_cards(side):
        return StabilityUnavailable(card)
    is_card = card in EUROPE.stability or card in EUROPE.cards or card in EUROPE.mobilization
    return NotStabilityOf(card, side) if is_card else None


def refresh(game: Turmoil, side: Side) -> None:
    game.spent = [card for card in game.spent if EUROPE.stability[card].side != side]
    game.report(StabilityRefreshed(side))


def refresh_if_low(game: Turmoil) -> None:
    for side in SIDES:
        if len(available(game, side)) <= 1:
            refresh(game, side)


def play_scoring_card(game: Turmoil, card: str) -> Play:
    region = EUROPE.cards[card].scores
    assert region is not None
    game.scoring = region
    allowed = {side: _allowance(game, side, region) for side in SIDES}
    for effect in game.effects:
        if effect.ends_at_scoring_of == region:
            game.cancel(effect.card)
    yield Together([_pick(game, side, region, *allowed[side]) for side in SIDES])

    side = ENEMY[game.phasing]
    while any(game.picked.values()):
        if game.picked[side]:
            yield from _play_next(game, side, region)
        side = ENEMY[side]
    called_off = card not in game.in_play
    game.scoring = None
    refresh_if_low(game)
    if not called_off:
        score_region(game, region)
        game.check_victory()
        yield from crisis_roll(game, card)


def _allowance(game: Turmoil, side: Side, region: str) -> tuple[int, int]:
    """The least and the most stability cards that the side plays."""
    least, most = 1, 1 + game.has_ability(side, "extra_stability")
    for effect in game.effects:
        if effect.ends_at_scoring_of == region:
            required, offered = effect.extra_stability(game, side)
            least, most = least + required, most + offered
    return least, min(most, len(available(game, side)))


def _pick(game: Turmoil, side: Side, region: str, least: int, most: int) -> Play:
    for number in range(most):
        card = yield from game.choose(
            side,
            PickStability(region, most - number),
            lambda: [each for each in available(game, side) if each not in game.picked[side]],
            partial(why_unavailable, side),
            optional=number >= least,
            secret=True,
        )
        if card == DONE:
            break
        game.picked[side].append(card)
    game.tell(StabilityPicked(side, tuple(game.picked[side])), side)
    game.report(StabilityPicked(side, ()))


def _play_next(game: Turmoil, side: Side, region: str) -> Play:
    game.referee.reveal()
    card = game.picked[side][0]
    if len(game.picked[side]) > 1:
        question = RevealStability(region)
        card = yield from game.choose(side, question, lambda: game.picked[side], secret=True)
    game.picked[side].remove(card)
    game.spent.append(card)
    effective = STABILITY[card].when(game, side, region)
    game.report(StabilityPlayed(side, card, effective))
    if effective and (choices := STABILITY[card].run(game, side, region)) is not None:
        yield from choices
