from engine.influence.facts import LimitReached
from engine.twilight.components import USSR
from tests.engine.twilight.scene import event


def test_fidel_clears_the_us_from_cuba_and_takes_control():
    scene = event(USSR, "fidel", us={"cuba": 2}, ussr={"cuba": 1})
    assert scene.at("cuba") == (0, 3)
    assert "fidel" in scene.game.removed


def test_suez_crisis_removes_four_but_at_most_two_a_country():
    us = {"france": 3, "united_kingdom": 5, "israel": 1}
    scene = event(USSR, "suez_crisis", "france", "france", us=us)
    assert scene.refusal(USSR, "france") == LimitReached("france", 2)
    scene.play(USSR, "israel")  # the fourth can only come from the UK
    assert [scene.at(each)[0] for each in us] == [1, 4, 0]
