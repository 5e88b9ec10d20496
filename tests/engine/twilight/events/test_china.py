import pytest

from engine.influence.reasons import LimitReached
from engine.twilight.components import US, USSR
from tests.engine.twilight.scene import Scene, event

PACT = "us_japan_mutual_defense_pact"
FORMOSA = "formosan_resolution"


def china(scene):
    return scene.game.china, scene.game.china_face_up


@pytest.mark.parametrize(("last", "asia"), [("afghanistan", 5), ("poland", 3)])
def test_the_china_card_is_worth_five_in_asia_and_four_otherwise(last, asia):
    scene = Scene().play(USSR, "china_card")
    assert "event" not in scene.options(USSR)
    scene.play(USSR, "influence", *["afghanistan"] * 3, last)
    if last == "afghanistan":
        assert scene.options(USSR) == {"afghanistan", "north_korea"}
        scene.play(USSR, last)
    assert (scene.at("afghanistan"), scene.to_play) == ((0, asia), US)
    assert china(scene) == (US, False)


@pytest.mark.parametrize(("before", "after"), [(1, 6), (7, 7)])
def test_the_japan_pact_gives_the_us_control_and_leaves_soviet_influence(before, after):
    assert event(US, PACT, us={"japan": before}, ussr={"japan": 2}).at("japan") == (after, 2)


@pytest.mark.parametrize(
    ("use", "allowed"), [("coup", False), ("realign", False), ("influence", True)]
)
def test_the_japan_pact_lets_the_ussr_do_nothing_there_but_place(use, allowed):
    scene = event(US, PACT, us={"iran": 1, "zaire": 1}, ussr={"japan": 1})
    assert ("japan" in scene.play(USSR, "comecon", use).options(USSR)) == allowed


def test_the_japan_pact_holds_when_the_us_has_lost_control():
    scene = Scene(effects=[PACT], us={"japan": 1}).play(USSR, "comecon")
    assert scene.options(USSR).isdisjoint({"coup", "realign"})


@pytest.mark.parametrize(
    ("us", "ussr", "vp"),
    [
        ({"taiwan": 3}, {}, 3 + 1),
        ({"taiwan": 3, "malaysia": 2}, {}, 7 + 1),  # it is the battleground that dominates
        ({"taiwan": 3, "japan": 4}, {}, 3 + 2),  # and so no longer the other country
        ({}, {"taiwan": 3}, -3),
    ],
)
def test_formosan_resolution_scores_a_us_taiwan_as_a_battleground(us, ussr, vp):
    scene = event(US, FORMOSA, enemy_hand=["asia_scoring"], us=us, ussr=ussr)
    assert scene.play(USSR, "asia_scoring").game.vp == vp


def test_the_ussr_does_not_need_an_uncontrolled_taiwan_to_control_asia():
    six = dict.fromkeys(["pakistan", "india", "thailand", "japan", "south_korea", "north_korea"], 4)
    scene = event(USSR, "asia_scoring", effects=[FORMOSA], us={"taiwan": 2}, ussr=six)
    assert scene.game.vp == -(9 + 6 + 1)


def test_formosan_resolution_counts_in_final_scoring():
    scene = Scene(stage="turn_end", turn=10, effects=[FORMOSA], us={"taiwan": 3}, china=US)
    assert scene.game.vp == 3 + 1 + 1


@pytest.mark.parametrize(
    ("side", "use", "lasts"),
    [(US, "coup", False), (US, "space", False), (USSR, "coup", True), (USSR, "space", True)],
)
def test_only_a_us_play_of_the_china_card_ends_formosan_resolution(side, use, lasts):
    scene = Scene(side, effects=[FORMOSA], china=side, us={"peru": 1}, ussr={"peru": 1}, chance=[6])
    assert scene.play(side, "china_card", use).game.active(FORMOSA) == lasts


def test_formosan_resolution_outlives_a_transfer_of_the_china_card():
    assert event(USSR, "cultural_revolution", effects=[FORMOSA], china=US).game.active(FORMOSA)


def test_an_earlier_us_play_of_the_china_card_does_not_touch_formosan_resolution():
    scene = Scene(US, enemy_hand=[FORMOSA], china=US, chance=[6]).play(US, "china_card", "space")
    assert scene.play(USSR, FORMOSA, "event").game.active(FORMOSA)


def test_a_coup_in_taiwan_never_lowers_defcon():
    scene = Scene(effects=[FORMOSA], us={"taiwan": 3}, chance=[4]).play(USSR, "comecon", "coup")
    assert (scene.at("taiwan"), scene.game.defcon) == ((2, 0), 5)


def test_kitchen_debates_and_summit_ignore_formosan_resolution():
    position = {"effects": [FORMOSA], "us": {"taiwan": 3, "malaysia": 2}}
    assert event(USSR, "kitchen_debates", **position).game.vp == 0
    tied = event(US, "summit", chance=[3, 3], **position)
    assert (tied.game.vp, tied.to_play) == (0, USSR)


@pytest.mark.parametrize("face_up", [True, False])
@pytest.mark.parametrize(
    ("side", "card", "holder", "arrives_face_up"),
    [
        (USSR, "cultural_revolution", US, True),
        (US, "nixon_plays_the_china_card", USSR, False),
        (US, "ussuri_river_skirmish", USSR, True),
    ],
)
def test_an_event_takes_the_china_card_whichever_way_it_faces(
    side, card, holder, arrives_face_up, face_up
):
    scene = event(side, card, china=holder, china_face_up=face_up)
    assert (china(scene), scene.game.vp, scene.to_play) == ((side, arrives_face_up), 0, holder)


@pytest.mark.parametrize("face_up", [True, False])
@pytest.mark.parametrize(
    ("side", "card", "vp"),
    [(USSR, "cultural_revolution", -1), (US, "nixon_plays_the_china_card", 2)],
)
def test_the_holder_of_the_china_card_scores_instead(side, card, vp, face_up):
    scene = event(side, card, china=side, china_face_up=face_up)
    assert (china(scene), scene.game.vp) == ((side, face_up), vp)


def test_ussuri_spreads_four_over_asia_when_the_us_has_the_china_card():
    scene = event(US, "ussuri_river_skirmish", china=US, china_face_up=False, ussr={"thailand": 5})
    assert "iran" not in scene.play(US, "thailand", "thailand").options(US)
    assert scene.refusal(US, "thailand") == LimitReached("thailand", 2)
    scene.play(US, "india", "japan")
    assert scene.game.influence[US] == {"thailand": 2, "india": 1, "japan": 1}
    assert (china(scene), scene.to_play) == ((US, False), USSR)
