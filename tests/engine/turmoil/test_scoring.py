"""Scoring cards, the end of a turn and every way in which the game ends without a war."""

from random import Random

import pytest

from engine.turmoil.components import EUROPE
from engine.turmoil.reasons import StabilityUnavailable
from engine.turmoil.reports import CrisisRolled, StabilityPicked, StabilityPlayed
from tests.engine.turmoil.scene import ALLIED, SEAT, A, L, Scene, event, scoring

GERMANY = ["kiel", "east_prussia", "imperial_army", "wilhelm_ii", "alsace_lorraine"]


def picking(**position):
    return Scene(A, ["russia_scoring", "status_quo"], **position).play(A, "russia_scoring")


def test_a_pick_is_secret_until_both_have_picked():
    scene = picking(spent=["workers_unite"]).play(A, "elitist_art")
    assert scene.refusal(L, "workers_unite") == StabilityUnavailable("workers_unite")
    assert scene.view(A).picked == ("elitist_art",)
    for viewer in (L, None):
        assert scene.reports(StabilityPicked, viewer) == [StabilityPicked(A, ())]
        assert len(scene.view(viewer).stability[A]) == 10
    guesses = [scene.match.imagine(SEAT[L], Random(seed)) for seed in range(5)]
    assert len({guess.view(SEAT[A]).picked for guess in guesses}) > 1


def test_the_non_phasing_card_comes_first_and_can_spoil_the_other():
    picks = {A: "absolutist_rule", L: "anarchist_attack"}
    sp = {"nicolas_ii": (0, 4), "poland": (0, 3), "symbolism": (1, 0)}
    played = scoring("russia", picks=picks, sp=sp).reports(StabilityPlayed)
    assert [(each.side, each.effective) for each in played] == [(L, True), (A, False)]


def test_moltke_allows_a_second_card_and_its_owner_orders_them():
    scene = picking(navies=(7, 8), dice=[1]).play(A, "elitist_art absolutist_rule")
    scene.play(L, "blockade").play(A, "absolutist_rule")
    played = [each.card for each in scene.reports(StabilityPlayed)]
    assert played == ["blockade", "absolutist_rule", "elitist_art"]


@pytest.mark.parametrize(("spent", "left"), [(7, 2), (8, 10)])
def test_all_ten_come_back_when_one_is_left(spent, left):
    others = [card for card in EUROPE.stability_cards(L) if card != "blockade"]
    assert len(scoring("russia", spent=others[:spent]).view().stability[L]) == left


def test_twenty_points_win_before_the_crisis_roll():
    scene = scoring("russia", sp={"crimea": (2, 0)}, vp=17, markers=ALLIED, tension=6)
    assert (scene.result, scene.reports(CrisisRolled)) == ((L, "vp"), [])


def test_twenty_points_count_only_once_the_whole_card_is_in():
    sp = {"symbolism": (0, 1), "poland": (3, 0)}
    scene = scoring("russia", picks={A: "elitist_art"}, sp=sp, vp=-19)
    assert (scene.result, scene.game.vp) == (None, -19)
    scene = event("alsace_lorraine_card", sp={"alsace_lorraine": (0, 3)}, vp=-18, tension=6)
    assert (scene.result, scene.game.vp) == (None, -19)
    assert event("raoul_villain", vp=-19).result == (A, "vp")


def test_twenty_points_stand_against_a_war_that_the_same_card_starts():
    scene = event("agadir_crisis", vp=19, markers=ALLIED, tension=4, dice=[6]).play(L, "escalate")
    assert scene.result == (L, "vp")


def test_control_of_germany_wins_for_the_liberal_alone():
    assert scoring("germany", sp=dict.fromkeys(GERMANY, (5, 0))).result == (L, "germany_control")
    scene = scoring("germany", sp=dict.fromkeys(GERMANY, (0, 5)))
    assert (scene.result, scene.game.vp) == (None, -(9 + 5))


@pytest.mark.parametrize(
    ("hand", "enemy_hand", "winner"),
    [
        (["france_scoring"], [], L),
        ([], ["russia_scoring"], A),
        (["france_scoring"], ["russia_scoring"], None),
    ],
)
def test_a_held_scoring_card_loses(hand, enemy_hand, winner):
    scene = Scene(A, hand, enemy_hand=enemy_hand, stage="turn_end")
    assert scene.result == (winner, "held_scoring_card")


@pytest.mark.parametrize(
    ("vp", "sp", "result"),
    [
        (0, {}, (None, "final_scoring")),
        (
            19,
            {"nice": (2, 0)} | dict.fromkeys([*GERMANY, "poland", "vienna", "serbia"], (0, 5)),
            (A, "final_scoring"),
        ),
        (-19, dict.fromkeys(GERMANY, (5, 0)), (L, "germany_control")),
    ],
)
def test_final_scoring_does_not_stop_at_twenty(vp, sp, result):
    assert Scene(stage="turn_end", turn=10, vp=vp, sp=sp).result == result


@pytest.mark.parametrize(
    ("turn", "era", "size"), [(2, None, 8), (3, "edwardian", 9), (7, "georgian", 9)]
)
def test_a_new_turn_deals_and_a_new_era_leaves_the_discards_out(turn, era, size):
    scene = Scene(stage="turn_end", turn=turn, discards=["stymied"], attempts={A: 1, L: 1})
    view = scene.view()
    assert (view.hand_sizes, view.rounds, scene.to_play) == ({A: size, L: size}, size - 1, A)
    assert (view.navies[A].attempts_left, scene.pile("stymied")) == (1, "discards")
    assert scene.pile("status_quo") == A
    assert view.era == (era or "victorian")
    scene.match.check()
