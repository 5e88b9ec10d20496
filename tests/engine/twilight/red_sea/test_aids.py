"""Odds and warnings, against what the engine then does."""

from collections import Counter
from fractions import Fraction

import pytest

from engine.facts import Loss
from engine.twilight.components import US, USSR
from engine.twilight.effects import Hazard
from engine.twilight.odds import CoupOdds
from engine.twilight.reports import CoupRolled, RegionScored
from tests.engine.twilight.red_sea.scene import Scene, event, influence, spend, turn_end
from tests.engine.twilight.scene import SEAT

TARGETS = {"somalia": 1, "sudan": 1}
PEACE = ("indian_ocean_zone_of_peace", US)
EXPOSED_AT_3 = {"us": TARGETS, "defcon": 3}


def outlook(scene, side, option):
    return scene.match.outlook(SEAT[side], option)


def dangers(scene, side):
    return scene.match.dangers(SEAT[side])


def test_flashpoint_odds_agree_with_turning_up_every_unseen_card():
    hidden = ["zbig", "famine"]
    scene = spend(USSR, 2, "coup", us=TARGETS, enemy_hand=hidden)
    unseen = scene.game.deck + hidden
    seen = Counter()
    for card in unseen:
        trial = spend(USSR, 2, "coup", "somalia", us=TARGETS, enemy_hand=[], chance=[card, 1])
        seen["safe"] += trial.game.defcon == 4
        seen["scored"] += len(trial.reports(RegionScored))
    _coup, hazard = outlook(scene, USSR, "somalia")
    assert (hazard.wins, hazard.cases) == (seen["safe"], len(unseen)) == (11, 47)
    assert len(hazard.scoring_cards) == seen["scored"] == 2
    assert hazard in scene.match.aid("odds", SEAT[USSR], "somalia")


@pytest.mark.parametrize("effects", [[], ["nasserism"], [("famine", US, "somalia"), PEACE]])
def test_coup_odds_agree_with_rolling_every_face(effects):
    position = {"us": TARGETS, "effects": effects}
    trials = [
        spend(USSR, 2, "coup", "somalia", chance=["zbig", die], **position) for die in range(1, 7)
    ]
    assert outlook(spend(USSR, 2, "coup", **position), USSR, "somalia")[0] == CoupOdds(
        wins=sum(each.reports(CoupRolled)[0].margin > 0 for each in trials),
        cases=6,
        side=USSR,
        space="somalia",
        ops=2,
        takes_control=sum(each.game.controls(USSR, "somalia") for each in trials),
        degrades_defcon=trials[0].game.defcon == 3,
    )


def test_with_the_deck_out_the_next_buried_card_is_certain():
    scene = spend(USSR, 2, "coup", us=TARGETS, deck=[], bottom=["zbig"], defcon=2)
    assert outlook(scene, USSR, "somalia")[1] == Hazard(1, 1, "somalia", ())
    assert dangers(scene, USSR) == {}


@pytest.mark.parametrize(
    ("position", "expected"),
    [
        ({"defcon": 3}, {}),
        ({"defcon": 2}, {"somalia": ("defcon", Fraction(3, 4))}),
        ({"defcon": 2, "deck": ["famine"], "enemy_hand": []}, {"somalia": ("defcon", 1)}),
        ({"defcon": 3, "effects": [PEACE]}, {"somalia": ("defcon", Fraction(3, 4))}),
        ({"defcon": 2, "effects": [PEACE]}, dict.fromkeys(TARGETS, ("defcon", 1))),
        ({"vp": 9}, {"somalia": ("vp", Fraction(1, 4))}),
    ],
)
def test_a_coup_is_warned_of_as_far_as_it_can_lose(position, expected):
    # Of the four unseen cards, only Zbig is worth the 3 ops that leave DEFCON alone.
    unseen = {"deck": ["africa_scoring", "famine", "peace_corps"], "enemy_hand": ["zbig"]}
    found = dangers(spend(USSR, 2, "coup", us=TARGETS, **unseen | position), USSR)
    assert {space: (loss.ending, loss.odds) for space, loss in found.items()} == expected


@pytest.mark.parametrize(
    ("side", "card", "position", "certain"),
    [
        (US, "mr_nyet", {}, True),
        (US, "yemeni_presidential_assassinations", {}, True),
        (US, "stagflation", {"us": {"ethiopia": 1}}, False),
        (US, "stagflation", {"us": {"ethiopia": 1}, "defcon": 3, "effects": [PEACE]}, False),
        (US, "mengistu_haile_mariam", {"effects": ["the_lion_falters"]}, None),
        (US, "mengistu_haile_mariam", {**EXPOSED_AT_3, "effects": ["the_lion_falters"]}, None),
        (
            US,
            "mengistu_haile_mariam",
            {**EXPOSED_AT_3, "effects": ["the_lion_falters", PEACE]},
            False,
        ),
        (USSR, "usaid", {"ussr": {"kenya": 1}}, False),
        (USSR, "voice_of_america_in_amharic", {"ussr": {"somalia": 1}}, False),
        (USSR, "daniel_arap_moi", {"us": {"kenya": 2}}, False),
        (USSR, "daniel_arap_moi", {}, None),
        (USSR, "usaid", {"ussr": {"sudan": 1, "egypt": 1}}, None),
        (USSR, "zbig", {"ussr": {"kenya": 1}}, None),
    ],
)
def test_an_enemy_event_that_can_start_the_war_is_warned_of(side, card, position, certain):
    scene = Scene(side, hand=[card], **{"defcon": 2, **position}).play(side, card)
    found = dangers(scene, side).get("event")
    assert (found and found.certain) == certain
    assert found is None or (found.ending, found.chosen) == ("defcon", not certain)


@pytest.mark.parametrize(("round_", "warned"), [(6, False), (7, True)])
def test_drawing_for_the_last_space_box_in_the_last_round_is_warned_of(round_, warned):
    unseen = {"deck": ["africa_scoring", "famine"], "enemy_hand": ["nasserism"]}
    found = dangers(spend(US, 3, round=round_, space={US: 2, USSR: 0}, **unseen), US)
    # Four faces reach the box, and one unseen card of three scores.
    drawn = Loss(False, "held_scoring_card", odds=Fraction(4, 6) * Fraction(1, 3))
    assert found == ({"space": drawn} if warned else {})


def test_gosplan_warns_against_keeping_a_scoring_card_that_cannot_be_played():
    scene = event(USSR, "gosplan_advisers", round=7, chance=["africa_scoring", "famine"])
    assert dangers(scene, USSR) == {}
    assert set(dangers(scene.play(USSR, "famine"), USSR)) == {"seychelles", "cento_collapses"}


def test_the_score_forecast_is_what_scoring_then_pays():
    position = influence(saudi_arabia=(3, 0), sudan=(0, 1), sea_lanes=(0, 4))
    (forecast,) = Scene(**position).match.aid("score", None)
    for scored in forecast.regions:
        played = event(US, f"{scored.region}_scoring", **position)
        assert scored.vp(US) - scored.vp(USSR) == played.game.vp
    assert len(forecast.regions) == 2
    assert forecast.final_vp == turn_end(turn=2, **position).game.vp == 4 - 1 - 2 + 1
