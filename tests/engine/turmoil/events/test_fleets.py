import pytest

from engine.influence.reasons import ConditionUnmet, OutsideArea, ScoringCardDue
from engine.turmoil.reasons import AttemptOwed, NoAttemptLeft
from engine.turmoil.reports import NavalRolled
from tests.engine.turmoil.scene import ALLIED, A, L, Scene, event, holding, why_no_event

PRIMED = {A: True, L: True}


@pytest.mark.parametrize(("paid", "box", "vp"), [("done", 1, 0), ("kiel kiel", 3, -2)])
def test_admiral_von_tirpitz(paid, box, vp):
    scene = event("admiral_von_tirpitz", paid, sp={"kiel": (0, 3)}, navies=(0, 1), dice=[6])
    assert scene.settled == {"kiel": (0, 4 - box)}
    assert (scene.game.navy[A], scene.game.vp, scene.game.tension) == (box, vp, 1)


def test_lord_fisher():
    scene = event("lord_fisher", "italy sweden", enemy_hand=[], dice=[2])
    assert (scene.game.navy[L], scene.support) == (1, {"italy": (1, 0), "sweden": (1, 0)})
    scene.play(L, "modernism naval")
    assert scene.reports(NavalRolled)[0].throw.total == 2 + 2 + 1 + 1
    assert event("lord_fisher", navies=(1, 0)).game.navy[L] == 1


def test_reinhold_von_sydow():
    scene = event("reinhold_von_sydow", enemy_hand=[], dice=[1]).play(A, "status_quo naval")
    assert scene.reports(NavalRolled)[0].throw.total == 1 + 2 + 1 + 2


def test_von_bethmann_hollweg_allows_two_attempts_of_which_the_first_fails():
    also = ["status_quo", "military_tradition", "traditionalism"]
    scene = event("von_bethmann_hollweg", also=also, enemy_hand=[], navies=(1, 1), dice=[6, 1])
    assert scene.view().above_track == ("bethmann_hollweg",)
    scene.play(A, "status_quo naval military_tradition naval traditionalism")
    results = [(each.success, each.doomed_by) for each in scene.reports(NavalRolled)]
    assert results == [(False, "von_bethmann_hollweg"), (True, None)]
    assert scene.refusal(A, "naval") == NoAttemptLeft()


@pytest.mark.parametrize(("navies", "owed"), [((1, 1), 2), ((1, 2), 3), ((13, 2), 0)])
def test_two_power_standard(navies, owed):
    assert event("two_power_standard", navies=navies).view().navies[L].attempts_owed == owed


def test_forced_attempts_use_up_the_regular_one():
    hand = ["modernism", "socialist_movements", "kulturkampf", "russia_scoring"]
    scene = Scene(L, hand, enemy_hand=[], attempts_owed=2, navies=(1, 1), dice=[1, 1])
    assert scene.refusal(L, "russia_scoring") == AttemptOwed()
    scene.play(L, "modernism socialist_movements kulturkampf")
    assert len(scene.reports(NavalRolled)) == 2
    assert scene.refusal(L, "naval") == NoAttemptLeft()


def test_a_forced_attempt_gives_way_to_a_scoring_card_and_runs_on_into_the_next_turn():
    scene = Scene(L, ["modernism", "russia_scoring"], attempts_owed=1, round=8, dice=[1])
    assert scene.refusal(L, "modernism") == ScoringCardDue()
    scene.play(L, "russia_scoring blockade").play(A, "naval_law_amendment")
    assert (scene.game.turn, scene.view().navies[L].attempts_owed) == (9, 1)


def test_copenhagenization():
    view = event("copenhagenization", navies=(0, 5), dice=[1]).view()
    assert (view.navies[A].box, view.high_water, view.tension) == (3, 5, 1)
    view = event("copenhagenization", navies=(0, 1), high_water=5, dice=[1]).view()
    assert (view.navies[A].box, view.high_water) == (0, 5)


@pytest.mark.parametrize(("side", "vp"), [(A, -2), (L, 2)])
def test_naval_bill_fleet_law_leaves_the_marker_on_its_side(side, vp):
    scene = event("naval_bill_fleet_law", by=side, navies=(2, 2), plus_one=PRIMED, dice=[1])
    assert (scene.game.navy[side], scene.game.vp, scene.game.tension) == (3, vp, 1)
    assert scene.view().navies[side].plus_one


def test_prince_heinrich():
    assert event("prince_heinrich", navies=(1, 4)).game.vp == -3
    assert why_no_event("prince_heinrich", high_water=3) == ConditionUnmet("prince_heinrich")


def test_winston_churchill():
    also = ["modernism", "russia_scoring"]
    scene = event("winston_churchill", also=also, navies=(3, 1), dice=["stymied", "kulturkampf"])
    scene.play(L, "russia_scoring stymied")
    assert (scene.to_play, scene.game.hands[L]) == (A, ["kulturkampf", "modernism"])
    assert why_no_event("winston_churchill") == ConditionUnmet("winston_churchill")


@pytest.mark.parametrize(("german", "british"), [(3, 4), (4, 5)])
def test_franco_british_naval_cooperation(german, british):
    card = "franco_british_naval_cooperation"
    assert event(card, navies=(3, german), markers=ALLIED).game.navy[L] == british
    assert why_no_event(card) == ConditionUnmet(card)


def test_mitteleuropa():
    scene = event("mitteleuropa", "2", navies=(2, 2), sp={"kiel": (0, 1)})
    assert scene.refusal(A, "sweden") == OutsideArea("sweden")
    assert scene.play(A, "denmark " * 8).settled == {"kiel": (0, 1), "denmark": (0, 8)}
    assert (scene.game.navy[A], scene.game.high_water) == (0, 2)
    assert event("mitteleuropa", navies=(1, 1)).options(A) == {"0", "1"}
    assert holding(A, "mitteleuropa").play(A, "mitteleuropa event").settled == {}
