import pytest

from engine.influence.reasons import (
    Banned,
    BonusStaysIn,
    Controlled,
    EventPrevented,
    OutsideArea,
    TooCostly,
)
from engine.turmoil.reasons import Irremovable, NotOutnumbered
from engine.turmoil.reports import CheckRolled, CrisisRolled
from tests.engine.turmoil.scene import A, L, event, holding, scoring, why_no_event

PORTE = "constantinople"


def test_legacy_of_bismarck_closes_the_balkans_to_ops():
    sp = {"greece": (1, 1), "paris": (1, 1), "nice": (0, 1)}
    for use in ("place", "check"):
        scene = event("legacy_of_bismarck", sp=sp).play(L, f"modernism {use}")
        assert scene.refusal(L, "greece") == Banned("legacy_of_bismarck", use, "greece")


@pytest.mark.parametrize("card", ["war_in_the_balkans", "balkan_civil_war"])
def test_legacy_of_bismarck_spares_the_balkan_wars_their_crisis(card):
    scene = event(card, effects=["legacy_of_bismarck"])
    assert (scene.settled, scene.reports(CrisisRolled), scene.game.tension) == ({}, [], 1)


def test_young_turk_revolution():
    sp = {"serbia": (0, 3), PORTE: (0, 1)}
    scene = event("young_turk_revolution", f"{PORTE} greece", sp=sp, dice=[6, 5])
    assert scene.settled == {PORTE: (1, 1), "greece": (1, 0)}  # 8 and 7, on 6


def test_enver_pasha():
    assert event("enver_pasha").settled == {PORTE: (0, 2)}
    scene = scoring("balkans", effects=["enver_pasha"], sp={"macedonia": (0, 2)})
    assert {"done", "elitist_art"} <= scene.options(A)
    scene = scoring("balkans", effects=["enver_pasha"])
    assert (scene.to_play, scene.view().effects) == (L, ())


def test_austria_annexes_bosnia():
    scene = event("austria_annexes_bosnia", dice=[1], enemy_hand=["austria_hungary_scoring"])
    assert (scene.settled, scene.game.tension) == ({"bosnia": (0, 3)}, 1)
    scene.dice(1).play(L, "austria_hungary_scoring blockade").play(A, "naval_law_amendment")
    assert scene.game.vp == -(2 + 1)
    assert scoring("balkans", sp=scene.support, changed_spaces=["bosnia"]).game.vp == -(2 + 1)


def test_declaration_of_independence():
    scene = event("declaration_of_independence", sp={"greece": (2, 0), "serbia": (2, 0)})
    assert scene.refusal(A, "greece") == Controlled("greece", L)
    assert scene.play(A, "serbia").settled == {"greece": (2, 0), "serbia": (2, 5)}


def test_balkan_federation_adds_an_op_to_a_card_spent_wholly_in_the_balkans():
    def placing(words):
        scene = event("balkan_federation", "greece", enemy_hand=[])
        return scene.play(L, f"modernism place {words}")

    assert placing("greece greece").refusal(L, PORTE) == BonusStaysIn("balkans")
    assert placing("greece greece greece").settled == {"greece": (4, 0)}
    assert placing(f"greece {PORTE}").settled == {"greece": (2, 0), PORTE: (1, 0)}


def test_balkan_federation_lets_the_liberal_claim_its_op_for_checks_or_not():
    def checking(words):
        sp = dict.fromkeys(["serbia", "bosnia", "paris"], (0, 1))
        scene = holding(L, "modernism", effects=["balkan_federation"], sp=sp, dice=[1, 1])
        return scene.play(L, f"modernism check {words}")

    def totals(words):
        return [each.throw.total for each in checking(words).reports(CheckRolled)]

    assert checking("serbia bonus").refusal(L, "paris") == BonusStaysIn("balkans")
    assert totals("serbia bonus bosnia") == [4, 4]
    assert totals("serbia decline bosnia") == totals("paris serbia") == [3, 3]


