"""The rulebook's examples (T1 to T26), and ten cases that follow from its rules (D1 to D10)."""

import pytest

from engine.influence.reasons import OutOfReach
from engine.influence.reports import EventFailed, OperationsBegan
from engine.twilight.components import US, USSR
from engine.twilight.reasons import HandicapCap, RegionClosed
from engine.twilight.reports import CoupRolled
from tests.engine.twilight.red_sea.scene import Scene, event, headlines, influence, spend, turn_end

T62S = "t62s_and_kalashnikovs"
ALBANO = ("albano_stalinist_economics", USSR)
OPENING = influence(ethiopia=(1, 0), saudi_arabia=(1, 0), somalia=(0, 1), south_yemen=(0, 1))
ARABIA = {"saudi_arabia": (3, 0), "oman": (2, 0), "yemen": (2, 0), "south_yemen": (0, 1)}
BOTH_FLASHPOINTS = {"ethiopia": (0, 1), "somalia": (0, 2), "kenya": (2, 0)}


def ops_of(scene):
    return scene.reports(OperationsBegan)[0].ops


@pytest.mark.parametrize(
    ("held", "control"), [((3, 0), US), ((2, 0), None), ((4, 2), None), ((5, 2), US)]
)
def test_t1_control_takes_a_lead_of_the_stability(held, control):
    assert Scene(**influence(saudi_arabia=held)).view(None).control.get("saudi_arabia") == control


@pytest.mark.parametrize(
    ("side", "card", "ops", "effects"),
    [
        pytest.param(US, "mengistu_haile_mariam", 3, [], id="t2"),
        pytest.param(USSR, "ogaden_war", 2, ["f5es_delivered"], id="t3"),
        pytest.param(USSR, "eritrean_popular_liberation_front", 1, [], id="t4"),
    ],
)
def test_an_event_that_cannot_happen_leaves_the_ops_and_is_discarded(side, card, ops, effects):
    scene = Scene(side, hand=[card], effects=effects).play(side, card, "influence")
    assert scene.game.count(side, "sea_lanes") == ops
    assert scene.reports(EventFailed) == [EventFailed(card)]
    assert scene.pile(card) == "discards"


def test_t5_an_event_that_happens_to_no_effect_is_removed():
    scene = event(USSR, "the_victorious_leader")
    assert scene.game.influence[US] == {}
    assert scene.pile("the_victorious_leader") == "removed"


@pytest.mark.parametrize(("us", "bought"), [(2, 3), (1, 4)], ids=["t6", "t7"])
def test_influence_costs_double_only_while_the_enemy_controls(us, bought):
    position = influence(egypt=(us, 0), sudan=(0, 1))
    scene = spend(USSR, 4, "influence", *["egypt"] * bought, **position)
    assert (scene.at("egypt"), scene.to_play) == ((us, bought), US)


def test_t8_reach():
    scene = spend(US, 3, "influence", us={"south_yemen": 1, "djibouti": 1, "kenya": 1})
    near = {"madagascar", "somalia", "ethiopia", "saudi_arabia", "sea_lanes"}
    assert scene.options(US) == {"south_yemen", "djibouti", "kenya", *near}
    assert scene.refusal(US, "yemen") == OutOfReach("yemen")


def test_t9_realignment():
    scene = spend(US, 1, "realign", "ethiopia", ussr={"ethiopia": 3, "sudan": 1}, chance=[5, 2])
    assert scene.at("ethiopia") == (0, 2)


def test_t10_coup():
    scene = spend(US, 3, "coup", ussr={"kenya": 2}, chance=[4])
    assert (scene.at("kenya"), scene.game.military_ops[US], scene.game.defcon) == ((1, 0), 3, 3)


def test_t11_a_small_card_lowers_defcon_and_the_coup_goes_on():
    scene = spend(USSR, 2, "coup", us={"somalia": 1}, defcon=3, chance=["detente", 4])
    assert (scene.game.defcon, scene.pile("detente"), scene.at("somalia")) == (
        2,
        "discards",
        (0, 1),
    )


def test_t12_at_defcon_2_it_ends_the_game_before_the_roll():
    scene = spend(USSR, 2, "coup", us={"somalia": 1}, defcon=2, chance=["detente"])
    assert (scene.result, scene.reports(CoupRolled)) == ((US, "defcon"), [])


@pytest.mark.parametrize("card", ["zbig", "mr_nyet"])
def test_t13_a_large_card_goes_under_the_deck(card):
    scene = spend(USSR, 2, "coup", us={"somalia": 1}, defcon=3, chance=[card, 4])
    assert (scene.game.defcon, scene.pile(card), scene.at("somalia")) == (3, "bottom", (0, 1))


def test_t14_the_first_to_the_last_box_gains_3_vp_and_a_card():
    scene = spend(USSR, 3, "space", space={US: 0, USSR: 2}, chance=[4, "famine"])
    assert (scene.game.vp, scene.pile("famine")) == (-3, USSR)


@pytest.mark.parametrize(("us_box", "left"), [(0, 1), (1, 2)])
def test_t15_only_the_first_to_box_1_removes_influence_after_the_headline(us_box, left):
    scene = headlines(
        ["diego_garcia", "zbig"],
        ["apollo_soyuz_test_project", "detente"],
        space={US: us_box, USSR: 0},
        us={"oman": 2},
    )
    if not us_box:
        assert scene.options(USSR) == {"oman", "done"}
        scene.play(USSR, "oman")
    assert (scene.at("oman"), scene.to_play) == ((left, 0), USSR)
    assert not scene.game.active("deep_space_probe")


