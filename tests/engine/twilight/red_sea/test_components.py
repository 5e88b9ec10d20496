import tomllib
from collections import Counter
from pathlib import Path

from engine.twilight.red_sea.components import HORN, HORN_WITH_GUESTS, WORLD_WITH_GUESTS
from engine.twilight.red_sea.game import RED_SEA
from tests.shared import SHARED, needs_shared


def reference(name):
    return tomllib.loads((SHARED / "games" / "red_sea" / f"{name}.toml").read_text("utf-8"))


def test_the_box():
    sides = Counter("scoring" if card.scores else card.side for card in HORN.cards.values())
    assert sides == {"us": 20, "ussr": 21, None: 8, "scoring": 2}
    assert [len(HORN.deck({}, turn)) for turn in (1, 2)] == [28, 50]
    assert len(RED_SEA.events(RED_SEA.settle({}))) == 50
    assert sum(len(space.neighbours) for space in HORN.board.spaces.values()) == 2 * 12
    assert (len(HORN_WITH_GUESTS.guests), len(WORLD_WITH_GUESTS.guests)) == (21, 34)


def test_every_card_is_played_in_a_test():
    folder = Path(__file__).parent
    tests = [*(folder / "events").glob("*.py"), folder / "test_examples.py"]
    text = "".join(path.read_text("utf-8") for path in tests)
    assert [card for card in HORN.cards if f'"{card}"' not in text] == []


@needs_shared
def test_the_cards_are_those_of_the_reference():
    for listed in reference("cards")["cards"]:
        card = HORN.cards[listed["id"]]
        side = "scoring" if card.scores else card.side or "neutral"
        assert (card.era, side, card.ops, card.starred) == tuple(
            listed[key] for key in ("era", "side", "ops", "removed")
        )
        assert WORLD_WITH_GUESTS.guests.get(listed["id"]) == listed.get("table_12_3_ops")
        assert card.unsure or listed["confidence"] == "printed"


@needs_shared
def test_the_map_is_that_of_the_reference():
    for listed in reference("board")["spaces"]:
        space = HORN.board.spaces[listed["id"]]
        assert (space.stability, space.battleground) == (
            listed["stability"],
            listed["battleground"],
        )
        assert {*space.neighbours, *space.regions} == {*listed["neighbours"], *listed["regions"]}
        assert (listed["id"] in HORN.flashpoints) == listed["flashpoint"]
