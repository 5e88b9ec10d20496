"""The influence events of Europe. NATO, its exceptions and NORAD are in test_europe_alliances."""

import pytest

from engine.influence.reasons import Controlled, LimitReached
from engine.twilight.components import US, USSR
from tests.engine.twilight.scene import Scene, event


def test_socialist_governments_removes_three_from_the_west_in_its_widest_sense():
    west = {"canada": 3, "turkey": 1, "austria": 1, "finland": 1}
    scene = event(USSR, "socialist_governments", us={**west, "poland": 1})
    assert scene.options(USSR) == set(west)
    scene.play(USSR, "canada", "canada")
    assert scene.refusal(USSR, "canada") == LimitReached("canada", 2)
    scene.play(USSR, "finland")
    assert ([scene.at(each)[0] for each in west], scene.to_play) == ([1, 1, 1, 0], US)


def test_socialist_governments_removes_only_two_from_a_lone_country():
    scene = event(USSR, "socialist_governments", us={"italy": 4})
    assert (scene.at("italy"), scene.to_play) == ((2, 0), US)


def test_blockade_clears_west_germany_when_the_us_refuses_to_pay():
    scene = event(USSR, "blockade", enemy_hand=["nato"], us={"west_germany": 4})
    scene.play(US, "decline")
    assert (scene.at("west_germany"), scene.pile("nato")) == ((0, 0), US)


def test_blockade_is_paid_with_any_sides_card_which_fires_nothing_and_costs_no_round():
    payable = ["de_gaulle_leads_france", "nato", "nuclear_test_ban"]
    hand = [*payable, "fidel", "asia_scoring"]
    scene = event(USSR, "blockade", enemy_hand=hand, us={"west_germany": 4}, china=US)
    assert scene.options(US) == {*payable, "decline"}
    scene.play(US, "de_gaulle_leads_france")
    assert (scene.at("west_germany"), scene.at("france")) == ((4, 0), (0, 0))
    assert scene.pile("de_gaulle_leads_france") == "discards"
    assert (scene.to_play, scene.game.round) == (US, 1)


@pytest.mark.parametrize("card", ["blockade", "latin_american_debt_crisis"])
@pytest.mark.parametrize(
    ("effect", "payable"),
    [("containment", {"nato", "norad", "fidel"}), (("red_scare_purge", US), {"nato"})],
)
def test_the_discard_that_averts_an_event_is_valued_with_modifiers(card, effect, payable):
    scene = event(USSR, card, enemy_hand=["nato", "norad", "fidel", "nasser"], effects=[effect])
    assert scene.options(US) == {*payable, "decline"}


@pytest.mark.parametrize("card", ["blockade", "latin_american_debt_crisis"])
def test_a_us_that_cannot_pay_is_still_asked_so_that_its_hand_stays_secret(card):
    assert event(USSR, card, enemy_hand=["nasser"]).options(US) == {"decline"}


def test_paying_blockade_with_its_last_card_leaves_the_us_to_skip_its_round():
    scene = event(USSR, "blockade", enemy_hand=["nato"]).play(US, "nato")
    assert (scene.to_play, scene.game.round) == (USSR, 2)


@pytest.mark.parametrize(("before", "after"), [(1, 3), (5, 5)])
def test_romanian_abdication_clears_the_us_and_gives_at_least_control(before, after):
    scene = event(USSR, "romanian_abdication", us={"romania": 2}, ussr={"romania": before})
    assert scene.at("romania") == (0, after)


def test_comecon_adds_one_in_four_eastern_countries_that_the_us_does_not_control():
    scene = event(USSR, "comecon", "poland", us={"hungary": 3, "poland": 2})
    assert scene.refusal(USSR, "hungary") == Controlled("hungary", US)
    assert {"poland", "italy", "done"}.isdisjoint(scene.options(USSR))
    scene.play(USSR, "austria", "finland", "romania")
    placed = dict.fromkeys(["poland", "austria", "finland", "romania"], 1)
    assert (scene.game.influence[USSR], scene.to_play) == (placed, US)


