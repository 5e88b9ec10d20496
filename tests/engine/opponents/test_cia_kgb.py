from engine.cia_kgb.components import CIA
from engine.opponents.advice import advise
from engine.opponents.cia_kgb import suspicions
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
