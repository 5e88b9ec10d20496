import pytest

from engine.twilight.components import ENEMY, US, USSR
from tests.engine.twilight.scene import Scene, event, headlines

TRAP = {US: "quagmire", USSR: "bear_trap"}
victims = pytest.mark.parametrize("side", [US, USSR])


def trapped(side, *hand, effects=(), **position):
    effects = [(TRAP[side], side), *[(card, side) for card in effects]]
    return Scene(side, hand=hand, effects=effects, china=side, **position)


@victims
@pytest.mark.parametrize(("roll", "held"), [(1, False), (4, False), (5, True), (6, True)])
def test_a_trap_takes_a_whole_round_for_a_discard_and_lets_go_on_1_to_4(side, roll, held):
    hand = ["junta", "duck_and_cover", "we_will_bury_you", "summit", "asia_scoring"]
    scene = event(ENEMY[side], TRAP[side], enemy_hand=hand, china=side, chance=[roll])
    assert scene.options(side) == {"junta", "duck_and_cover", "we_will_bury_you"}
    scene.play(side, "junta")
    assert (scene.pile("junta"), scene.to_play) == ("discards", ENEMY[side])
    assert scene.game.active(TRAP[side]) == held


@pytest.mark.parametrize(
    ("side", "card"), [(US, "we_will_bury_you"), (USSR, "soviets_shoot_down_kal_007")]
)
def test_an_enemy_card_discarded_to_a_trap_fires_nothing_and_is_not_removed(side, card):
    scene = trapped(side, card, chance=[1]).play(side, card)
    assert (scene.game.defcon, scene.pile(card)) == (5, "discards")


@victims
def test_a_victim_who_plays_the_trap_still_gets_its_ops(side):
    scene = event(side, TRAP[side], "coup", chance=[4], **{ENEMY[side]: {"peru": 3}})
    assert (scene.game.influence[ENEMY[side]], scene.game.active(TRAP[side])) == ({}, True)


@pytest.mark.parametrize(
    ("side", "effect", "discards"),
    [
        (US, "red_scare_purge", {"arms_race"}),
        (USSR, "red_scare_purge", {"arms_race"}),
        (US, "containment", {"arms_race", "junta", "summit"}),
        (USSR, "brezhnev_doctrine", {"arms_race", "junta", "summit"}),
    ],
)
def test_a_trap_values_the_discard_with_modifiers(side, effect, discards):
    scene = trapped(side, "arms_race", "junta", "summit", "asia_scoring", effects=[effect])
    assert scene.options(side) == discards


@victims
def test_with_nothing_to_discard_the_round_is_lost_with_no_roll_but_is_still_asked_for(side):
    scene = trapped(side, "summit")
    assert scene.options(side) == {"pass"}
    scene.play(side, "pass")
    assert (scene.game.active(TRAP[side]), scene.to_play) == (True, ENEMY[side])


@victims
def test_a_trapped_side_with_an_empty_hand_cannot_play_the_china_card(side):
    scene = trapped(side)
    assert (scene.game.china, scene.game.active(TRAP[side]), scene.to_play) == (
        side,
        True,
        ENEMY[side],
    )


@victims
def test_with_nothing_to_discard_a_scoring_card_may_be_played_with_no_roll_or_put_off(side):
    scene = trapped(
        side, "summit", "asia_scoring", "africa_scoring", round=5, **{side: {"india": 3}}
    )
    assert scene.options(side) == {"asia_scoring", "africa_scoring", "pass"}
    scene.play(side, "asia_scoring")
    assert (scene.game.lead(side), scene.game.active(TRAP[side]), scene.to_play) == (
        4,
        True,
        ENEMY[side],
    )


@victims
@pytest.mark.parametrize("other", ["junta", "summit"])
@pytest.mark.parametrize(
    ("round_", "scoring"), [(7, ["asia_scoring"]), (6, ["asia_scoring", "africa_scoring"])]
)
def test_scoring_cards_that_equal_the_rounds_left_are_played_instead(side, other, round_, scoring):
    assert trapped(side, other, *scoring, round=round_).options(side) == set(scoring)


@victims
def test_a_victim_who_can_discard_may_not_play_a_scoring_card_that_is_not_yet_due(side):
    assert trapped(side, "junta", "asia_scoring", round=6).options(side) == {"junta"}


def test_a_trap_carries_into_the_next_turn_and_leaves_the_headline_alone():
    scene = trapped(US, "junta", "truman_doctrine", "nato", round=7, chance=[5]).play(US, "junta")
    scene.play(US, "truman_doctrine").play(USSR, "fidel")
    assert (scene.game.turn, scene.pile("truman_doctrine")) == (5, "removed")
    scene.play(USSR, "comecon", "influence", *["poland"] * 3)
    assert "china_card" not in scene.options(US)
    scene.chance.outcomes.append("4")
    assert not scene.play(US, "nato").game.active("quagmire")


def test_a_headlined_bear_trap_catches_the_first_round():
    scene = headlines(["bear_trap", "nato"], ["nasser", "fidel", "allende"])
    assert (scene.at("egypt"), scene.options(USSR)) == ((0, 2), {"fidel"})


@victims
def test_a_forced_missile_envy_must_be_the_discard_and_that_settles_it(side):
    scene = trapped(side, "missile_envy", "abm_treaty", effects=["missile_envy"], chance=[5])
    assert scene.options(side) == {"missile_envy"}
    assert not scene.play(side, "missile_envy").game.active("missile_envy")


def test_a_forced_missile_envy_worth_1_is_passed_over_and_stays_owed():
    hand = ["missile_envy", "abm_treaty", "summit"]
    scene = trapped(US, *hand, effects=["missile_envy", "red_scare_purge"], chance=[1])
    assert scene.options(US) == {"abm_treaty"}
    scene.play(US, "abm_treaty").play(USSR, "fidel", "event")
    assert scene.options(US) == {"missile_envy"}


def test_a_scoring_card_that_is_due_outranks_a_trap_and_missile_envy_together():
    scene = trapped(US, "missile_envy", "asia_scoring", effects=["missile_envy"], round=7)
    assert scene.options(US) == {"asia_scoring"}


def test_a_war_discarded_to_quagmire_does_not_pay_flower_power():
    scene = Scene(US, hand=["brush_war"], effects=[("quagmire", US), "flower_power"], chance=[1])
    assert scene.play(US, "brush_war").game.vp == 0


def test_quagmire_ends_norad_at_once():
    assert not event(USSR, "quagmire", effects=["norad"]).game.active("norad")


def test_quagmire_does_not_block_a_later_norad():
    scene = Scene(
        hand=["norad"],
        effects=[("quagmire", US)],
        us={"canada": 4, "zaire": 1},
        defcon=3,
        chance=[1],
    )
    assert scene.play(USSR, "norad", "coup").play(US, "canada").at("canada") == (5, 0)


def test_a_trapped_side_may_still_defuse_the_missile_crisis():
    scene = trapped(USSR, "junta", effects=["cuban_missile_crisis"], ussr={"cuba": 2})
    assert (scene.play(USSR, "defuse").at("cuba"), scene.options(USSR)) == ((0, 0), {"junta"})