def test_comecon_loses_the_points_that_have_no_country():
    lost = ["finland", "austria", "east_germany", "czechoslovakia", "hungary", "yugoslavia"]
    scene = event(USSR, "comecon", us=dict.fromkeys(lost, 4))
    assert scene.game.influence[USSR] == {"poland": 1, "romania": 1, "bulgaria": 1}
    assert scene.to_play == US


def test_marshall_plan_adds_one_in_seven_western_countries_that_the_ussr_does_not_control():
    seven = ["canada", "turkey", "austria", "finland", "france", "greece", "norway"]
    scene = event(US, "marshall_plan", *seven[:6], ussr={"italy": 2, "france": 2})
    assert {"italy", "france", "poland", "done"}.isdisjoint(scene.options(US))
    scene.play(US, "norway")
    assert (scene.game.influence[US], scene.to_play) == (dict.fromkeys(seven, 1), USSR)


def test_warsaw_pact_may_add_five_with_two_a_country_whoever_controls_it():
    scene = event(USSR, "warsaw_pact_formed", "add", "poland", "poland", us={"poland": 5})
    assert {"poland", "italy"}.isdisjoint(scene.options(USSR))
    scene.play(USSR, "austria", "austria", "hungary")
    assert scene.game.influence[USSR] == {"poland": 2, "austria": 2, "hungary": 1}
    assert scene.to_play == US


def test_warsaw_pact_may_clear_four_eastern_countries():
    four = ["poland", "hungary", "finland", "austria"]
    us = dict.fromkeys([*four, "romania", "italy"], 3)
    scene = event(USSR, "warsaw_pact_formed", "remove", *four, us=us)
    assert (scene.game.influence[US], scene.to_play) == ({"romania": 3, "italy": 3}, US)


def test_warsaw_pact_may_clear_fewer_than_four():
    scene = event(USSR, "warsaw_pact_formed", "remove", us={"poland": 3, "hungary": 1})
    assert (scene.game.influence[US], scene.to_play) == ({}, US)


@pytest.mark.parametrize(("before", "after"), [(3, 1), (1, 0)])
def test_de_gaulle_takes_two_from_france_and_adds_one(before, after):
    assert event(USSR, "de_gaulle_leads_france", us={"france": before}).at("france") == (after, 1)


def test_truman_doctrine_clears_one_european_country_that_nobody_controls():
    ussr = {"france": 3, "austria": 2, "poland": 3, "italy": 1, "iraq": 1}
    scene = event(US, "truman_doctrine", us={"france": 1, "italy": 3}, ussr=ussr)
    assert scene.options(US) == {"france", "austria"}
    scene.play(US, "france")
    assert (scene.at("france"), scene.at("austria"), scene.to_play) == ((1, 0), (0, 2), USSR)


def test_truman_doctrine_with_no_target_is_removed_all_the_same():
    scene = event(US, "truman_doctrine", ussr={"poland": 3})
    assert (scene.at("poland"), scene.pile("truman_doctrine")) == ((0, 3), "removed")


def test_independent_reds_matches_the_ussr_in_one_of_five_countries():
    five = {"yugoslavia", "romania", "bulgaria", "hungary", "czechoslovakia"}
    scene = event(
        US, "independent_reds", us={"romania": 1}, ussr=dict.fromkeys([*five, "poland"], 3)
    )
    assert scene.options(US) == five
    scene.play(US, "romania")
    assert (scene.game.influence[US], scene.to_play) == ({"romania": 3}, USSR)


def test_independent_reds_with_no_soviet_lead_lowers_nothing_and_is_removed():
    scene = event(US, "independent_reds", us={"hungary": 2}, ussr={"hungary": 1})
    assert (scene.at("hungary"), scene.pile("independent_reds")) == ((2, 1), "removed")


