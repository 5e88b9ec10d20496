import pytest
from pydantic import ValidationError

from engine.influence.board import Board

REGIONS = {"north": {}, "coast": {"within": "north"}, "south": {}}
SPACES = {
    "a": {"stability": 1, "regions": ["north"], "neighbours": ["b"], "borders": ["red"]},
    "b": {"stability": 1, "regions": ["north", "coast", "south"], "neighbours": ["a", "c"]},
    "c": {"stability": 1, "neighbours": ["b", "sea"]},
    "sea": {"stability": 1, "regions": ["south"], "neighbours": ["c"], "country": False},
}
BOARD = Board(regions=REGIONS, spaces=SPACES)


def test_a_country_may_lie_in_several_regions_or_none_and_is_listed_once():
    assert BOARD.countries == ("a", "b", "c")
    assert BOARD.countries_in("south") == ("b",)
    assert BOARD.countries_in("north", "south", "atlantis") == ("a", "b")
    assert BOARD.scoring_regions == ("north", "south")


def test_reach_is_footholds_their_neighbours_and_the_neighbours_of_home():
    assert BOARD.reach("red", frozenset()) == ["a"]
    assert BOARD.reach("blue", frozenset("c")) == ["b", "c"]


@pytest.mark.parametrize(
    ("fault", "message"),
    [
        ({"neighbours": ["a"]}, "does not lead back"),
        ({"neighbours": ["nowhere"]}, "does not lead back"),
        ({"regions": ["atlantis"]}, "unknown region"),
        ({"battlegruond": True}, "Extra inputs"),
    ],
)
def test_a_faulty_map_is_refused_when_loaded(fault, message):
    with pytest.raises(ValidationError, match=message):
        Board(regions=REGIONS, spaces={**SPACES, "d": {"stability": 1, **fault}})
