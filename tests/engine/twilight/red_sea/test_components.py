import re
import tomllib
from collections import Counter
from pathlib import Path

from engine.twilight.components import US, USSR
from engine.twilight.red_sea.components import HORN, HORN_WITH_GUESTS, WORLD_WITH_GUESTS
from engine.twilight.red_sea.game import RED_SEA
from tests.shared import SHARED, needs_shared

TIERS = ("presence", "domination", "control")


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
        assert card.number == listed["number"] * (listed["number_status"] == "rulebook")
        assert [*card.requires] == listed["requires"]
        assert [*card.prevented_by] == listed["prevented_by"]


@needs_shared
def test_the_draft_lists_are_the_rulebooks():
    text = (SHARED / "rulebooks" / "red_sea.fr.txt").read_text("utf-8")
    printed = set(re.findall(r"^(RS)?(\d+) [^\t]+\t(\S)\t(\S)$", text.replace("–", "-"), re.M))
    assert printed == {
        (
            prefix,
            str(box.cards[card].number),
            *[str(price) if box.cards[card].side in (side, None) else "-" for side in (US, USSR)],
        )
        for prefix, box in (("", HORN_WITH_GUESTS), ("RS", WORLD_WITH_GUESTS))
        for card, price in box.guests.items()
    }


@needs_shared
def test_the_tracks_are_those_of_the_reference():
    board = reference("board")
    assert [(box.ops, box.max_roll, *box.vp) for box in HORN.space_race] == [
        (box["ops_needed"], box["roll"][1], box["vp_first"], box["vp_second"])
        for box in board["space_race"]
    ]
    for listed in board["regions"]:
        region = HORN.board.regions[listed["id"]]
        assert all(getattr(region, tier) == listed[tier] for tier in TIERS)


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
