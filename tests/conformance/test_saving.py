"""A match is the same after any save, load or copy."""

from collections.abc import Hashable
from dataclasses import fields, is_dataclass

from engine.match import Match
from engine.record import SavedMatch
from tests.conformance.playouts import (
    choices_of,
    dice_of,
    long_game,
    mixed_tables,
    playout,
    state,
    truth,
)


@mixed_tables
def test_a_match_reloaded_at_every_decision_plays_as_one_that_never_stopped(game, options):
    steps = long_game(game, options, "saving")
    dice, choices = dice_of(steps), iter(choices_of(steps))
    steady, reloaded = Match.start(game, options, dice_of(steps)), Match.start(game, options, dice)
    while True:
        assert reloaded.take_progress() == steady.take_progress()
        saved = SavedMatch.model_validate_json(reloaded.save().model_dump_json())
        reloaded = Match.load(game, saved, dice)
        assert not reloaded.mended
        assert state(reloaded) == state(steady)
        if steady.outcome is not None:
            break
        choice = next(choices)
        steady.choose(choice.seat, choice.option)
        reloaded.choose(choice.seat, choice.option)


def mutable_parts(value):
    if isinstance(value, dict):
        parts = value.values()
    elif isinstance(value, list | set | tuple):
        parts = value
    elif is_dataclass(value):
        parts = [getattr(value, field.name) for field in fields(value)]
    else:
        return
    if not isinstance(value, Hashable):  # as tuples and facts are, since they never change
        yield value
    for part in parts:
        yield from mutable_parts(part)


@mixed_tables
def test_a_copy_has_every_field_and_shares_nothing_that_can_change(game, options):
    settled = game.settle(options)
    for number, match in enumerate(playout(game, options, "copies")):
        copy = match._position.copy()
        assert game.positions.dump_python(copy, mode="json") == truth(match)
        if number % 10 == 0:
            original = {id(part) for part in mutable_parts(match._position)}
            shared = [part for part in mutable_parts(copy) if id(part) in original]
            assert shared in ([], [settled])  # a table's options never change
