import pytest

from engine.influence.reasons import Controlled, ScoringCardOnly
from engine.influence.reports import CardsShown
from engine.turmoil.reasons import NavalRaceOver, NoAttemptLeft, NoDoubleUse
from engine.turmoil.reports import CrisisRolled, NavalRolled
from tests.engine.turmoil.scene import ALLIED, A, L, Scene, event, holding


def attempt(side=L, card="stymied", die=6, **position):
    return holding(side, card, dice=[die], **position).play(side, f"{card} naval")


@pytest.mark.parametrize(
    ("card", "total"), [("modernism", 4), ("indecisiveness", 3), ("status_quo", 3)]
)
def test_only_the_players_own_event_adds_one(card, total):
    scene = attempt(card=card, die=1, navies=(0, 1), enemy_hand=["stymied"])
    assert scene.reports(NavalRolled)[0].throw.total == total
    assert (scene.game.navy[L], scene.game.plus_one[L]) == (total >= 4, total < 4)


def test_the_german_navy_cannot_leave_first_by_an_attempt():
    scene = attempt(A)
    assert (scene.game.navy[A], scene.game.plus_one[A]) == (0, True)
    assert attempt(A, navies=(1, 0)).game.navy[A] == 1


def test_one_attempt_a_turn_and_none_from_the_last_box():
    scene = attempt(navies=(1, 1), enemy_hand=[])
    assert scene.play(L, "modernism").refusal(L, "naval") == NoAttemptLeft()
    assert Scene(L, navies=(13, 13)).play(L, "modernism").refusal(L, "naval") == NavalRaceOver()


@pytest.mark.parametrize(
    ("box", "first", "second"), [(3, 2, 1), (6, 2, 1), (9, 2, 1), (11, 2, 1), (13, 4, 0)]
)
def test_a_box_pays_the_first_and_the_second_to_arrive(box, first, second):
    assert attempt(navies=(box - 1, box - 1)).game.vp == first
    assert attempt(navies=(box - 1, box)).game.vp == second


def test_the_high_water_mark_stands_for_the_german_navy_until_it_is_passed():
    scene = attempt(A, navies=(0, 2), high_water=3)
    assert (scene.game.navy[A], scene.game.vp, scene.game.high_water) == (3, 0, 3)
    assert attempt(A, navies=(0, 3), high_water=3).game.high_water is None
    assert attempt(navies=(2, 1), high_water=3).game.vp == 1
    navies = Scene(navies=(2, 0), high_water=4).view().navies
    assert (navies[L].abilities, navies[A].abilities) == ((), ("extra_attempt",))


def test_dreadnought_rewards_the_first_navy_alone():
    scene = attempt(sp={"italy": (3, 0)})
    assert scene.refusal(L, "italy") == Controlled("italy", L)
    assert scene.play(L, "libya done").settled == {"italy": (3, 0), "libya": (1, 0)}
    assert attempt(navies=(0, 1)).to_play == A


def test_nassau_lowers_the_opponents_cards_of_three_ops_after_other_modifiers():
    def values(**position):
        scene = Scene(A, ["stymied", "prussian_spirit", "status_quo"], navies=(2, 1), **position)
        return [held.ops for held in scene.view(A).hand]

    assert values() == [3, 2, 2]
    assert values(effects=["absolutism"]) == [4, 3, 2]
    assert values(effects=[("stymied", L)]) == [2, 2, 1]


def test_nassau_spares_the_ops_of_an_event_on_a_card_that_the_leader_plays():
    scene = event("magyarization", by=A, navies=(1, 2), sp={"croatia": (0, 3)}, dice=[4])
    assert scene.at("croatia") == (0, 2)


def test_helgoland_adds_a_last_round_for_an_attempt_at_minus_one():
    hand = ["stymied", "france_scoring"]
    scene = Scene(L, enemy_hand=hand, navies=(3, 4), round=8, attempts={A: 1, L: 0}, dice=[2])
    scene.play(L, "modernism place")
    assert scene.refusal(A, "france_scoring") == ScoringCardOnly("france_scoring")
    assert scene.options(A) == {"stymied", "pass"}
    assert scene.play(A, "stymied").reports(NavalRolled)[0].throw.total == 2 + 4 - 1


def test_colossus_gives_event_and_ops_once_a_turn():
    scene = holding(A, "absolutism", navies=(4, 5), sp={"kiel": (0, 1)}, enemy_hand=[])
    scene.play(A, "absolutism both event kiel kiel kiel")  # it does not raise itself
    assert (scene.settled, scene.pile("absolutism")) == ({"kiel": (0, 4)}, "removed")
    assert scene.play(A, "status_quo").refusal(A, "both") == NoDoubleUse()
    assert Scene(navies=(5, 5)).play(A, "status_quo").refusal(A, "both") == NoDoubleUse()


def test_colossus_lets_the_ops_meet_the_events_condition():
    card, sp = "bernhard_von_bulow", {"italy": (0, 3), "sweden": (0, 3), "nicolas_ii": (0, 1)}
    scene = holding(A, card, navies=(4, 5), sp=sp)
    assert scene.play(A, f"{card} both" + " nicolas_ii" * 3).pile(card) == "removed"


@pytest.mark.parametrize(("number", "seen"), [(1, 0), (2, 1), (3, 0)])
def test_orion_shows_the_opponents_hand_after_the_second_round(number, seen):
    scene = Scene(navies=(6, 7), round=number).play(A, "status_quo place")
    assert scene.reports(CardsShown, A) == [CardsShown(L, tuple(scene.game.hands[L]))] * seen


def test_konig_rerolls_one_die_a_turn():
    card, position = "austria_annexes_bosnia", {"markers": ALLIED, "tension": 2, "enemy_hand": []}
    scene = event(card, "reroll", navies=(9, 10), dice=[6, 1], **position)
    assert [each.throw.roll for each in scene.reports(CrisisRolled)] == [1]
    assert scene.dice(1).play(A, "status_quo naval").to_play == A
    assert event(card, "keep", navies=(9, 10), dice=[5], **position).game.used == []


def test_konig_is_for_its_holders_own_rounds():
    assert attempt(navies=(9, 10), die=1).to_play == A


def test_bayern_exchanges_two_cards_for_three():
    drawn = ["black_hand", "kulturkampf", "yugoslavia"]
    scene = attempt(navies=(11, 11)).play(L, "modernism")
    assert scene.options(L) == {"socialist_movements"}
    assert scene.dice(*drawn).play(L, "socialist_movements").game.hands[L] == drawn
    assert attempt(navies=(11, 12)).to_play == A
