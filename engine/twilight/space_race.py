"""The space race (6.4)."""

from engine.decisions import Play
from engine.facts import Reason
from engine.influence.board import Side
from engine.influence.reports import CardsDrawn
from engine.twilight.components import ENEMY, SpaceBox
from engine.twilight.position import Twilight
from engine.twilight.reasons import NoSpaceAttempt, SpaceRaceOver, TooFewOps
from engine.twilight.reports import SpaceAdvanced, SpaceRolled
from engine.twilight.rolls import dice


def next_box(game: Twilight, side: Side) -> SpaceBox | None:
    track = game.components.space_race
    return track[game.space[side]] if game.space[side] < len(track) else None


def attempts_left(game: Twilight, side: Side) -> int:
    allowed = 2 if game.has_ability(side, "two_attempts") else 1
    return max(0, allowed - game.space_attempts[side])


def why_not_attempt(game: Twilight, side: Side, card: str) -> Reason | None:
    box = next_box(game, side)
    if box is None:
        return SpaceRaceOver()
    if not attempts_left(game, side):
        return NoSpaceAttempt()
    value = game.card_value(side, card)
    return TooFewOps(card, value, box.ops) if value < box.ops else None


def attempt(game: Twilight, side: Side) -> Play:
    box = next_box(game, side)
    assert box is not None
    game.space_attempts[side] += 1
    for effect in game.effects:
        if (yield from effect.waives_space_roll(game, side)):
            return
    (roll,) = yield from dice(game, "space", side)
    game.report(SpaceRolled(side, roll, box.max_roll))
    if roll <= box.max_roll:
        advance(game, side)


def advance(game: Twilight, side: Side, boxes: int = 1) -> None:
    """Move up the track. Only the box landed on pays."""
    track = game.components.space_race
    box = min(len(track), game.space[side] + boxes)
    if box == game.space[side]:
        return
    game.space[side] = box
    game.report(SpaceAdvanced(side, box))
    reached, first = track[box - 1], game.space[ENEMY[side]] < box
    if vp := reached.vp[0 if first else 1]:
        game.score(side, vp, "space_race")
    if reached.effect and first:
        game.begin(reached.effect, side)
    elif reached.effect:
        game.cancel(reached.effect)
    if reached.draws and first:
        held = len(game.hands[side])
        for _ in range(reached.draws):
            game.deal(side, "draw")
        game.report(CardsDrawn(side, len(game.hands[side]) - held))
