"""Games of the value against itself, as each side knew them."""

from collections.abc import Iterator, Sequence
from math import exp
from typing import TypeAlias

from engine.opponents.mind.features import FEATURES
from engine.opponents.mind.parts import Mind
from engine.opponents.mind.plays import play_card
from engine.opponents.mind.rounds import advance, deal_hands
from engine.opponents.mind.value import assess
from engine.opponents.model.names import BOTH, DECK, NOBODY, NONE, US
from engine.opponents.model.records import Codes, Floats, Record, shaped
from engine.opponents.model.state import State, overwrite

MOST_STEPS = 192  # of one game
REROLLS = 4  # other ways that each deal or roll might have gone
HIDDEN = 0.8  # how far the luck of the enemy's deal, as the enemy sees it, counts as a side's own

Chances: TypeAlias = tuple[float, float]  # as each side sees its own


class Episode(Record):
    """A game as one side knew it: the position before each step of the sequence of play."""

    viewer: int
    steps: int
    codes: Codes = shaped(MOST_STEPS, FEATURES)
    sharpness: Floats = shaped(MOST_STEPS)
    luck: Floats = shaped(MOST_STEPS)  # what the step's deal or dice added to the side's chance
    result: float


def deal(mind: Mind, game: State, seed: int) -> None:
    """Give an opening position new hands and new luck."""
    game.seed = game.luck = seed
    game.piles[game.piles <= US] = DECK
    deal_hands(mind.box, game)


def play_quietly(mind: Mind, game: State) -> None:
    """Play a game out."""
    while game.winner == NOBODY:
        advance(mind, game)


def play_game(mind: Mind, game: State, episodes: Sequence[Episode]) -> None:
    """Play a game out, and note it in an episode for each side."""
    codes = [(each.codes, eye.seen.codes) for each, eye in zip(episodes, mind.eyes, strict=True)]
    sharpness, luck = list[float](), list[Chances]()
    chances = _chances(mind, game)
    while game.winner == NOBODY:
        for noted, seen in codes:
            noted[len(luck)] = seen
        sharpness.append(mind.sharpness)
        dealing = game.mover == NOBODY
        others = [_chances(mind, other) for other in _advance(mind, game)]
        chances = _chances(mind, game)
        luck.append(_luck(chances, others, dealing=dealing))
    for viewer, episode in enumerate(episodes):
        episode.viewer, episode.steps, episode.result = viewer, len(luck), chances[viewer]
        episode.sharpness[: len(luck)] = sharpness
        episode.luck[: len(luck)] = [each[viewer] for each in luck]


def _luck(actual: Chances, others: list[Chances], *, dealing: bool) -> Chances:
    if not others:
        return 0, 0
    ussr, us = (each[0] - sum(each) / len(each) for each in zip(actual, *others, strict=True))
    if dealing:  # the enemy's luck in the deal will show only as its cards are played
        return ussr - HIDDEN * us, us - HIDDEN * ussr
    return ussr, us


def _chances(mind: Mind, game: State) -> Chances:
    return 1 / (1 + exp(-assess(mind, game, 0))), 1 / (1 + exp(-assess(mind, game, 1)))


def _advance(mind: Mind, game: State) -> Iterator[State]:
    """Play the next round, and yield what else its deal or its dice might have made of it."""
    mover = game.mover
    before = game.clone() if mover == NOBODY else mind.committed
    advance(mind, game)
    if mover == BOTH or (mover != NOBODY and (mind.card == NONE or not game.lucky)):
        return
    other = mind.rollout
    for reroll in range(1, REROLLS + 1):
        overwrite(other, before)
        other.seed, other.luck = other.seed + reroll, other.luck + reroll
        if mover == NOBODY:
            advance(mind, other)
        else:
            play_card(mind, other, mover, mind.card, mind.use)
        yield other
