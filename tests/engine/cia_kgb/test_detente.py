"""The end of the game, and a moderator's correction."""

from engine.cia_kgb.components import CIA, DEPUTY, KGB
from engine.record import Correction
from tests.engine.cia_kgb.scene import NINETY_FIVE, THE_REST, Scene, disorder, won

NINETY, HUNDRED = THE_REST[:7], THE_REST[:8]


def test_exactly_100_wins_before_any_event_is_offered():
    scene = won(DEPUTY, DEPUTY, objective="space_race", held=(NINETY_FIVE, ()))
    assert (scene.game.score(CIA), scene.result) == (100, (CIA, "victory_points"))


def test_95_does_not_win():
    assert won("assassin", DEPUTY, held=(NINETY_FIVE, ())).result is None


def test_if_both_reach_100_the_higher_score_wins():
    scene = won("director", "master_spy", held=(NINETY, NINETY_FIVE), buried=["korea"])
    assert (scene.game.scores(), scene.result) == ((100, 105), (KGB, "victory_points"))


def test_27_level_at_100_plays_on_and_victory_waits_for_detente():
    level = ([*NINETY_FIVE, "summit_meeting"], HUNDRED)
    assert won("assassin", DEPUTY, held=level).game.turn == 3
    scene = Scene("radio*", "police*", agents=("assassin", DEPUTY), held=level)
    assert scene.play(CIA, "summit_meeting").result is None
    assert scene.end().result == (KGB, "victory_points")


def test_28_level_scores_with_no_objective_left_are_a_draw():
    scene = won(DEPUTY, DEPUTY, held=(NINETY_FIVE, [*HUNDRED, "space_race"]), objectives_left=[])
    assert (scene.game.scores(), scene.result) == ((105, 105), (None, "no_objectives"))


def test_29_a_buried_objective_comes_round_again_however_late_it_is():
    scene = disorder(DEPUTY, DEPUTY, both=True, objectives_left=[], turn=500)
    assert (scene.result, scene.game.turn, scene.game.objective) == (None, 501, "cuba")


def test_a_moderator_sets_a_score_and_later_objectives_add_to_it():
    scene = Scene("radio*", "police*", held=(["iran"], ()))
    scene.match.correct(Correction("vp", (CIA,), 40))
    assert scene.game.scores() == (40, 0)
    assert scene.end().game.scores() == (50, 0)
