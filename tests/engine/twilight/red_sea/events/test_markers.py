import pytest

from engine.influence.reasons import Banned
from engine.twilight.components import US, USSR
from engine.twilight.red_sea.facts import NoMarker
from tests.engine.twilight.red_sea.scene import event, spend, turn_end


def marked(scene):
    return [space for each in scene.game.effects if each.card == "famine" for space in each.detail]


@pytest.mark.parametrize("operation", ["coup", "realign"])
def test_centcom_protects_a_country(operation):
    scene = event(US, "centcom", "kenya", us={"kenya": 1, "oman": 1, "sudan": 1})
    scene.play(USSR, "seychelles", operation)
    assert scene.refusal(USSR, "kenya") == Banned("centcom", operation, "kenya")


@pytest.mark.parametrize(
    ("die", "held", "left"), [(1, (2, 0), ["kenya", "madagascar"]), (2, (1, 0), ["madagascar"])]
)
def test_famine_marks_two_neighbours_and_coups_at_plus_1(die, held, left):
    scene = event(USSR, "famine", "kenya", us={"kenya": 2, "oman": 1}, chance=[die])
    assert scene.options(USSR) == {"ethiopia", "somalia", "madagascar"}
    scene.play(USSR, "madagascar")
    assert (scene.at("kenya"), marked(scene)) == (held, left)
    assert (scene.game.defcon, scene.game.military_ops[USSR]) == (3, 2)


def test_famine_only_marks_where_it_cannot_coup_and_never_marks_twice():
    earlier = [("famine", US, "oman")]
    scene = event(USSR, "famine", "oman", us={"oman": 1}, defcon=3, effects=earlier)
    assert (marked(scene), scene.to_play) == (["oman", "saudi_arabia"], US)


def test_famine_outlasts_the_turn_and_helps_either_side():
    earlier = [("famine", USSR, "oman")]
    assert marked(turn_end(effects=earlier)) == ["oman"]
    scene = spend(US, 1, "coup", ussr={"oman": 1}, effects=earlier, chance=[3])
    assert (scene.at("oman"), scene.game.active("famine")) == ((0, 0), False)


def test_we_are_the_world_trades_a_marker_for_influence():
    scene = event(US, "we_are_the_world", effects=[("famine", USSR, "egypt", "sudan")])
    assert scene.refusal(US, "oman") == NoMarker("famine", "oman")
    scene.play(US, "sudan")
    assert (scene.game.vp, scene.at("sudan"), marked(scene)) == (1, (2, 0), ["egypt"])


def test_we_are_the_world_is_discarded_without_a_famine():
    scene = event(USSR, "we_are_the_world")
    assert (scene.game.vp, scene.pile("we_are_the_world")) == (0, "discards")