@pytest.mark.parametrize(("turn", "left"), [(1, 3), (7, 3), (8, 2), (10, 2)])
def test_east_european_unrest_hits_three_countries_and_twice_as_hard_from_turn_8(turn, left):
    ussr = {"poland": 4, "east_germany": 4, "finland": 1, "hungary": 4, "italy": 2}
    scene = event(US, "east_european_unrest", "poland", ussr=ussr, turn=turn)
    assert scene.options(US) == {"east_germany", "finland", "hungary"}
    scene.play(US, "finland", "east_germany")
    assert ([scene.at(each)[1] for each in ussr], scene.to_play) == ([left, left, 0, 4, 2], USSR)


def test_willy_brandt_gives_a_point_and_an_influence_in_west_germany():
    scene = event(USSR, "willy_brandt", us={"west_germany": 5})
    assert (scene.game.vp, scene.at("west_germany")) == (-1, (5, 1))


def test_john_paul_weakens_the_ussr_in_poland_and_unlocks_solidarity():
    scene = event(US, "john_paul_ii_elected_pope", enemy_hand=["solidarity"], ussr={"poland": 5})
    assert scene.at("poland") == (1, 3)
    scene.play(USSR, "solidarity", "event")
    assert scene.at("poland") == (4, 3)


def test_solidarity_before_john_paul_does_nothing_and_stays_in_the_game():
    scene = Scene(USSR, hand=["solidarity"]).play(USSR, "solidarity", "influence", *["finland"] * 2)
    assert (scene.at("poland"), scene.pile("solidarity")) == ((0, 0), "discards")


def test_the_iron_lady_scores_clears_the_uk_and_blocks_socialist_governments():
    scene = event(US, "iron_lady", enemy_hand=["socialist_governments"], ussr={"united_kingdom": 3})
    assert (scene.game.vp, scene.game.influence[USSR]) == (1, {"argentina": 1})
    assert "event" not in scene.play(USSR, "socialist_governments").options(USSR)


def test_the_iron_ladys_point_in_argentina_gives_no_reach_in_that_round():
    scene = event(USSR, "iron_lady", "influence", us={"peru": 1})
    assert "poland" in scene.options(USSR)
    assert {"argentina", "chile"}.isdisjoint(scene.options(USSR))


@pytest.mark.parametrize(("vp", "points"), [(1, 4), (0, 4), (-1, 6)])
def test_the_reformer_places_six_only_with_a_strict_lead(vp, points):
    scene = event(USSR, "reformer", "france", "france", vp=vp, us={"france": 5})
    assert {"france", "syria"}.isdisjoint(scene.options(USSR))
    scene.play(USSR, *["poland", "poland", "italy", "italy"][: points - 2])
    assert (sum(scene.game.influence[USSR].values()), scene.to_play) == (points, US)


@pytest.mark.parametrize(
    ("use", "targets"), [("coup", {"iran", "zaire"}), ("realign", {"iran", "zaire", "italy"})]
)
def test_the_reformer_bans_soviet_coups_in_europe_but_not_realignments(use, targets):
    scene = Scene(effects=["reformer"], us={"italy": 1, "iran": 1, "zaire": 1})
    assert scene.play(USSR, "comecon", use).options(USSR) == targets


def test_the_reformer_stops_neither_brush_war_nor_a_us_coup():
    assert "italy" in event(USSR, "brush_war", effects=["reformer"]).options(USSR)
    scene = Scene(US, effects=["reformer"], ussr={"italy": 1, "iran": 1})
    assert "italy" in scene.play(US, "containment", "coup").options(US)


@pytest.mark.parametrize(
    ("picks", "left"), [(["france", "canada"], [2, 2, 2, 3]), (["done"], [2, 3, 3, 3])]
)
def test_pershing_scores_and_takes_one_from_up_to_three_western_countries(picks, left):
    us = dict.fromkeys(["italy", "france", "canada", "poland"], 3)
    scene = event(USSR, "pershing_ii_deployed", "italy", us=us)
    assert scene.options(USSR) == {"france", "canada", "done"}
    scene.play(USSR, *picks)
    assert ([scene.at(each)[0] for each in us], scene.game.vp, scene.to_play) == (left, -1, US)
