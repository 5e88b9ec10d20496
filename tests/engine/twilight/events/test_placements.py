import pytest

from engine.influence.reasons import Controlled, LimitReached, OutsideArea
from engine.twilight.components import US, USSR
from tests.engine.twilight.scene import Scene, event

DEBT = "latin_american_debt_crisis"


@pytest.mark.parametrize(
    ("side", "card", "before", "after"),
    [
        (USSR, "fidel", {"cuba": (2, 1)}, {"cuba": (0, 3)}),
        (USSR, "fidel", {"cuba": (1, 5)}, {"cuba": (0, 5)}),
        (USSR, "nasser", {"egypt": (3, 1)}, {"egypt": (1, 3)}),
        (USSR, "nasser", {"egypt": (4, 0)}, {"egypt": (2, 2)}),
        (USSR, "nasser", {"egypt": (1, 0)}, {"egypt": (0, 2)}),
        (USSR, "allende", {"chile": (3, 1)}, {"chile": (3, 3)}),
        (USSR, "portuguese_empire_crumbles", {}, {"angola": (0, 2), "se_african_states": (0, 2)}),
        (USSR, "iranian_hostage_crisis", {"iran": (4, 1)}, {"iran": (0, 3)}),
        (US, "sadat_expels_soviets", {"egypt": (1, 4)}, {"egypt": (2, 0)}),
        (US, "awacs_sale_to_saudis", {"saudi_arabia": (0, 3)}, {"saudi_arabia": (2, 3)}),
        (
            US,
            "panama_canal_returned",
            {"panama": (1, 3)},
            {"panama": (2, 3), "costa_rica": (1, 0), "venezuela": (1, 0)},
        ),
        (US, "camp_david_accords", {}, {"egypt": (1, 0), "israel": (1, 0), "jordan": (1, 0)}),
    ],
)
def test_an_event_with_named_countries_changes_those_and_no_others(side, card, before, after):
    us = {country: own for country, (own, _) in before.items() if own}
    ussr = {country: own for country, (_, own) in before.items() if own}
    scene = event(side, card, us=us, ussr=ussr)
    occupied = {*scene.game.influence[US], *scene.game.influence[USSR]}
    assert {country: scene.at(country) for country in occupied} == after


def test_camp_david_pays_a_point_and_blocks_the_arab_israeli_war():
    scene = event(US, "camp_david_accords", enemy_hand=["arab_israeli_war"])
    assert scene.game.vp == 1
    assert "event" not in scene.play(USSR, "arab_israeli_war").options(USSR)


def test_suez_crisis_removes_four_but_at_most_two_a_country():
    us = {"france": 3, "united_kingdom": 5, "israel": 1}
    scene = event(USSR, "suez_crisis", "france", "france", us=us)
    assert scene.refusal(USSR, "france") == LimitReached("france", 2)
    scene.play(USSR, "israel")  # the fourth can only come from the UK
    assert [scene.at(each)[0] for each in us] == [1, 4, 0]


def test_suez_crisis_removes_what_the_limits_allow_when_four_are_not_there():
    scene = event(USSR, "suez_crisis", us={"united_kingdom": 5, "israel": 1, "italy": 2})
    assert scene.game.influence[US] == {"united_kingdom": 3, "italy": 2}
    assert scene.to_play == US


@pytest.mark.parametrize(
    ("side", "enemy", "card"), [(USSR, US, "decolonization"), (US, USSR, "colonial_rear_guards")]
)
def test_the_colonial_cards_add_one_in_each_of_four_countries(side, enemy, card):
    scene = event(side, card, "angola", **{enemy: {"angola": 3}})
    assert {"angola", "egypt", "india", "done"}.isdisjoint(scene.options(side))
    scene.play(side, "thailand", "algeria", "indonesia")
    placed = ["angola", "thailand", "algeria", "indonesia"]
    assert scene.game.influence[side] == dict.fromkeys(placed, 1)
    assert scene.to_play == enemy


def test_de_stalinization_lifts_four_from_one_country_and_places_two_a_country_anywhere():
    scene = event(USSR, "de_stalinization", *["poland"] * 4, "chile", "chile", ussr={"poland": 5})
    assert scene.refusal(USSR, "chile") == LimitReached("chile", 2)
    assert "done" not in scene.options(USSR)
    scene.play(USSR, "thailand", "canada")
    assert scene.game.influence[USSR] == {"poland": 1, "chile": 2, "thailand": 1, "canada": 1}
    assert scene.to_play == US


def test_de_stalinization_tests_us_control_after_the_removals():
    scene = event(USSR, "de_stalinization", "iran", "done", us={"iran": 3}, ussr={"iran": 2})
    assert scene.refusal(USSR, "iran") == Controlled("iran", US)
    scene.play(USSR, "mexico")
    assert scene.game.influence[USSR] == {"iran": 1, "mexico": 1}
    assert scene.to_play == US


def test_de_stalinization_may_move_nothing_and_is_removed_all_the_same():
    scene = event(USSR, "de_stalinization", "done", ussr={"poland": 4})
    assert (scene.at("poland"), scene.pile("de_stalinization")) == ((0, 4), "removed")


@pytest.mark.parametrize(
    ("choices", "placed"),
    [
        (["concentrate"], {"south_africa": 2}),
        (["spread", "angola", "angola"], {"south_africa": 1, "angola": 2}),
        (["spread", "angola", "botswana"], {"south_africa": 1, "angola": 1, "botswana": 1}),
    ],
)
def test_south_african_unrest_stays_in_south_africa_or_spills_next_door(choices, placed):
    scene = event(USSR, "south_african_unrest", *choices)
    assert (scene.game.influence[USSR], scene.to_play) == (placed, US)


