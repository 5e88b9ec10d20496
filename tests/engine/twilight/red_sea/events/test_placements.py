import pytest

from engine.influence.reasons import ConditionUnmet, Controlled, NotControlled
from engine.twilight.components import US, USSR
from engine.twilight.red_sea.facts import SameRegion
from tests.engine.twilight.red_sea.scene import Scene, event, influence


def test_peace_corps_removes_first_and_then_reinforces_what_the_us_controls():
    position = influence(sudan=(1, 1), oman=(0, 2), yemen=(0, 1), kenya=(2, 0), ethiopia=(1, 0))
    scene = event(US, "peace_corps", **position)
    assert scene.refusal(US, "oman") == Controlled("oman", USSR)
    scene.play(US, "sudan")
    assert scene.refusal(US, "yemen") == NotControlled("yemen", US)
    scene.play(US, "sudan", "kenya")
    assert (scene.at("sudan"), scene.at("kenya"), scene.at("ethiopia")) == ((2, 0), (3, 0), (1, 0))


def test_kenya_joins_breaks_control_before_it_removes():
    assert event(US, "kenya_joins_rapid_deployment_force", ussr={"kenya": 2}).at("kenya") == (1, 1)


def test_the_victorious_leader_looks_at_control_as_the_round_began():
    card = "the_victorious_leader"
    scene = Scene(USSR, hand=[card], ussr={"ethiopia": 1, "oman": 1})
    scene.play(USSR, card, "influence", "oman", "oman", "oman")
    assert scene.game.influence[US] == {"sudan": 2, "kenya": 2}


def test_the_eritrean_front_needs_a_soviet_ethiopia():
    scene = event(US, "eritrean_popular_liberation_front", ussr={"ethiopia": 1})
    assert scene.options(US) == {"sudan", "kenya"}
    scene.play(US, "kenya")
    assert (scene.game.vp, scene.game.influence[US]) == (1, {"ethiopia": 1, "kenya": 1})


def test_french_connections_may_clear_one_country_and_reinforce_the_other():
    scene = event(
        US, "french_connections", "djibouti", "madagascar", ussr={"djibouti": 3, "madagascar": 1}
    )
    assert (scene.at("djibouti"), scene.at("madagascar")) == ((0, 0), (2, 1))


@pytest.mark.parametrize(("aden", "vp"), [(1, 1), (0, 0)])
def test_the_events_of_86_remove_one_for_each_us_country(aden, vp):
    position = influence(
        egypt=(2, 0), oman=(2, 0), yemen=(0, 3), south_yemen=(0, aden), sudan=(1, 0)
    )
    scene = event(US, "the_events_of_86", *["yemen", "yemen"] * aden, **position)
    assert (scene.game.vp, scene.at("yemen")) == (vp, (0, 1))


def test_the_strongman_of_sudan():
    assert event(US, "the_strongman_of_sudan", ussr={"ethiopia": 3}).at("sudan") == (4, 0)


@pytest.mark.parametrize(("before", "after"), [((0, 2), (2, 1)), ((1, 0), (3, 0))])
def test_diego_garcia(before, after):
    assert event(US, "diego_garcia", **influence(sea_lanes=before)).at("sea_lanes") == after


def test_seychelles_counts_the_middle_east_countries_without_us_influence():
    assert event(USSR, "seychelles", us={"egypt": 1, "oman": 1, "sudan": 1}).at("sea_lanes") == (
        0,
        3,
    )


def test_soviets_airlift_cubans_reaches_egypt_but_not_arabia():
    scene = event(USSR, "soviets_airlift_cubans", us={"egypt": 4, "oman": 1, "kenya": 1})
    assert scene.options(USSR) == {"egypt", "kenya"}
    assert scene.play(USSR, "egypt").at("egypt") == (0, 0)


@pytest.mark.parametrize(("before", "after", "vp"), [((1, 2), (1, 2), -2), ((3, 1), (0, 2), 0)])
def test_the_lion_falters(before, after, vp):
    scene = event(USSR, "the_lion_falters", **influence(ethiopia=before))
    assert (scene.at("ethiopia"), scene.game.vp) == (after, vp)
    assert scene.game.active("the_lion_falters")


