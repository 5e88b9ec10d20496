from random import Random

from engine.influence.reports import CardsShown, InfluenceChanged
from engine.twilight.components import US, USSR
from tests.engine.twilight.scene import Scene


def test_control_follows_a_stability_that_has_changed():
    game = Scene(us={"iran": 2}, stability_changes={"iran": 1}).game
    assert not game.controls(US, "iran")
    game.take_control(US, "iran")
    assert game.count(US, "iran") == 3


def test_removal_stops_at_nothing_and_reports_what_really_went():
    scene = Scene(us={"iran": 2})
    scene.game.remove(US, "iran", 5)
    scene.game.remove(US, "iran")
    assert (scene.game.influence[US], scene.reports()) == (
        {},
        [InfluenceChanged(US, "iran", -2, 0)],
    )


def test_the_verbs_pass_over_a_country_that_the_map_lacks():
    scene = Scene()
    for verb in (scene.game.add, scene.game.remove, scene.game.clear, scene.game.take_control):
        verb(US, "djibouti")
    assert (scene.game.influence[US], scene.reports()) == ({}, [])


def test_a_shown_card_is_told_to_both_players_and_to_no_spectator():
    scene = Scene()
    scene.game.show(USSR, "fidel".__eq__)
    assert scene.reports(viewer=US) == scene.reports(viewer=USSR) == [CardsShown(USSR, ("fidel",))]
    assert scene.reports() == []


def test_a_redeal_moves_exactly_the_cards_that_the_viewer_cannot_place():
    game = Scene(known={USSR: ["fidel"], US: []}, deck=["nato", "opec"], discards=["che"]).game
    hands = set()
    for seed in range(20):
        game.redeal_cards(US, Random(seed))
        hands.add(" ".join(game.hands[USSR]))
        assert (game.hands[US], game.discards) == (["containment", "truman_doctrine"], ["che"])
    assert hands == {"comecon fidel", "fidel nato", "fidel opec"}