def test_muslim_revolution_clears_two_of_its_eight_countries():
    named = {"sudan", "iran", "iraq", "egypt", "libya", "saudi_arabia", "syria", "jordan"}
    us = dict.fromkeys([*named, "israel", "lebanon", "gulf_states"], 3)
    scene = event(USSR, "muslim_revolution", us=us)
    assert scene.options(USSR) == named
    scene.play(USSR, "sudan", "iran")
    assert set(us) - set(scene.game.influence[US]) == {"sudan", "iran"}
    assert scene.to_play == US


def test_awacs_blocks_muslim_revolution():
    scene = event(US, "awacs_sale_to_saudis", enemy_hand=["muslim_revolution"])
    assert "event" not in scene.play(USSR, "muslim_revolution").options(USSR)


def test_puppet_governments_go_to_three_different_empty_countries():
    scene = event(US, "puppet_governments", "chile", us={"iran": 1}, ussr={"iraq": 1})
    assert {"chile", "iran", "iraq"}.isdisjoint(scene.options(US))
    scene.play(US, "poland", "india")
    assert scene.game.influence[US] == {"iran": 1, "chile": 1, "poland": 1, "india": 1}
    assert scene.to_play == USSR


def test_puppet_governments_may_stop_early():
    scene = event(US, "puppet_governments", "chile", "done")
    assert (scene.game.influence[US], scene.to_play) == ({"chile": 1}, USSR)


@pytest.mark.parametrize(
    ("second", "placed"), [("cuba", {"cuba": 2}), ("chile", {"cuba": 1, "chile": 1})]
)
def test_oas_founded_places_two_in_latin_america_together_or_apart(second, placed):
    scene = event(US, "oas_founded", "cuba", ussr={"cuba": 5})
    assert scene.refusal(US, "canada") == OutsideArea("canada")
    scene.play(US, second)
    assert (scene.game.influence[US], scene.to_play) == (placed, USSR)


def test_voice_of_america_removes_four_outside_europe_and_two_a_country():
    ussr = {"poland": 4, "cuba": 3, "iraq": 3, "angola": 2}
    scene = event(US, "voice_of_america", "cuba", "cuba", ussr=ussr)
    assert scene.options(US) == {"iraq", "angola"}
    scene.play(US, "iraq", "angola")
    assert scene.game.influence[USSR] == {"poland": 4, "cuba": 1, "iraq": 2, "angola": 1}


def test_voice_of_america_removes_what_the_limits_allow():
    scene = event(US, "voice_of_america", ussr={"poland": 4, "cuba": 5})
    assert (scene.game.influence[USSR], scene.to_play) == ({"poland": 4, "cuba": 3}, USSR)


def test_liberation_theology_spreads_three_over_central_america():
    scene = event(USSR, "liberation_theology", "panama", "panama", us={"panama": 4})
    assert {"panama", "colombia", "done"}.isdisjoint(scene.options(USSR))
    scene.play(USSR, "mexico")
    assert (scene.game.influence[USSR], scene.to_play) == ({"panama": 2, "mexico": 1}, US)


@pytest.mark.parametrize(("second", "left"), [("israel", [0, 2, 2, 2]), ("egypt", [0, 3, 1, 2])])
def test_marine_barracks_clears_lebanon_and_takes_two_more_together_or_apart(second, left):
    us = {"lebanon": 3, "israel": 4, "egypt": 2, "turkey": 2}
    scene = event(USSR, "marine_barracks_bombing", us=us)
    assert scene.options(USSR) == {"israel", "egypt"}
    scene.play(USSR, "israel", second)
    assert ([scene.at(each)[0] for each in us], scene.to_play) == (left, US)


def test_marine_barracks_takes_the_only_point_left():
    scene = event(USSR, "marine_barracks_bombing", us={"lebanon": 2, "iran": 1})
    assert (scene.game.influence[US], scene.to_play) == ({}, US)


def test_debt_crisis_unpaid_doubles_two_south_american_countries_and_is_not_removed():
    ussr = {"chile": 3, "brazil": 2, "peru": 1, "cuba": 3}
    scene = event(USSR, DEBT, enemy_hand=["nato"], ussr=ussr).play(US, "decline")
    assert scene.play(USSR, "chile").options(USSR) == {"brazil", "peru"}
    scene.play(USSR, "brazil")
    assert scene.game.influence[USSR] == {"chile": 6, "brazil": 4, "peru": 1, "cuba": 3}
    assert scene.pile(DEBT) == "discards"


def test_debt_crisis_is_paid_with_a_card_of_three_ops_which_fires_nothing():
    hand = ["we_will_bury_you", "duck_and_cover", "fidel", "asia_scoring"]
    scene = event(USSR, DEBT, enemy_hand=hand, ussr={"chile": 3}, china=US)
    assert scene.options(US) == {"we_will_bury_you", "duck_and_cover", "decline"}
    scene.play(US, "we_will_bury_you")
    assert (scene.at("chile"), scene.game.defcon) == ((0, 3), 5)
    assert (scene.pile("we_will_bury_you"), scene.to_play) == ("discards", US)


def test_debt_crisis_cannot_be_paid_from_an_empty_hand():
    scene = Scene(US, hand=[DEBT], ussr={"chile": 3}).play(US, DEBT, "event")
    assert scene.at("chile") == (0, 6)