def test_dhofar_rebellion_needs_south_yemen_and_a_second_country():
    card = "dhofar_rebellion"
    assert Scene(hand=[card]).play(USSR, card).refusal(USSR, "event") == ConditionUnmet(card)
    scene = event(USSR, card, ussr={"south_yemen": 1})
    assert scene.options(USSR) == {"egypt", "saudi_arabia", "yemen", "south_yemen"}
    assert scene.play(USSR, "egypt").game.influence[USSR] == {
        "south_yemen": 1,
        "oman": 1,
        "egypt": 1,
    }


def test_vanguard_parties_move_influence_out_of_one_country():
    position = influence(sudan=(0, 4), oman=(0, 1), kenya=(2, 0), sea_lanes=(0, 1))
    scene = event(USSR, "marxist_leninist_vanguard_parties", **position)
    assert scene.options(USSR) == {"sudan", "oman", "done"}
    assert scene.play(USSR, "sudan").options(USSR) == {"sudan", "done"}
    scene.play(USSR, "sudan", "sudan", "kenya", "kenya")
    assert not {"sudan", "kenya", "sea_lanes"} & scene.options(USSR)
    scene.play(USSR, "egypt")
    assert (scene.at("sudan"), scene.at("kenya"), scene.at("egypt")) == ((0, 1), (2, 2), (0, 1))


def test_cento_collapses():
    scene = event(USSR, "cento_collapses", "egypt", "egypt", us={"egypt": 3, "oman": 1, "sudan": 1})
    assert scene.game.influence[US] == {"egypt": 1, "oman": 1, "sudan": 1}


CONTESTED = influence(
    egypt=(2, 1), sudan=(2, 1), kenya=(2, 1), oman=(2, 1), yemen=(2, 1), somalia=(2, 0)
)


def test_mr_nyet_clears_one_shared_country_in_each_region():
    scene = event(USSR, "mr_nyet", **CONTESTED)
    assert "somalia" not in scene.options(USSR)
    assert scene.play(USSR, "sudan").refusal(USSR, "egypt") == SameRegion("egypt", "sudan")
    scene.play(USSR, "oman")
    assert (set(scene.game.influence[US]), scene.game.defcon) == (
        {"egypt", "kenya", "yemen", "somalia"},
        3,
    )


def test_mr_nyet_spends_both_picks_on_egypt():
    scene = event(USSR, "mr_nyet", "egypt", **CONTESTED)
    assert (scene.at("egypt"), scene.to_play) == ((0, 1), US)


def test_the_malagasy_referendum():
    assert event(USSR, "malagasy_constitutional_referendum", us={"madagascar": 3}).at(
        "madagascar"
    ) == (2, 4)


@pytest.mark.parametrize(("die", "held"), [(2, (1, 0)), (3, (1, 3))])
def test_the_yemeni_assassinations(die, held):
    position = influence(yemen=(1, 0), egypt=(0, 2), sudan=(0, 1))
    scene = event(USSR, "yemeni_presidential_assassinations", chance=[die], **position)
    assert (scene.at("yemen"), scene.game.defcon, scene.game.military_ops[USSR]) == (held, 3, 0)


def test_separatists_match_outside_the_battlegrounds():
    position = influence(somalia=(1, 4), oman=(0, 1), kenya=(0, 3), sudan=(2, 1), sea_lanes=(0, 2))
    scene = event(US, "separatists", **position)
    assert scene.options(US) == {"somalia", "oman"}
    assert scene.play(US, "somalia").at("somalia") == (4, 4)


def test_water_wars_clear_the_stronger_of_two_enemy_countries():
    card = "water_wars"
    assert event(US, card, ussr={"egypt": 2, "ethiopia": 3}).game.influence[USSR] == {"egypt": 2}
    assert event(US, card, ussr={"egypt": 2, "ethiopia": 2}).options(US) == {"egypt", "ethiopia"}
    scene = Scene(US, hand=[card], ussr={"egypt": 1, "ethiopia": 3}).play(US, card)
    assert scene.refusal(US, "event") == ConditionUnmet(card)
