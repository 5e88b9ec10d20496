"""NATO and its exceptions, the Special Relationship and NORAD."""

import pytest

from engine.influence.questions import ChooseSpace
from engine.twilight.components import US, USSR
from tests.engine.twilight.scene import Scene, event, headlines

# The US controls the first three. Italy and Iran are there to be attacked.
ALLIES = {"france": 5, "west_germany": 5, "greece": 2, "italy": 1, "iran": 2}
CANADA = {"canada": 4, "zaire": 1}


@pytest.mark.parametrize("use", ["coup", "realign"])
def test_nato_covers_the_european_countries_that_the_us_controls(use):
    scene = event(US, "nato", effects=["marshall_plan"], us=ALLIES)
    assert scene.play(USSR, "comecon", use).options(USSR) == {"italy", "iran"}


def test_marshall_plan_unlocks_nato():
    seven = ["canada", "turkey", "austria", "finland", "france", "greece", "norway"]
    scene = event(US, "marshall_plan", *seven, enemy_hand=["nato"]).play(USSR, "nato", "event")
    assert scene.game.active("nato")


@pytest.mark.parametrize("way", [["remove"], ["add", *["poland", "hungary"] * 2, "romania"]])
def test_either_half_of_warsaw_pact_unlocks_nato_even_if_it_changes_nothing(way):
    scene = event(USSR, "warsaw_pact_formed", *way, enemy_hand=["nato"]).play(US, "nato", "event")
    assert scene.pile("nato") == "removed"


def test_warsaw_pact_used_for_its_ops_does_not_unlock_nato():
    scene = Scene(hand=["warsaw_pact_formed"], enemy_hand=["nato"], us={"iran": 1}, chance=[1])
    scene.play(USSR, "warsaw_pact_formed", "coup").play(US, "nato")
    assert "event" not in scene.options(US)


def test_nato_stops_neither_influence_nor_events_and_lapses_with_control():
    scene = Scene(
        hand=["comecon", "socialist_governments"],
        enemy_hand=[],
        effects=["nato"],
        us={"turkey": 4, "iran": 1},
        ussr={"syria": 1},
    )
    assert "turkey" in scene.play(USSR, "socialist_governments", "influence").options(USSR)
    scene = event(USSR, "socialist_governments", enemy_hand=[], effects=["nato"], us={"italy": 3})
    assert scene.at("italy") == (1, 0)
    assert "coup" in scene.play(USSR, "comecon").options(USSR)


@pytest.mark.parametrize(
    ("card", "country"), [("de_gaulle_leads_france", "france"), ("willy_brandt", "west_germany")]
)
@pytest.mark.parametrize("nato_first", [True, False])
def test_an_exception_to_nato_holds_whichever_came_first(card, country, nato_first):
    plays = [(US, "nato"), (USSR, card)][:: 1 if nato_first else -1]
    hands = {US: ["nato"], USSR: [card, "comecon"]}
    (first, _), (second, _) = plays
    us = {**ALLIES, country: 9}
    scene = Scene(
        first, hand=hands[first], enemy_hand=hands[second], us=us, effects=["marshall_plan"]
    )
    for side, played in plays:
        scene.play(side, played, "event")
    assert scene.play(USSR, "comecon", "coup").options(USSR) == {country, "italy", "iran"}


def test_tear_down_this_wall_restores_the_cover_of_west_germany_and_undoes_nothing_else():
    wall = "tear_down_this_wall"
    scene = event(USSR, "willy_brandt", enemy_hand=[wall], effects=["nato"], us=ALLIES)
    scene.play(US, wall, "event", "done").play(USSR, "comecon", "coup")
    assert scene.options(USSR) == {"italy", "iran"}
    assert (scene.game.vp, scene.at("west_germany")) == (-1, (5, 1))


def test_nato_keeps_a_soviet_brush_war_out_of_the_countries_that_it_covers():
    targets = event(USSR, "brush_war", effects=["nato"], us=ALLIES).options(USSR)
    assert targets & {"greece", "italy", "iran"} == {"italy", "iran"}


def test_nato_keeps_a_us_brush_war_out_as_well():
    scene = event(US, "brush_war", effects=["nato"], us={"italy": 4}, ussr={"italy": 2})
    assert scene.options(US) & {"italy", "greece"} == {"greece"}


