"""Seeded matches of any game, and all that a viewer can get out of one."""

from contextlib import suppress
from functools import cache
from random import Random

import pytest

from engine.chance import RandomChance, RecordedChance
from engine.decisions import Illegal
from engine.games import GAMES
from engine.match import Match, Trial
from engine.record import Choice, Roll
from tests.conformance.edges import is_stranded, play_at_random

SEATS = (0, 1)
VIEWERS = (*SEATS, None)


def single_changes(game):
    """The default table, and each option changed alone, to at most three of its values."""
    tables = [{}]
    for option in game.options:
        others = [value for value in option.values if value != option.default]
        values = Random(option.name).sample(others, min(3, len(others)))
        tables += [{option.name: value} for value in values]
    return tables


def mixtures(game):
    """A few tables that together have every one of the single changes."""
    changes = single_changes(game)[1:]
    Random(game.id).shuffle(changes)
    tables = [{}, {}, {}]
    for number, change in enumerate(changes):
        start = number % len(tables)
        for table in tables[start:] + tables[:start]:
            if not change.keys() & table.keys() and _allowed(game, table | change):
                table |= change
                break
        else:
            tables.append(dict(change))
    return [{}, *tables]


def _allowed(game, options):
    with suppress(Illegal):
        return bool(game.settle(options))
    return False


def _over(tables):
    cases = [
        pytest.param(game, table, id=",".join([game.id, *map("=".join, table.items())]))
        for game in GAMES.values()
        for table in tables(game)
    ]
    return pytest.mark.parametrize(("game", "options"), cases)


every_game = pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
every_option = _over(single_changes)
mixed_tables = _over(mixtures)


def chance(seed):
    return RandomChance(Random(seed))


def _is_blunder(trial, rng):
    if trial.outcome is not None:
        return trial.outcome.ending in ("defcon", "missile_crisis")
    position = trial.position
    if position.stage == "war":
        return rng.random() < 0.8
    return position.stage in ("action", "turn_end") and any(
        is_stranded(position, side) for side in position.hands
    )


def long_game(game, options, seed):
    """The steps of a random game in which a round that throws it away is played again.

    It runs as long as a game between `careful` players, without a search at each choice.
    """
    rng, steps = Random(f"{seed}:{options}"), []
    position = game.start(game.settle(options))
    while len(steps) < 10_000:
        for _ in range(12):
            trial = play_at_random(Trial(game, position, RandomChance(rng)), rng)
            if not _is_blunder(trial, rng):
                break
        steps += trial.take_progress().steps
        if trial.outcome is not None:
            return steps
        position = trial.position
    raise AssertionError("the game does not end")


def dice_of(steps):
    return RecordedChance(step.outcome for step in steps if isinstance(step, Roll))


def choices_of(steps):
    return [step for step in steps if isinstance(step, Choice)]


def playout(game, options, seed):
    """The same match at each of the decisions of a long game, and once more when it is over."""
    steps = long_game(game, options, seed)
    match = Match.start(game, options, dice_of(steps))
    for choice in choices_of(steps):
        yield match
        match.choose(choice.seat, choice.option)
    yield match


@cache
def vocabulary(name):
    """The words that some decision of the game has offered, and some that none ever will."""
    game = GAMES[name]
    words = {
        option
        for options in mixtures(game)
        for match in playout(game, options, "words")
        for seat in match.waiting
        for option in match.decision(seat).options
    }
    return [*sorted(words), "", "no_such_thing", "-1", "É !"]


def truth(match):
    """The whole position, secrets included."""
    return match.game.positions.dump_python(match._position, mode="json")


def asked(source):
    """What a decision asks and offers, in a form that can be compared."""
    return source and (source.seat, source.question, list(source.options))


def state(match):
    return truth(match), [asked(match.decision(seat)) for seat in SEATS], match.outcome
