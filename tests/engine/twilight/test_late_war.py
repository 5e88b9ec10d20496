"""The Late War scenario of the Deluxe rulebook."""

import pytest

from engine.twilight.components import US, USSR, WORLD
from engine.twilight.scoring import tally
from tests.engine.twilight.examples.opening import Opening
from tests.engine.twilight.scene import Scene, event

LATE = {"scenario": "latewar"}

# Controlled with the least influence that does it.
AMERICAN = """united_kingdom italy benelux denmark norway israel iran pakistan turkey zaire somalia
kenya nigeria japan south_korea taiwan thailand indonesia australia nicaragua panama haiti honduras
venezuela chile argentina dominican_republic"""
SOVIET = """east_germany poland hungary czechoslovakia bulgaria cuba north_korea iraq india
afghanistan libya algeria ethiopia zimbabwe"""
FIGURES = {
    "west_germany": (5, 1),
    "philippines": (3, 1),
    "malaysia": (3, 1),
    "colombia": (2, 1),
    "syria": (0, 3),
    "angola": (1, 3),
    "laos_cambodia": (0, 2),
    "vietnam": (0, 5),
    "se_african_states": (0, 2),
    "spain_portugal": (1, 0),
    "france": (3, 1),
    "jordan": (2, 2),
    "egypt": (1, 0),
    "finland": (1, 2),
    "burma": (0, 1),
    "yugoslavia": (1, 2),
    "saudi_arabia": (2, 0),
    "romania": (1, 3),
    "south_africa": (2, 1),
    "peru": (2, 1),
}


def test_every_country_starts_with_the_printed_influence():
    spaces, scene = WORLD.board.spaces, Opening(**LATE)
    expected = dict.fromkeys(spaces, (0, 0)) | FIGURES
    expected |= {name: (spaces[name].stability, 0) for name in AMERICAN.split()}
    expected |= {name: (0, spaces[name].stability) for name in SOVIET.split()}
    assert {name: scene.at(name) for name in spaces} == expected


def test_the_us_dominates_asia_and_south_america_but_the_ussr_not_the_middle_east():
    # The book says that it does. Its own figures give each side two battlegrounds (10.1.1).
    game = Opening(**LATE).game
    tiers = {
        region: [each.tier for each in tally(game, region).standings]
        for region in ("asia", "south_america", "middle_east")
    }
    assert tiers == {
        "asia": ["presence", "domination"],
        "south_america": ["none", "domination"],
        "middle_east": ["presence", "presence"],
    }


def test_play_opens_on_the_headline_of_turn_8_with_the_printed_markers():
    game = Opening(**LATE).game
    assert (game.turn, game.stage, game.defcon, game.vp) == (8, "headline", 4, -4)
    assert (game.space, game.china, game.china_face_up) == ({USSR: 4, US: 6}, USSR, True)
    assert [len(hand) for hand in game.hands.values()] == [9, 9]
    assert {effect.card for effect in game.effects if not effect.variant} == {
        "us_japan_mutual_defense_pact",
        "marshall_plan",
        "nato",
        "warsaw_pact_formed",
        "de_gaulle_leads_france",
        "flower_power",
    }


def test_only_four_starred_cards_of_earlier_eras_are_left():
    game = Opening(**LATE).game
    live = [*game.deck, *game.hands[US], *game.hands[USSR]]
    assert {name for name in live if game.card(name).starred and game.card(name).era != "late"} == {
        "bear_trap",
        "camp_david_accords",
        "john_paul_ii_elected_pope",
        "panama_canal_returned",
    }
    assert len(live) + len(game.removed) == 109
    assert all(game.card(name).starred and game.card(name).era != "late" for name in game.removed)


def test_the_events_in_play_are_in_force():
    us = {"italy": 2, "france": 3, "japan": 4, "iran": 1}
    scene = Scene(hand=["opec"], turn=8, defcon=5, options=LATE, us=us).play(USSR, "opec", "coup")
    assert scene.options(USSR) == {"france", "iran"}
    assert event(US, "brush_war", turn=8, options=LATE).game.vp == -4 - 2


@pytest.mark.parametrize(("before", "winner"), [(17, USSR), (18, US), (-2, USSR)])
def test_the_us_needs_twenty_after_final_scoring(before, winner):
    scene = Scene(stage="turn_end", turn=10, options=LATE, vp=before, us={"greece": 2})
    assert (scene.game.vp, scene.result) == (before + 3 - 1, (winner, "final_scoring"))


@pytest.mark.parametrize(
    ("side", "vp", "winner"), [(US, 19, USSR), (USSR, -7, USSR), (USSR, -6, None), (USSR, -5, US)]
)
def test_wargames_cannot_win_for_the_us_and_is_as_usual_for_the_ussr(side, vp, winner):
    scene = event(side, "wargames", "end_game", turn=8, defcon=2, vp=vp, options=LATE)
    assert scene.result == (winner, "wargames")


def test_twenty_points_still_win_at_once():
    assert event(US, "duck_and_cover", turn=8, vp=18, options=LATE).result == (US, "vp")
