from engine.cia_kgb.components import CIA
from engine.opponents.advice import advise, hint
from engine.opponents.cia_kgb import suspicions
from engine.opponents.motives import Aim
from tests.engine.cia_kgb.scene import Scene


def test_an_early_pass_points_to_the_master_spy_and_a_high_total_away_from_it():
    def odds(kgb, **more):
        return suspicions(Scene("workers", kgb, **more).game, CIA)["master_spy"]

    assert odds("mafia", passes=1) > odds("mafia") > odds("mafia bankers", passes=1)


def test_strong_does_not_end_a_struggle_that_the_enemy_seems_glad_to_lose():
    # The CIA leads and could pass to take the token, which a Master Spy would turn against it.
    scene = Scene("militia", "workers*", passes=1)
    assert {advise(scene.match, 0, "easy", seed).choices for seed in range(3)} == {("pass",)}
    assert ("pass",) not in {advise(scene.match, 0, "strong", seed).choices for seed in range(3)}


def hinted(*groups, **position):
    given = hint(Scene(*groups, **position).match, 0, 0)
    return given.moves[0].choices, given.reason.aim


def test_a_pass_that_takes_the_token_is_not_said_to_gain_nothing():
    no_bluff = {"passes": 1, "on_leave": ((), ["master_spy"])}
    assert hinted("mafia*", "guerilla*", **no_bluff) == (("pass",), Aim.STRUGGLE)


def test_a_pass_at_the_limit_of_stability_keeps_down_the_risk_of_disorder():
    assert hinted("mafia* bankers*", "workers*") == (("pass",), Aim.CALM)


def test_a_pass_into_certain_disorder_is_not_said_to_keep_it_down():
    assert hinted("infantry* bankers*", "generals* radio*", passes=1) == (("pass",), Aim.STRUGGLE)
