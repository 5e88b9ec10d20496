from dataclasses import replace

import pytest

from engine.decisions import Illegal
from engine.options import YES_NO, Implication, Option, OptionsClash, UnknownOption, UnknownValue
from engine.twilight.game import TWILIGHT

GAME = replace(
    TWILIGHT,
    options=[Option(name, YES_NO, "no") for name in ("league", "clock", "undo")],
    implications=[
        Implication(("league", "yes"), ("clock", "yes"), binding=False),
        Implication(("clock", "yes"), ("undo", "yes")),
    ],
)


@pytest.mark.parametrize(
    ("given", "settled"),
    [
        ({}, "no no no"),
        ({"undo": "yes"}, "no no yes"),
        ({"clock": "yes", "undo": "yes"}, "no yes yes"),
        ({"league": "yes"}, "yes yes yes"),
        ({"league": "yes", "clock": "no"}, "yes no no"),
    ],
)
def test_options_take_their_defaults_and_what_other_options_imply(given, settled):
    assert list(GAME.settle(given).values()) == settled.split()
    assert GAME.settle(GAME.settle(given)) == GAME.settle(given)


@pytest.mark.parametrize(
    ("given", "reason"),
    [
        ({"colck": "yes"}, UnknownOption("colck", ("league", "clock", "undo"))),
        ({"clock": "maybe"}, UnknownValue("clock", "maybe", ("yes", "no"))),
        ({"clock": "yes", "undo": "no"}, OptionsClash("clock=yes", "undo=no")),
    ],
)
def test_a_bad_option_is_refused_with_what_would_be_valid(given, reason):
    with pytest.raises(Illegal) as refused:
        GAME.settle(given)
    assert refused.value.reason == reason
