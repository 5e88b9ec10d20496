"""DEFCON and wars."""

import pytest

from engine.record import Outcome
from engine.twilight.components import US, USSR
from engine.twilight.reports import WarRolled
from tests.engine.twilight.scene import SEAT, Scene, event


def test_the_ussr_loses_when_its_cia_created_lets_the_us_coup_at_defcon_two():
    scene = Scene(hand=["cia_created"], defcon=2, ussr={"angola": 1, "kenya": 1}, chance=[1])
    scene.play(USSR, "cia_created", "event").play(US, "coup", "angola")
    assert (scene.match.outcome, scene.match.waiting) == (Outcome(SEAT[US], "defcon"), [])


def test_a_coup_under_the_missile_crisis_loses_for_its_maker_whoever_is_phasing():
    position = {"ussr": {"angola": 1}, "effects": [("cuban_missile_crisis", US)], "defcon": 2}
    scene = Scene(hand=["cia_created"], **position).play(USSR, "cia_created", "event")
    assert scene.play(US, "coup").result == (USSR, "missile_crisis")  # before any roll


@pytest.mark.parametrize(
    ("side", "card", "vp", "winner"),
    [
        (US, "duck_and_cover", 19, USSR),
        (US, "soviets_shoot_down_kal_007", 19, USSR),
        (USSR, "we_will_bury_you", -19, US),
    ],
)
def test_nuclear_war_comes_before_the_points_of_the_same_event(side, card, vp, winner):
    scene = event(side, card, turn=8, defcon=2, vp=vp)
    assert (scene.result, scene.game.vp) == ((winner, "defcon"), vp)


def test_defcon_never_rises_above_five():
    assert event(US, "salt_negotiations", defcon=4).game.defcon == 5


@pytest.mark.parametrize(("roll", "vp"), [(3, 0), (4, -2)])
def test_a_war_needs_no_influence_and_always_earns_its_military_ops(roll, vp):
    game = event(USSR, "korean_war", chance=[roll]).game
    assert (game.vp, game.military_ops[USSR]) == (vp, 2)


def test_a_war_is_no_coup():
    effects = [("salt_negotiations", US), ("latin_american_death_squads", USSR)]
    effects += [("cuban_missile_crisis", US), "yuri_and_samantha"]
    scene = event(US, "brush_war", "panama", effects=effects, defcon=2, chance=[3])
    assert (scene.game.vp, scene.game.defcon, scene.result) == (1, 2, None)


@pytest.mark.parametrize(
    ("side", "card", "target", "defended", "modifier"),
    [
        (USSR, "korean_war", [], {"north_korea": 3, "japan": 4, "taiwan": 2, "south_korea": 3}, -2),
        (US, "indo_pakistani_war", ["pakistan"], {"india": 3, "pakistan": 2}, -1),
        (USSR, "arab_israeli_war", [], {"israel": 4, "egypt": 2}, -2),
        (USSR, "brush_war", ["mexico"], {"mexico": 2}, -1),
        (US, "brush_war", ["afghanistan"], {"iran": 2, "pakistan": 2}, -3),
        (US, "brush_war", ["mexico"], {}, 0),
    ],
)
def test_a_war_roll_loses_one_for_each_neighbour_that_the_defender_holds(
    side, card, target, defended, modifier
):
    defender = "us" if side == USSR else "ussr"
    scene = event(side, card, *target, chance=[4], **{defender: defended})
    assert scene.reports(WarRolled)[0].throw.total == 4 + modifier


def test_the_winner_adds_the_defenders_influence_to_its_own():
    position = {"us": {"south_korea": 3}, "ussr": {"south_korea": 2}}
    assert event(USSR, "korean_war", chance=[4], **position).at("south_korea") == (0, 5)
