import os
import pickle
import subprocess
import sys
from itertools import islice
from random import Random

from engine.draft import Draft
from engine.match import Match
from engine.opponents import PLAYERS
from engine.opponents.advice import advise
from engine.record import Choice
from engine.selfplay import selfplay
from engine.twilight.components import USSR
from tests.conformance.playouts import chance, mixed_tables, playout, state, truth
from tests.engine.opponents.rig import every_game, every_level
from tests.engine.twilight.scene import Scene


@every_game
@every_level
def test_what_it_cannot_see_never_changes_its_move_or_its_reason(game, level):
    rng, differed = Random(0), 0
    fresh = (
        match
        for match in playout(game, {}, "fair")
        if match.waiting and not any(isinstance(step, Choice) for step in match.save().steps)
    )
    for match in islice(fresh, 1, 26, 5):
        seat, stored = match.waiting[0], match.save().checkpoint
        real, other = (game.positions.validate_python(stored) for _ in range(2))
        game.redeal(other, seat, rng)
        first, second = (Match(game, each, chance(rng.random())) for each in (real, other))
        if first.view(seat) == second.view(seat):  # unless the round began with a roll
            differed += truth(first) != truth(second)
            assert advise(first, seat, level, 7) == advise(second, seat, level, 7)
    assert differed >= 2, "the matches had the same secrets"


@mixed_tables
def test_advice_is_one_whole_legal_move_and_leaves_the_match_alone(game, options):
    rng = Random(f"whole:{options}")
    for number, match in enumerate(playout(game, options, "whole")):
        if match.waiting and (number < 2 or rng.random() < 0.012):
            seat, before, saved = rng.choice(match.waiting), state(match), match.save()
            advice = advise(match, seat, "strong" if number % 7 == 1 else "easy", number)
            assert Draft(match, seat, advice.choices).decision is None
            assert (state(match), match.save()) == (before, saved)
            assert pickle.loads(pickle.dumps(advice)) == advice


@every_level
def test_it_finishes_a_draft_that_it_would_not_have_begun(level):
    scene = Scene(USSR, hand=["fidel", "comecon"], ussr={"east_germany": 3})
    begun = ("comecon", "influence", "finland")
    choices = advise(scene.match, 0, level, 0, begun).choices
    assert choices[:3] == begun
    assert len(choices) == 5  # a card, its use and its three points


_OPENING = """
from random import Random
from engine.chance import RandomChance
from engine.games import GAMES
from engine.match import Match
from engine.opponents.advice import advise
from engine.opponents.levels import THINKERS, Thinker

THINKERS["strong"] = Thinker(4)
for game in GAMES.values():
    match = Match.start(game, {}, RandomChance(Random(1)))
    for seed in range(7):
        seat = match.waiting[0]
        advice = advise(match, seat, "easy" if seed % 4 else "strong", seed)
        print(advice)
        for option in advice.choices:
            match.choose(seat, option)
"""


def test_a_seed_repeats_in_another_process_whatever_its_hash_seed():
    first, second = (
        subprocess.run(
            [sys.executable, "-c", _OPENING],
            env=os.environ | {"PYTHONHASHSEED": seed},
            capture_output=True,
            check=True,
        ).stdout
        for seed in ("1", "2")
    )
    assert first == second != b""


@every_game
def test_easy_beats_random_play(game):
    tally = selfplay(game, {}, [PLAYERS["easy"], PLAYERS["random"]], games=1, seed=0, check=True)
    assert tally.wins == [1, 0]
