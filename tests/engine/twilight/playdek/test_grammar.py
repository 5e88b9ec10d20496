import pytest

from engine.twilight.components import US, USSR
from engine.twilight.playdek import statements as s
from engine.twilight.playdek.grammar import parse
from engine.twilight.playdek.replay import replay
from engine.twilight.playdek.verdicts import Replayed
from tests.engine.twilight.playdek.sample import OPENING


def statements(text):
    return [entry.statement for entry in parse(text)]


@pytest.mark.parametrize(
    "name",
    [
        "US",
        "Turn 1",
        "Turn 1, US AR1: Fidel*:",
        ": :",
        "a: b 42",
        "Пётр 核\u2028🚀",
        "X will play as USA.",
        "",
    ],
)
def test_a_player_may_have_any_name(name):
    assert replay(OPENING.replace("Ann", name).replace("Bob", name)) == Replayed(6)


@pytest.mark.parametrize("line_end", ["\r\n", "\r", " \t\n", "\n\n", "\n\u00a0 "])
def test_line_ends_and_stray_spaces_change_nothing(line_end):
    assert statements(OPENING.replace("\n", line_end)) == statements(OPENING)


def test_lines_are_numbered_as_saved():
    assert [entry.line for entry in parse("\r\n\r\n*RESHUFFLE*\r\n \r\n*RESHUFFLE*")] == [3, 5]


def test_a_heading_shares_its_line_with_the_first_thing_that_happens():
    assert statements('Turn 9, US AR8: "Lone Gunman"*: USSR gains 3 VP. Score is USSR 1.') == [
        s.Round(9, US, 8, "lone_gunman"),
        s.Score(USSR, 3, -1),
    ]


def test_a_region_left_blank_runs_into_the_next_line():
    assert statements("US chooses Chernobyl* is now in play.") == [
        s.Chooses(US, None),
        s.InPlay("chernobyl"),
    ]


@pytest.mark.parametrize(
    "line", ["VICTORY: 2 < 4", "Trap Roll: 5 > 4 -- Trap Escaped", "Handicap influence: US +99"]
)
def test_a_line_that_contradicts_itself_or_the_game_is_unreadable(line):
    assert statements(line) == [s.Unreadable()]
