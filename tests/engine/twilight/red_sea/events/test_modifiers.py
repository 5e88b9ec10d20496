import pytest

from engine.influence.reasons import EventPrevented
from engine.twilight.components import US, USSR
from engine.twilight.reasons import ValueLowered
from engine.twilight.red_sea.facts import FixDie
from engine.twilight.reports import CoupRolled
from tests.engine.twilight.red_sea.scene import Scene, event, headlines, influence, spend, turn_end

ALBANO, AFGHANISTAN = "albano_stalinist_economics", "afghanistan_invaded"
DIRECTIVE, ELECTIONS = "presidential_directive_30", "us_presidential_elections"
BITING = (AFGHANISTAN, USSR, "biting")


def values(scene, side=USSR):
    return [scene.game.value(side, printed) for printed in (1, 2, 3, 4)]


def test_albano_stalinist_economics_refuses_a_point_that_the_lowered_card_cannot_pay():
    scene = event(US, ALBANO, ussr={"south_yemen": 1})
    scene.play(USSR, "seychelles", "influence", "south_yemen")
    assert scene.refusal(USSR, "djibouti") == ValueLowered(ALBANO, "djibouti")
    assert scene.play(USSR, "south_yemen").at("south_yemen") == (0, 3)


def test_albano_stalinist_economics_spares_coups_and_the_last_point():
    position = {"effects": [(ALBANO, USSR)], **influence(sudan=(1, 1))}
    assert spend(USSR, 3, "coup", chance=[1], **position).game.military_ops[USSR] == 3
    assert spend(USSR, 1, "influence", "sudan", **position).at("sudan") == (1, 2)


def test_afghanistan_invaded_lowers_soviet_cards_and_ends_the_directive():
    scene = event(US, AFGHANISTAN, effects=[DIRECTIVE])
    assert (values(scene), values(scene, US), scene.game.rounds(USSR)) == (
        [1, 1, 2, 3],
        [1, 2, 3, 4],
        7,
    )


def test_afghanistan_invaded_stops_biting_with_the_turn_but_bars_the_directive_for_good():
    scene = turn_end(effects=[BITING])
    assert values(scene) == [1, 2, 3, 4]
    later = Scene(hand=[DIRECTIVE], effects=[(AFGHANISTAN, USSR)]).play(USSR, DIRECTIVE)
    assert scene.game.effects == later.game.effects
    assert later.refusal(USSR, "event") == EventPrevented(DIRECTIVE, AFGHANISTAN)


@pytest.mark.parametrize(
    ("round_", "held", "rounds"),
    [
        (7, ["africa_scoring"], 8),
        (6, ["africa_scoring", "middle_east_scoring"], 8),
        (6, ["africa_scoring"], 7),
    ],
)
def test_afghanistan_invaded_cannot_make_the_ussr_hold_a_scoring_card(round_, held, rounds):
    scene = event(US, AFGHANISTAN, effects=[DIRECTIVE], round=round_, enemy_hand=[*held, "oau"])
    assert (scene.game.rounds(USSR), scene.to_play, scene.result) == (rounds, USSR, None)


def test_t62s_raise_soviet_cards_to_at_most_3():
    assert values(event(USSR, "t62s_and_kalashnikovs")) == [2, 3, 3, 4]
    assert values(event(USSR, "t62s_and_kalashnikovs", effects=[BITING])) == [1, 2, 3, 4]


def test_nasserism_adds_to_the_die_but_not_to_military_ops():
    scene = event(USSR, "nasserism", us={"oman": 3}, chance=[3]).play(US, "diego_garcia", "event")
    scene.play(USSR, "seychelles", "coup")
    assert (scene.at("oman"), scene.game.military_ops[USSR]) == ((1, 0), 2)


def test_carter_doctrine_waits_before_each_roll_until_it_sets_one():
    scene = event(US, "carter_doctrine", us={"oman": 1}, ussr={"yemen": 1}, chance=[1])
    scene.play(USSR, "seychelles", "coup")
    assert scene.question(US) == FixDie("carter_doctrine", "coup", (USSR,), "oman")
    scene.play(US, "roll", "diego_garcia", "coup", "own_6")
    assert [each.roll for each in scene.reports(CoupRolled)] == [1, 6]
    assert not scene.game.active("carter_doctrine")


def test_carter_doctrine_sets_one_die_of_a_realignment():
    scene = spend(
        USSR,
        1,
        "realign",
        effects=["carter_doctrine"],
        chance=[2],
        **influence(oman=(3, 3)),
    )
    assert scene.options(US) == {"roll", "own_1", "own_6", "enemy_1", "enemy_6"}
    assert scene.play(US, "enemy_1").at("oman") == (3, 2)


def test_carter_doctrine_can_ground_a_soviet_rocket():
    scene = spend(USSR, 2, "space", effects=["carter_doctrine"]).play(US, "enemy_6")
    assert (scene.game.space[USSR], scene.to_play) == (0, US)


def test_presidential_directive_30_places_anywhere_and_offers_an_eighth_round():
    scene = event(USSR, DIRECTIVE, "sea_lanes", round=7).play(US, "diego_garcia", "influence")
    assert (scene.game.count(USSR, "sea_lanes"), scene.game.round) == (1, 8)
    assert "pass" in scene.options(USSR)


@pytest.mark.parametrize("card", ["the_victorious_leader", "africa_scoring"])
def test_us_presidential_elections_cancel_the_us_headline(card):
    scene = headlines([card, "zbig"], [ELECTIONS, "detente"], ussr={"sudan": 1})
    assert (scene.pile(card), scene.game.vp, scene.game.influence[US]) == ("discards", 0, {})


def test_us_presidential_elections_do_nothing_from_the_us_hand():
    scene = headlines([ELECTIONS, "zbig"], ["africa_scoring", "detente"], ussr={"sudan": 1})
    assert scene.game.vp == -1
