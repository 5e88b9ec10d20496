"""Tension, the Great War track and the crisis roll (8.1-8.3)."""

from engine.decisions import Play
from engine.influence.board import Side
from engine.turmoil.components import EUROPE, MAX_TENSION, WAR_AT
from engine.turmoil.dice import FACES, nonzero, throw_die
from engine.turmoil.position import Turmoil
from engine.turmoil.reports import CrisisRolled, MarkerPlaced, TensionMoved


class WarBreaksOut(Exception):
    """The rest of the card, of the round and of the turn is lost (8.3.1)."""


def tension_cap(game: Turmoil) -> int:
    return min((effect.tension_cap(game) for effect in game.effects), default=MAX_TENSION)


def shifted(tension: int, change: int, cap: int) -> tuple[int, int]:
    """The new Tension, and the VP that the event's side gains for what does not fit (8.1.2)."""
    level = max(0, min(cap, tension + change))
    return level, level - tension - change


def shift_tension(game: Turmoil, side: Side, change: int) -> None:
    level, vp = shifted(game.tension, change, tension_cap(game))
    if level != game.tension:
        game.report(TensionMoved(game.tension, level))
        game.tension = level
    game.score(side, vp, "tension")


def on_track(game: Turmoil) -> list[str]:
    return [marker for marker in game.markers if EUROPE.markers[marker].slot]


def war_status(game: Turmoil) -> int:
    """The leftmost empty box's figure, with those of the markers (8.2.4)."""
    track = on_track(game)
    return EUROPE.war_track[len(track) - 1] + sum(EUROPE.markers[each].crisis for each in track)


def place_marker(game: Turmoil, marker: str) -> None:
    """Put a marker in the leftmost empty box, in the box of the one it replaces, or above."""
    if marker in game.markers:
        return
    slot = EUROPE.markers[marker].slot
    old = next((each for each in on_track(game) if EUROPE.markers[each].slot == slot), None)
    if old is None:
        game.markers.append(marker)
    else:
        game.markers[game.markers.index(old)] = marker
    game.report(MarkerPlaced(marker, old, war_status(game)))


def war_faces(game: Turmoil, tension: int) -> int:
    """How many faces of the die would start the war at this Tension."""
    modifier = tension + war_status(game)
    return sum(roll + modifier >= WAR_AT for roll in FACES)


def spared(game: Turmoil, card: str) -> bool:
    return any(card in effect.spares_crisis for effect in game.effects)


def crisis_roll(game: Turmoil, card: str) -> Play:
    if spared(game, card):
        return
    for effect in game.effects:
        yield from effect.before_crisis(game)
    modifiers = nonzero(("tension", game.tension), ("war_status", war_status(game)))
    throw = yield from throw_die(game, "crisis", game.phasing, modifiers, WAR_AT)
    game.report(CrisisRolled(throw, war=throw.total >= WAR_AT))
    if throw.total >= WAR_AT:
        raise WarBreaksOut