def test_special_relationship_without_nato_adds_one_beside_the_uk():
    scene = event(US, "special_relationship", us={"united_kingdom": 5})
    assert scene.options(US) == {"benelux", "canada", "france", "norway"}
    scene.play(US, "france")
    assert (scene.at("france"), scene.game.vp, scene.to_play) == ((1, 0), 0, USSR)


@pytest.mark.parametrize(
    ("country", "after"),
    [("united_kingdom", {"united_kingdom": 7}), ("turkey", {"united_kingdom": 5, "turkey": 2})],
)
def test_special_relationship_with_nato_adds_two_to_one_country_and_scores_two(country, after):
    scene = event(US, "special_relationship", country, us={"united_kingdom": 5}, effects=["nato"])
    assert (scene.game.influence[US], scene.game.vp, scene.to_play) == (after, 2, USSR)


def test_special_relationship_needs_the_uk():
    scene = event(USSR, "special_relationship", us={"united_kingdom": 4}, effects=["nato"])
    assert (scene.waiting, scene.game.vp) == ({USSR}, 0)


def norad_acts(scene):
    question = scene.question(US)
    return isinstance(question, ChooseSpace) and question.card == "norad"


def test_norad_adds_one_point_where_the_us_has_some_even_under_soviet_control():
    scene = event(US, "norad", us={**CANADA, "iraq": 1}, ussr={"iraq": 4}, defcon=3, chance=[6])
    scene.play(USSR, "comecon", "coup", "zaire")
    assert scene.options(US) == {"canada", "iraq", "done"}  # Zaire has just been lost
    scene.play(US, "iraq")
    assert (scene.at("iraq"), scene.to_play) == ((2, 4), US)


def test_norad_acts_in_the_us_round_too():
    assert norad_acts(event(US, "duck_and_cover", effects=["norad"], us=CANADA, defcon=3))


def test_norad_waits_for_the_ops_that_follow_the_event():
    scene = event(USSR, "duck_and_cover", effects=["norad"], us=CANADA, defcon=3)
    assert scene.waiting == {USSR}
    assert norad_acts(scene.play(USSR, "influence", *["poland"] * 3))


def test_norad_played_by_the_ussr_answers_the_coup_that_came_before_it():
    scene = Scene(hand=["norad"], us=CANADA, defcon=3, chance=[1])
    assert norad_acts(scene.play(USSR, "norad", "coup"))


def test_norad_needs_canada_at_the_end_of_the_round():
    scene = event(
        USSR, "duck_and_cover", effects=["norad"], us=CANADA, ussr={"united_kingdom": 1}, defcon=3
    )
    assert scene.play(USSR, "influence", "canada", "poland").to_play == US


def test_norad_ended_by_quagmire_in_the_same_round_does_not_act():
    scene = Scene(
        US,
        hand=["quagmire"],
        effects=["norad"],
        us=CANADA,
        ussr={"angola": 1},
        defcon=3,
        chance=[1],
    )
    assert scene.play(US, "quagmire", "coup").to_play == USSR


def test_norad_ignores_a_drop_in_the_headline_then_and_later():
    us_hand, ussr_hand = ["duck_and_cover", "nato"], ["nasser", "fidel"]
    scene = headlines(us_hand, ussr_hand, effects=["norad"], us=CANADA, defcon=3)
    assert (scene.game.defcon, scene.to_play) == (2, USSR)
    assert scene.play(USSR, "fidel", "event").to_play == US


def test_norad_counts_a_rise_from_2_and_a_return_to_it():
    scene = event(USSR, "abm_treaty", "coup", effects=["norad"], us=CANADA, defcon=2, chance=[1])
    assert norad_acts(scene)


def test_norad_counts_touching_2_and_rising_again():
    scene = Scene(
        US,
        hand=["glasnost"],
        effects=["norad"],
        us=CANADA,
        ussr={"angola": 1},
        defcon=3,
        chance=[1],
    )
    scene.play(US, "glasnost", "coup")
    assert scene.game.defcon == 3
    assert norad_acts(scene)


@pytest.mark.parametrize(
    "play", [["nasser"], ["cuban_missile_crisis"], ["how_i_learned_to_stop_worrying", "2"]]
)
def test_norad_ignores_a_round_in_which_defcon_stays_at_2(play):
    assert event(USSR, *play, effects=["norad"], us=CANADA, defcon=2).to_play == US
