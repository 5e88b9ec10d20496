import tomllib

import pytest
from pydantic import ValidationError

from engine.turmoil.components import EUROPE, Components
from engine.turmoil.game import TURMOIL
from engine.turmoil.mobilization import PLANS
from engine.turmoil.registry import EVENTS
from engine.turmoil.stability import STABILITY
from tests.engine.turmoil.scene import A, L
from tests.shared import SHARED, needs_shared


def reference(name):
    return tomllib.loads((SHARED / "games/europe_in_turmoil" / f"{name}.toml").read_text("utf-8"))


def test_the_box_is_complete_and_every_card_has_its_rules():
    parts = (EUROPE.board.spaces, EUROPE.cards, EUROPE.stability, EUROPE.mobilization)
    assert [len(part) for part in (*parts, EUROPE.naval_race)] == [70, 110, 20, 35, 14]
    assert len({name for part in (*parts, EUROPE.board.regions) for name in part}) == 240
    assert TURMOIL.events({"mobilization": "yes"}) == {*EVENTS, *STABILITY, *PLANS}


def test_a_card_that_allows_or_prevents_another_is_starred():
    named = {each for card in EUROPE.cards.values() for each in card.requires + card.prevented_by}
    assert named and all(EUROPE.cards[each].starred for each in named)


def test_a_misspelt_card_is_refused_on_loading():
    data = EUROPE.model_dump()
    data["cards"]["henry_wilson"]["requires"] = ["entente"]
    with pytest.raises(ValidationError, match="entente"):
        Components.model_validate(data)


@needs_shared
def test_the_map_matches_its_transcription():
    board, source = EUROPE.board, reference("board")
    for given in source["space"]:
        name, space = given["id"], board.spaces[given["id"]]
        boxes = [box for box, data in board.boxes.items() if name in data.neighbours]
        assert {*space.neighbours, *boxes} == set(given["adjacent"])
        assert (space.stability, space.battleground) == (given["stability"], given["battleground"])
        assert list(space.icons) == given["icons"]
        assert (space.regions or ("independent",)) == (given["region"],)
        for side in (A, L):
            assert EUROPE.setup.support[side].get(name, 0) == given[f"start_{side}"]
    for given in source["region"]:
        assert set(board.independents_beside[given["id"]]) == set(given["adjacent_independents"])


@needs_shared
def test_the_cards_match_their_faces():
    cards = {card.number: card for card in EUROPE.cards.values()}
    for given in reference("cards")["strategy"]:
        card = cards[given["number"]]
        assert (card.ops, card.era) == (given.get("ops", 0), given["era"])
        assert (card.starred, card.red) == (given["removed"], given["red_title"])
        assert (card.side or ("scoring" if card.scores else "neutral")) == given["side"]
        for own, key in ((card.requires, "requires_any"), (card.prevented_by, "blocked_by")):
            assert [EUROPE.cards[name].number for name in own] == given.get(key, [])


@needs_shared
def test_the_stability_and_mobilization_cards_match_their_sources():
    source = reference("cards")
    assert {card.number: card.side for card in EUROPE.stability.values()} == {
        given["number"]: given["side"] for given in source["stability"]
    }
    assert {
        c.number: (c.nation, c.priority, c.france_first) for c in EUROPE.mobilization.values()
    } == {
        given["number"]: (
            given["nation"],
            given["priority"],
            given.get("heading") == "France First",
        )
        for given in source["mobilization"]
    }


@needs_shared
def test_the_tracks_match_their_sources():
    source = reference("board")
    assert [(box.needs, box.vp) for box in EUROPE.naval_race] == [
        (given.get("needs", 0), (given.get("vp_first", 0), given.get("vp_second", 0)))
        for given in source["naval"]
    ]
    for given in source["war_marker"]:
        marker = EUROPE.markers[given["id"]]
        assert (marker.slot, marker.crisis) == (given.get("slot"), given["crisis"])
        assert [marker.war.get(side, 0) for side in (A, L)] == [given[f"war_{s}"] for s in (A, L)]
