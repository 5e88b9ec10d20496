import pytest

from bot.refusals import Refused
from bot.typed.settings import game_options, split_settings


def settle(line):
    return game_options("twilight", split_settings(line)[1])


def test_the_defaults_are_the_league_norm():
    options = settle("")
    assert (options["handicap"], options["optional"], options["side"]) == ("us+2", "yes", "random")


@pytest.mark.parametrize(
    ("line", "name", "value"),
    [
        ("handicap=3", "handicap", "us+3"),
        ("handicap = +3", "handicap", "us+3"),
        ("Handicap: US +3", "handicap", "us+3"),
        ("handicap=ussr+1", "handicap", "ussr+1"),
        ("handicap=none", "handicap", "0"),
        ("handicap=10", "handicap", "us+10"),
        ("side=USA,", "side", "us"),
        ("side=soviet", "side", "ussr"),
        ("optional=off", "optional", "no"),
        ("edition=2", "edition", "2nd"),
        ("scenario=late war", "scenario", "latewar"),
        ("civil-war=oui", "civilwar", "yes"),
    ],
)
def test_options_are_taken_as_people_type_them(line, name, value):
    assert settle(line)[name] == value


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("colour=red", "The options are: side, handicap"),
        ("side=china", "It can be: us, ussr, random, bid"),
        ("handicap=-2", "ussr+2"),
        ("handicap=11", "us+10"),
        ("side=us side=ussr", "set twice"),
        ("edition=2nd optional=yes", "edition=2nd cannot be played together with optional=yes"),
    ],
)
def test_a_bad_option_is_refused_with_the_valid_ones(line, said):
    with pytest.raises(Refused) as refusal:
        settle(line)
    assert said in refusal.value.text
