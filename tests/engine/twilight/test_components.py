"""The data files, against a reference that was compiled apart from them."""

import tomllib

import pytest
from pydantic import ValidationError

from engine.twilight.components import US, USSR, WORLD, Components
from engine.twilight.registry import EVENTS
from tests.shared import SHARED, needs_shared


def reference(name):
    return tomllib.loads(
        (SHARED / "games" / "twilight_struggle" / f"{name}.toml").read_text("utf-8")
    )


def test_the_map_has_84_countries_and_29_battlegrounds():
    spaces = [WORLD.board.spaces[name] for name in WORLD.board.countries]
    assert (len(spaces), sum(space.battleground for space in spaces)) == (84, 29)


def test_every_card_but_the_china_card_has_an_event():
    assert set(WORLD.cards) - set(EVENTS) == {"china_card"}


def test_data_that_names_an_unknown_card_is_refused():
    data = WORLD.model_dump()
    data["cards"]["nato"]["requires"] = ["marshal_plan"]
    with pytest.raises(ValidationError, match="marshal_plan"):
        Components.model_validate(data)


@needs_shared
def test_the_countries_match_the_reference():
    board = WORLD.board
    assert {
        name: (s.stability, s.battleground, set(s.regions), set(s.neighbours), set(s.borders))
        for name, s in board.spaces.items()
        if s.country
    } == {
        c["id"]: (
            c["stability"],
            c["battleground"],
            {c["region"], *c["subregions"]},
            set(c["neighbours"]),
            set(c["adjacent_superpowers"]),
        )
        for c in reference("board")["country"]
    }


@needs_shared
def test_the_regions_match_the_reference():
    board, known = WORLD.board, reference("board")
    assert set(board.regions) == {each["id"] for each in known["region"] + known["subregion"]}
    for region in known["region"]:
        ours = board.regions[region["id"]].model_dump(exclude={"within"})
        assert ours == {key: region.get(key, 0) for key in ours}
    for part in known["subregion"]:
        assert board.regions[part["id"]].within == part["region"]
        assert sorted(board.countries_in(part["id"])) == part["members"]


@needs_shared
def test_the_tracks_and_set_ups_match_the_reference():
    known = reference("board")
    assert [(box.ops, box.max_roll, *box.vp, box.ability or "") for box in WORLD.space_race] == [
        (box["ops"], box["roll_max"], box["vp_first"], box["vp_second"], box["ability"])
        for box in known["space_box"]
    ]
    tracks = known["tracks"]
    assert (WORLD.last_turn, WORLD.vp_to_win) == (tracks["turns"], tracks["vp_to_win"])
    for name in ("early", "mid", "late"):
        war = tracks[f"{name}_war"]
        for turn in range(war["first_turn"], war["last_turn"] + 1):
            era = WORLD.era(turn)
            assert (era.name, era.hand_size, era.rounds) == (
                name,
                war["hand_size"],
                war["action_rounds"],
            )
    for edition, key in (("deluxe", "deluxe"), ("2nd", "second_edition")):
        ours, theirs = WORLD.setups[edition], known["setup"][key]
        assert ours.influence == {side: theirs[f"{side}_fixed"] for side in (US, USSR)}
        assert [(free.side, free.influence, free.region) for free in ours.free] == [
            (side, theirs[f"{side}_free"], theirs[f"{side}_free_in"]) for side in (USSR, US)
        ]


@needs_shared
def test_the_cards_match_the_reference():
    known = {card["id"]: card for card in reference("cards")["card"]}
    assert set(WORLD.cards) == {*known, "aldrich_ames_2e"}
    for name, card in known.items():
        ours = WORLD.cards[name]
        war = ours.war and ours.war.model_dump(
            mode="json", exclude={"max_stability", "target_counts"}
        )
        facts = {
            "number": ours.number,
            "era": ours.era,
            "side": ours.side or "neutral",
            "ops": ours.ops,
            "scores": ours.scores,
            "removed_after_event": ours.starred,
            "optional": ours.optional,
            "requires_any": list(ours.requires),
            "prevented_by": list(ours.prevented_by),
            "war": war,
        }
        assert facts == {key: card.get(key) for key in facts}, name
        assert ours.second_edition_number == card.get("second_edition", {}).get("number"), name
    assert WORLD.cards["aldrich_ames_2e"].ops == known["aldrich_ames"]["second_edition"]["ops"]
