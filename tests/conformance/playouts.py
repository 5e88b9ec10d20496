"""Seeded matches of any game, and all that a viewer can get out of one."""

from contextlib import suppress
from functools import cache, partial
from random import Random

import pytest

from engine.chance import RandomChance
from engine.decisions import Illegal
from engine.games import GAMES
from engine.match import Match
from engine.opponents import Situation, careful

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


def pick(match, seat, rng, player=careful):
    return player(Situation(match.decision(seat), partial(match.dangers, seat)), rng)


def playout(game, options, seed, player=careful):
    """The same match at each of its decisions, and once more when it is over."""
    rng = Random(f"{seed}:{options}")
    match = Match.start(game, options, RandomChance(rng))
    for _ in range(10_000):
        yield match
        if match.outcome is not None:
            return
        seat = rng.choice(match.waiting)
        match.choose(seat, pick(match, seat, rng, player))
    raise AssertionError("the game does not end")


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
