"""Faults that players have reported against other implementations of the game."""

import pytest

from engine.influence.reasons import OutsideArea
from engine.twilight.components import US, USSR
from tests.engine.twilight.scene import Scene, event, headlines

SCARED_IN_QUAGMIRE = [("quagmire", US), ("red_scare_purge", US)]


@pytest.mark.parametrize(("side", "next_", "ops"), [(US, USSR, 5), (USSR, US, 6)])
def test_the_china_card_in_southeast_asia_takes_vietnam_revolts_for_the_ussr_only(side, next_, ops):
    scene = Scene(side, effects=["vietnam_revolts"], china=side, **{side: {"malaysia": 1}})
    scene.play(side, "china_card", "influence", *["thailand"] * ops)
    assert (scene.game.count(side, "thailand"), scene.to_play) == (ops, next_)


def test_quagmire_under_red_scare_takes_only_the_printed_3():
    scene = Scene(US, hand=["summit", "junta", "arms_race"], effects=SCARED_IN_QUAGMIRE)
    assert scene.options(US) == {"arms_race"}


@pytest.mark.parametrize(("round_", "others"), [(1, {"pass"}), (7, set())])
def test_a_scoring_card_does_not_open_quagmire_to_1_op_cards(round_, others):
    hand = ["summit", "nasser", "asia_scoring"]
    scene = Scene(US, hand=hand, effects=SCARED_IN_QUAGMIRE, round=round_)
    assert scene.options(US) == {"asia_scoring", *others}


@pytest.mark.parametrize("use", ["coup", "realign"])
@pytest.mark.parametrize("defcon", [5, 4, 3, 2])
def test_tear_down_this_wall_stays_in_europe_at_every_defcon(defcon, use):
    elsewhere = ["india", "iraq", "zaire", "cuba", "chile"]
    ussr = dict.fromkeys(["poland", "greece", *elsewhere], 2)
    scene = event(US, "tear_down_this_wall", use, ussr=ussr, defcon=defcon)
    assert scene.options(US) == {"poland", "greece"}
    assert [scene.refusal(US, each) for each in elsewhere] == [
        OutsideArea(each) for each in elsewhere
    ]


def test_salt_cannot_take_a_headlined_missile_envy_that_the_us_now_holds():
    us_hand, ussr_hand = (
        ["truman_doctrine", "nuclear_test_ban"],
        ["missile_envy", "salt_negotiations"],
    )
    scene = headlines(us_hand, ussr_hand).play(US, "nuclear_test_ban")
    scene.play(USSR, "salt_negotiations", "event")
    assert (scene.options(USSR), scene.pile("missile_envy")) == ({"nuclear_test_ban", "done"}, US)
    scene.match.check()


def test_aldrich_ames_remix_shows_the_us_hand_for_the_rest_of_the_turn_and_no_longer():
    hand = ["ask_not", "containment", "nasser", "nato"]
    scene = event(USSR, "aldrich_ames", "nato", enemy_hand=hand, turn=8, round=6, chance=["junta"])
    assert scene.view(USSR).exposed_hand == ("ask_not", "containment", "nasser")
    scene.play(US, "ask_not", "event", "nasser", "done").play(USSR, "fidel", "event")
    assert (scene.view(USSR).exposed_hand, scene.view(None).exposed_hand) == (
        ("containment", "junta"),
        None,
    )
    scene.play(US, "containment", "event")
    assert (scene.game.turn, scene.view(USSR).exposed_hand) == (9, None)
    dealt = set(scene.game.hands[US]) - {"junta"}
    assert dealt <= set(scene.game.unseen_by(USSR))