def test_war_in_the_balkans():
    sp = {"greece": (3, 0), "serbia": (1, 0)}
    scene = event("war_in_the_balkans", "greece greece greece", sp=sp, dice=[6])
    assert scene.reports(CrisisRolled)[0].throw.total == 6 + 1 - 6  # before its marker
    assert (scene.settled, scene.view().war_status) == ({"serbia": (1, 0)}, -3 - 2 + 1)


def test_balkan_civil_war():
    sp = {"serbia": (1, 4), "bosnia": (0, 1), "greece": (1, 1)}
    track = ["three_emperor_league", "balkan_wars"]
    scene = event("balkan_civil_war", sp=sp, dice=[1], markers=track)
    assert scene.refusal(L, "greece") == NotOutnumbered("greece", L)
    assert scene.play(L, "serbia").settled == sp | {"serbia": (4, 4)}
    assert (scene.game.tension, scene.game.markers) == (1, track)
    assert event("balkan_civil_war", dice=[1]).game.markers == track


@pytest.mark.parametrize(("before", "after", "placed"), [((0, 4), 2, 2), ((5, 0), 5, 4)])
def test_freedom_and_accord_party(before, after, placed):
    card = "freedom_and_accord_party"
    scene = event(card, "serbia " * placed, sp={PORTE: before}, removed=["enver_pasha"])
    assert scene.settled == {PORTE: (after, before[1]), "serbia": (placed, 0)}


def test_raid_on_the_sublime_porte():
    card = "raid_on_the_sublime_porte"
    scene = event(card, sp={PORTE: (2, 5)}, dice=[1], removed=["young_turk_revolution"])
    assert scene.refusal(A, "crimea") == OutsideArea("crimea")
    assert scene.play(A, "serbia " * 4).settled == {PORTE: (0, 1), "serbia": (0, 4)}


def test_yugoslavia_is_won_on_a_tie_and_then_prevents_princip():
    sp = {"serbia": (3, 0), "croatia": (1, 0)}
    scene = event("yugoslavia", "serbia", sp=sp, dice=[4, 3])
    assert scene.settled == sp | {"serbia": (0, 3)}
    assert [effect.card for effect in scene.view().effects] == ["yugoslavia"]
    reason = why_no_event("gavrilo_princip", effects=["yugoslavia"])
    assert reason == EventPrevented("gavrilo_princip", "yugoslavia")

    scene = event("yugoslavia", sp=sp, dice=[3, 3])
    assert (scene.settled, scene.view().effects) == (sp, ())


def test_black_hand():
    scene = event("black_hand", "serbia", sp={"paris": (0, 1), "nice": (0, 1)})
    assert (scene.at("serbia"), scene.view().black_hand) == ((0, 2), "serbia")
    scene.play(L, "modernism check")
    assert scene.refusal(L, "serbia") == Banned("black_hand", "check", "serbia")


def test_the_black_hand_outlasts_any_removal():
    sp = {"serbia": (0, 2), "paris": (0, 1)}
    scene = event("weltpolitik", sp=sp, black_hand="serbia")
    assert scene.refusal(L, "serbia") == Irremovable("serbia")
    scene = event("preventive_war", sp={"serbia": (0, 3)}, black_hand="serbia")
    assert scene.settled == {"serbia": (0, 2)}


def test_leopold_von_berchtold_doubles_costs_until_the_balkan_wars():
    scene = event("leopold_von_berchtold", "macedonia", sp={"greece": (1, 0), "macedonia": (0, 1)})
    scene.play(L, "modernism place")
    assert scene.refusal(L, "macedonia") == TooCostly("macedonia", 4, 2)
    assert scene.play(L, "greece").settled == {"greece": (2, 0), "macedonia": (0, 2)}

    markers = ["three_emperor_league", "balkan_wars"]
    effects = ["leopold_von_berchtold"]
    scene = holding(L, "modernism", sp={"greece": (1, 0)}, effects=effects, markers=markers)
    assert scene.play(L, "modernism place greece greece").settled == {"greece": (3, 0)}
