import pytest

from engine.influence.reasons import NoInfluence, OutOfReach, TooCostly
from engine.turmoil.reasons import AlreadyChecked, NothingToCheck
from engine.turmoil.reports import CheckRolled
from tests.engine.turmoil.scene import A, L, holding


def using(use, side=L, **position):
    card = {L: "kulturkampf", A: "prussian_spirit"}[side]  # 3 ops
    return holding(side, card, **position).play(side, f"{card} {use}")


def test_reach_is_fixed_before_the_first_point_and_a_box_gives_none():
    scene = using("place", sp={"nice": (1, 0)})
    assert scene.options(L) == {"nice", "paris", "italy"}
    assert scene.play(L, "italy").refusal(L, "libya") == OutOfReach("libya")


def test_support_from_an_event_that_came_first_gives_reach():
    scene = holding(L, "indecisiveness", navies=(5, 4))
    assert "tunisia" in scene.play(L, "indecisiveness both event libya").options(L)


def test_a_point_costs_two_only_while_the_enemy_controls_the_space():
    sp = {"nice": (1, 0), "paris": (0, 2), "italy": (0, 9)}
    scene = using("place paris", sp=sp)
    assert scene.refusal(L, "italy") == TooCostly("italy", 2, 1)
    assert scene.play(L, "paris").settled == sp | {"paris": (2, 2)}


def test_a_card_gives_two_checks_in_different_spaces_that_hold_enemy_support():
    scene = using("check paris", sp=dict.fromkeys(["paris", "kiel", "moscow"], (0, 1)), dice=[1, 1])
    assert scene.refusal(L, "paris") == AlreadyChecked("paris")
    assert scene.refusal(L, "nice") == NoInfluence("nice", A)
    assert scene.play(L, "kiel").to_play == A
    assert using("").refusal(L, "check") == NothingToCheck()


@pytest.mark.parametrize(
    ("before", "die", "after"),
    [
        ((0, 2), 1, (0, 2)),
        ((0, 2), 2, (0, 1)),
        ((0, 2), 4, (1, 0)),
        ((0, 2), 6, (2, 0)),
        ((3, 1), 6, (3, 0)),
    ],
)
def test_a_check_removes_its_margin_and_adds_no_more_than_control_needs(before, die, after):
    assert using("check", sp={"nice": before}, dice=[die]).settled == {"nice": after}


@pytest.mark.parametrize(("side", "total"), [(L, 4 + 1 + 1 - 1), (A, 4 - 1 - 1 + 1)])
def test_controlled_neighbours_and_boxes_modify_a_check(side, total):
    sp = {"belgium": (1, 1), "picardy": (2, 0), "imperial_army": (0, 4), "netherlands": (2, 0)}
    scene = using("check belgium", side, sp=sp, dice=[1])
    assert scene.reports(CheckRolled)[0].throw.total == total
