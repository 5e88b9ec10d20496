"""The naval arms race (6.3)."""

from engine.decisions import Play
from engine.facts import Reason
from engine.influence.board import Side
from engine.influence.reports import Modifiers
from engine.influence.verbs import place, unless_controlled
from engine.turmoil.components import AUTHORITARIAN, ENEMY, EUROPE, SIDES, NavalBox
from engine.turmoil.dice import nonzero, throw_die
from engine.turmoil.hands import discard_one, draw_cards
from engine.turmoil.position import Turmoil
from engine.turmoil.reasons import NavalRaceOver, NoAttemptLeft
from engine.turmoil.reports import NavalRolled, NavyMoved


def next_box(game: Turmoil, side: Side) -> NavalBox | None:
    return EUROPE.naval_race[game.navy[side] + 1] if game.navy[side] < EUROPE.last_box else None


def attempts_left(game: Turmoil, side: Side) -> int:
    if next_box(game, side) is None:
        return 0
    allowed = 1 + sum(effect.extra_attempts(side) for effect in game.effects)
    return max(0, allowed - game.attempts[side])


def attempts_owed(game: Turmoil, side: Side) -> int:
    return 0 if side == AUTHORITARIAN or next_box(game, side) is None else game.attempts_owed


def why_no_attempt(game: Turmoil, side: Side) -> Reason | None:
    if next_box(game, side) is None:
        return NavalRaceOver()
    return None if attempts_left(game, side) else NoAttemptLeft()


def attempt_modifiers(game: Turmoil, side: Side, ops: int, card: str | None) -> Modifiers:
    return nonzero(
        ("ops", ops),
        ("own_event", int(card is not None and EUROPE.cards[card].side == side)),
        ("plus_one", int(game.plus_one[side])),
        *[(effect.card, effect.naval_modifier(side)) for effect in game.effects],
        ("naval_round", -(game.stage == "naval_round" and game.phasing == side)),
    )


def doomed_by(game: Turmoil, side: Side) -> str | None:
    """What makes the side's next attempt fail, whatever its total."""
    if side == AUTHORITARIAN and not any(game.navy.values()):
        return EUROPE.naval_race[0].name  # 6.3.2
    return next((each.card for each in game.effects if each.dooms_attempt(game, side)), None)


def attempt(game: Turmoil, side: Side, ops: int, card: str | None) -> Play:
    """Roll for the next box. The caller counts it against the turn's limit, if it does count."""
    needed = EUROPE.naval_race[game.navy[side] + 1].needs
    doom = doomed_by(game, side)
    modifiers = attempt_modifiers(game, side, ops, card)
    throw = yield from throw_die(game, "naval", side, modifiers, needed)
    success = doom is None and throw.total >= needed
    game.report(NavalRolled(throw, needed, success, doom))
    game.plus_one[side] = not success
    if success:
        yield from advance(game, side)


def reward(game: Turmoil, side: Side, boxes: int) -> int:
    """The VP that the side would earn by advancing this far."""
    ahead = range(game.furthest_box(side) + 1, min(EUROPE.last_box, game.navy[side] + boxes) + 1)
    return sum(EUROPE.naval_race[box].vp[game.furthest_box(ENEMY[side]) >= box] for box in ahead)


def advance(game: Turmoil, side: Side, boxes: int = 1) -> Play:
    """Move on, with the reward of each box entered (6.3.5)."""
    for _ in range(min(boxes, EUROPE.last_box - game.navy[side])):
        number, vp = game.navy[side] + 1, reward(game, side, 1)
        first = all(game.furthest_box(each) < number for each in SIDES)
        move_navy(game, side, number)
        game.score(side, vp, "naval_race")
        box = EUROPE.naval_race[number]
        if first and box.ability == "support_abroad":
            open_ = unless_controlled(game, *SIDES)
            abroad = game.board.independents
            yield from place(game, side, box.name, abroad, 2, bar=open_, optional=True)
        elif first and box.ability == "exchange_cards":
            yield from _exchange_cards(game, side, box.name)


def _exchange_cards(game: Turmoil, side: Side, box: str) -> Play:
    if len(game.hands[side]) >= 2 and (yield from discard_one(game, side, box, 2, optional=True)):
        yield from discard_one(game, side, box)
        draw_cards(game, side, 3)


def move_navy(game: Turmoil, side: Side, box: int) -> None:
    game.report(NavyMoved(side, game.navy[side], box))
    game.navy[side] = box
    if side == AUTHORITARIAN and box > (game.high_water or 0):
        game.high_water = None


def german_retreat(game: Turmoil, boxes: int) -> None:
    """The high-water mark stays where the German Navy has been (6.3.8)."""
    if boxes and game.navy[AUTHORITARIAN]:
        game.high_water = game.furthest_box(AUTHORITARIAN)
        move_navy(game, AUTHORITARIAN, max(0, game.navy[AUTHORITARIAN] - boxes))
