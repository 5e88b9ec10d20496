import pytest

from engine.turmoil.reasons import AlreadyChecked, NotStabilityOf, StabilityUnavailable
from tests.engine.turmoil.scene import A, L, event


def values(scene, side):
    return {held.card: held.ops for held in scene.view(side).hand}


def test_stymied_lowers_the_opponents_cards_to_no_less_than_one():
    scene = event("stymied", by=L, enemy_hand=["prussian_spirit", "raoul_villain"])
    assert values(scene, A) == {"prussian_spirit": 2, "raoul_villain": 1}
    assert set(values(scene, L).values()) == {2}


@pytest.mark.parametrize(
    ("card", "side", "other"), [("absolutism", A, L), ("march_of_history", L, A)]
)
def test_absolutism_and_march_of_history_add_an_op_with_no_upper_limit(card, side, other):
    scene = event(card, also=["splendid_isolation"])
    assert values(scene, side) == {"splendid_isolation": 6}
    assert set(values(scene, other).values()) == {2}


def test_a_modifier_ends_with_the_turn():
    scene = event("march_of_history", round=8)
    assert (scene.game.turn, scene.view().effects) == (9, ())


@pytest.mark.parametrize(("turn", "points"), [(7, 3), (8, 4)])
def test_viscount_grey_places_at_no_extra_cost(turn, points):
    scene = event("viscount_grey", "place" + " kiel" * points, sp={"kiel": (1, 9)}, turn=turn)
    assert scene.settled == {"kiel": (1 + points, 9)}


def test_viscount_grey_checks_two_spaces_and_ignores_enemy_neighbours():
    sp = {"kiel": (0, 3), "denmark": (0, 2), "sweden": (0, 3)}
    scene = event("viscount_grey", "check kiel", sp=sp, dice=[3, 1])
    assert scene.refusal(L, "kiel") == AlreadyChecked("kiel")
    assert scene.play(L, "denmark").settled == sp | {"kiel": (0, 2), "denmark": (0, 1)}


def test_third_department_okhrana():
    scene = event("third_department_okhrana", spent=["blockade"])
    assert scene.refusal(A, "blockade") == StabilityUnavailable("blockade")
    assert scene.refusal(A, "elitist_art") == NotStabilityOf("elitist_art", L)
    assert scene.play(A, "workers_unite").game.spent == ["blockade", "workers_unite"]
