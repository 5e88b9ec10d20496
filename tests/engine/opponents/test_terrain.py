from random import Random

import pytest

from engine.opponents.style import USUAL
from engine.opponents.twilight.regions import Forecast
from engine.twilight.components import US, USSR
from tests.engine.twilight.scene import Scene


def test_a_gain_is_the_difference_of_two_surveys_made_from_nothing():
    rng, game = Random(0), Scene(turn=5).game
    running = Forecast(game, USUAL)
    for _ in range(120):
        space = rng.choice(game.board.countries_in("middle_east", "southeast_asia", "africa")[:20])
        own, enemy = rng.randrange(5), rng.randrange(4)
        before = running.survey(game, US)
        game.put(US, space, own)
        game.put(USSR, space, enemy)
        afresh = Forecast(game, USUAL).survey(game, US)
        assert before.gain(space, own, enemy) == pytest.approx(afresh.total() - before.total())
        assert sum(worth for _, _, worth in afresh.terms()) == pytest.approx(afresh.total())


def test_two_maps_with_the_same_context_for_a_space_have_the_same_gains_there():
    rng, game = Random(0), Scene(turn=5).game
    forecast, known, repeats = Forecast(game, USUAL), {}, 0
    spaces = game.board.countries_in("central_america", "south_america")
    for _ in range(300):
        game.put(rng.choice((US, USSR)), rng.choice(spaces), rng.randrange(4))
        survey = forecast.survey(game, US)
        for space in spaces:
            gains = [survey.gain(space, *counts) for counts in ((0, 0), (0, 3), (1, 1), (4, 0))]
            repeats += survey.context(space) in known
            assert known.setdefault(survey.context(space), gains) == pytest.approx(gains)
    assert repeats > 1000
