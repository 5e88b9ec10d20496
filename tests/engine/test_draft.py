import pytest

from engine.decisions import Illegal, NotYourMove
from engine.draft import Draft
from engine.facts import Loss
from engine.influence.reports import CardsShown, InfluenceChanged, TurnBegan
from engine.record import Outcome
from engine.twilight.components import US, USSR
from engine.twilight.odds import CoupOdds
from engine.twilight.questions import CoupTarget
from engine.twilight.reports import CoupRolled, HeadlineChosen, Headlined
from tests.engine.twilight.scene import SEAT, Scene


def draft(scene, side, *choices):
    return Draft(scene.match, SEAT[side], choices)


def kinds(drafted):
    return {type(report) for report in drafted.reports}


def test_a_draft_stops_before_a_die_and_gives_its_odds():
    drafted = draft(Scene(us={"iran": 1, "iraq": 1}), USSR, "comecon", "coup", "iran")
    assert drafted.decision is None
    assert CoupRolled not in kinds(drafted)
    assert drafted.prospects == [CoupOdds(5, 6, USSR, "iran", 3, 3, True)]


@pytest.mark.parametrize("shown", [["fidel"], []])
def test_a_draft_stops_before_a_reveal_even_of_nothing(shown):
    drafted = draft(Scene(US, hand=["cia_created"], enemy_hand=shown), US, "cia_created", "event")
    assert drafted.decision is None
    assert CardsShown not in kinds(drafted)


def test_a_draft_stops_when_the_opponent_must_choose():
    drafted = draft(Scene(hand=["blockade"], us={"west_germany": 4}), USSR, "blockade", "event")
    assert drafted.decision is None
    assert drafted.view().influence[US] == {"west_germany": 4}


def test_a_draft_stops_at_a_checkpoint_though_the_same_seat_moves_next():
    scene = Scene(enemy_hand=[])
    assert draft(scene, USSR, "fidel", "event").decision is None
    assert "comecon" in scene.play(USSR, "fidel", "event").options(USSR)


def test_the_last_move_of_a_turn_does_not_run_on_into_the_held_cards():
    scene = Scene(US, round=7, enemy_hand=["asia_scoring"])
    drafted = draft(scene, US, "containment", "event")
    assert (drafted.outcome, TurnBegan in kinds(drafted)) == (None, False)


def test_the_second_headline_stops_before_both_are_shown():
    scene = Scene(stage="headline").play(US, "containment")
    drafted = draft(scene, USSR, "fidel")
    assert HeadlineChosen(USSR, "fidel") in drafted.reports
    assert Headlined not in kinds(drafted)


def test_a_draft_that_ends_the_game_says_whether_it_loses():
    lost = draft(Scene(US, hand=["duck_and_cover"], defcon=2), US, "duck_and_cover", "event")
    assert (lost.outcome, lost.may_lose) == (Outcome(SEAT[USSR], "defcon"), True)
    won = draft(Scene(US, hand=["duck_and_cover"], vp=19), US, "duck_and_cover", "event")
    assert (won.outcome, won.may_lose) == (Outcome(SEAT[US], "vp"), False)


def test_a_danger_beyond_the_stop_is_told():
    scene = Scene(us={"angola": 1}, defcon=2)
    drafted = draft(scene, USSR, "comecon", "coup")
    assert (drafted.outcome, drafted.risk) == (None, Loss(True, "defcon"))
    assert drafted.may_lose


def test_a_draft_names_the_choices_taken_for_it():
    drafted = draft(Scene(us={"angola": 1}), USSR, "comecon", "coup")
    [target] = drafted.automatic
    assert (type(target.question), target.options) == (CoupTarget, ["angola"])


def test_nothing_can_be_drafted_past_the_stop_or_out_of_turn():
    for drafted in (draft(Scene(), USSR, "fidel", "event"), draft(Scene(), US)):
        with pytest.raises(Illegal) as refused:
            drafted.choose("containment")
        assert refused.value.reason == NotYourMove()


def test_a_branch_leaves_its_draft_alone_and_a_refusal_changes_nothing():
    drafted = draft(Scene(), USSR, "comecon", "influence", "poland")
    branch = drafted.branch()
    branch.choose("finland")
    with pytest.raises(Illegal):
        drafted.choose("chile")
    assert drafted.choices == ["comecon", "influence", "poland"]
    assert drafted.view().influence[USSR] == {"poland": 1}
    assert branch.reports[-1] == InfluenceChanged(USSR, "finland", 1, 1)


def test_placing_and_going_back_ten_times_gains_nothing():
    scene = Scene(us={"iran": 1, "iraq": 1})
    before = scene.match.view(SEAT[USSR])
    for _ in range(10):
        placed = draft(scene, USSR, "comecon", "influence", "poland", "poland")
        assert placed.decision.question.left == 1
        assert draft(scene, USSR, *placed.choices[:1]).view() == before
        assert draft(scene, USSR, *placed.choices[:1], "coup").view().influence[USSR] == {}
    assert scene.match.view(SEAT[USSR]) == before
    scene.play(USSR, "comecon", "influence", "poland", "poland", "poland")
    assert (scene.at("poland"), scene.options(USSR)) == ((0, 3), set())