def test_t16_modifiers_add_up_on_romanian_autonomy():
    scene = Scene(USSR, china=USSR, vp=1, effects=[ALBANO, T62S], ussr={"sudan": 1})
    scene.play(USSR, "romanian_autonomy", "influence", "sudan", "sudan", "sudan")
    assert (scene.at("sudan"), scene.to_play) == ((0, 4), US)


def test_t17_a_modifier_counts_for_the_roll_and_for_military_ops():
    scene = spend(USSR, 2, "coup", effects=[T62S], us={"oman": 1}, chance=[3])
    assert (scene.at("oman"), scene.game.military_ops[USSR]) == ((0, 1), 3)


def test_t18_one_point_in_africa_lowers_the_whole_card():
    position = {"effects": [ALBANO], "ussr": {"south_yemen": 1}}
    scene = spend(USSR, 3, "influence", "djibouti", "south_yemen", **position)
    assert (scene.at("djibouti"), scene.at("south_yemen"), scene.to_play) == ((0, 1), (0, 2), US)


def test_t19_a_modifier_counts_for_the_ops_of_an_event():
    scene = event(USSR, "stagflation", "influence", effects=[T62S], enemy_hand=["africa_scoring"])
    assert ops_of(scene) == scene.game.count(USSR, "sea_lanes") == 3


def test_t20_the_phasing_player_loses_a_nuclear_war():
    scene = Scene(US, hand=["mr_nyet"], defcon=2).play(US, "mr_nyet", "influence")
    assert scene.result == (USSR, "defcon")


def test_t21_military_ops():
    assert turn_end(military_ops={US: 2, USSR: 4}).game.vp == -2


def test_t22_africa_scoring():
    soviet = {"ethiopia": 1, "madagascar": 2, "djibouti": 2}
    american = {"egypt": 2, "kenya": 1, "sea_lanes": 1}
    assert event(USSR, "africa_scoring", us=american, ussr=soviet).game.vp == 2


@pytest.mark.parametrize(
    ("lanes", "vp"),
    [((4, 0), 9), ((3, 0), 4), ((0, 0), 3), ((0, 4), 0)],
    ids=["t23", "d2-lead", "d2-empty", "d2-enemy"],
)
def test_the_sea_lanes_on_a_scoring_card(lanes, vp):
    assert event(US, "middle_east_scoring", **influence(sea_lanes=lanes, **ARABIA)).game.vp == vp


@pytest.mark.parametrize(
    ("side", "before", "after"), [(US, -1, 1), (USSR, 9, 7)], ids=["t24", "t25"]
)
def test_the_vp_marker_moves_through_zero(side, before, after):
    assert event(side, "indian_ocean_zone_of_peace", vp=before).game.vp == after


def test_t26_extra_influence_stops_at_2_above_control():
    options = {"handicap": "us+5"}
    position = influence(saudi_arabia=(1, 0), ethiopia=(1, 0), kenya=(1, 0))
    scene = Scene(stage="setup", turn=1, options=options, **position)
    scene.play(US, *["saudi_arabia"] * 4)
    assert scene.refusal(US, "saudi_arabia") == HandicapCap("saudi_arabia", 5)


@pytest.mark.parametrize(("card", "vp"), [("africa_scoring", 1), ("middle_east_scoring", -3)])
def test_d1_scoring_the_opening_position(card, vp):
    assert event(USSR, card, **OPENING).game.vp == vp


def test_d3_both_flashpoints_and_more_countries_win():
    assert event(US, "africa_scoring", **influence(**BOTH_FLASHPOINTS)).result == (
        USSR,
        "africa_control",
    )


def test_d4_as_many_countries_do_not():
    scene = event(US, "africa_scoring", **influence(egypt=(2, 0), **BOTH_FLASHPOINTS))
    assert (scene.result, scene.game.vp) == (None, 2)


def test_d5_control_of_africa_only_scores():
    scene = event(US, "africa_scoring", **influence(egypt=(2, 0), kenya=(2, 0), sudan=(0, 1)))
    assert (scene.result, scene.game.vp) == (None, 5)


def test_d6_final_scoring():
    scene = turn_end(turn=2, china=USSR, **influence(sea_lanes=(4, 0), **ARABIA))
    assert (scene.game.vp, scene.result) == (4, (US, "final_scoring"))


def test_d7_egypt_closes_with_the_middle_east():
    scene = spend(USSR, 2, "coup", defcon=3, us={"egypt": 1, "sudan": 1, "kenya": 1})
    assert scene.refusal(USSR, "egypt") == RegionClosed("middle_east", "coup", 3)


@pytest.mark.parametrize(("us", "stability"), [(1, 3), (2, 1)], ids=["d8", "d9"])
def test_the_derg(us, stability):
    scene = event(USSR, "the_derg", us={"ethiopia": us})
    view = scene.view(None)
    assert (scene.at("ethiopia"), view.stability("ethiopia"), view.control) == (
        (us, 2),
        stability,
        {},
    )


@pytest.mark.parametrize(("die", "held", "vp"), [(5, (0, 3), 0), (6, (3, 0), 2)])
def test_d10_ogaden_war(die, held, vp):
    scene = event(US, "ogaden_war", ussr={"ethiopia": 3, "sudan": 1}, chance=[die])
    game = scene.game
    assert (scene.at("ethiopia"), game.vp, game.military_ops[US], game.defcon) == (held, vp, 2, 4)
