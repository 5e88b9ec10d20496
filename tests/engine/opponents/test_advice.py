import os
import pickle
import subprocess
import sys
from itertools import islice
from random import Random

import pytest

from engine.draft import Draft
from engine.games import GAMES
from engine.match import Match
from engine.opponents import PLAYERS, levels_of
from engine.opponents.advice import advise, best_moves, chances, hint
from engine.record import Choice
from engine.selfplay import selfplay
from engine.twilight.components import US, USSR
from tests.conformance.playouts import chance, mixed_tables, playout, state, truth
from tests.engine.opponents.rig import every_game, every_game_and_level, every_level
from tests.engine.twilight.scene import Scene


def _twins(game):
    """Pairs of matches that differ only in their seeds and in what the seat to move cannot see."""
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
            yield first, second, seat
    assert differed >= 2, "the matches had the same secrets"


@every_game_and_level
def test_what_it_cannot_see_never_changes_its_move(game, level):
    for first, second, seat in _twins(game):
        assert advise(first, seat, level, 7) == advise(second, seat, level, 7)


@every_game
def test_what_it_cannot_see_never_changes_a_hint_or_a_chance(game):
    for first, second, seat in _twins(game):
        assert hint(first, seat, 7) == hint(second, seat, 7)
        assert chances(first, seat) == chances(second, seat)


@mixed_tables
def test_advice_is_one_whole_legal_move_and_leaves_the_match_alone(game, options):
    rng = Random(f"whole:{options}")
    for number, match in enumerate(playout(game, options, "whole")):
        if match.waiting and (number < 2 or rng.random() < 0.012):
            seat, before, saved = rng.choice(match.waiting), state(match), match.save()
            if number % 7 == 1:
                advice = hint(match, seat, number)
                moves = advice.moves
            else:
                moves = [advice := advise(match, seat, rng.choice(levels_of(game)[:-1]), number)]
            assert all(Draft(match, seat, move.choices).decision is None for move in moves)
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
from dataclasses import replace
from random import Random
from engine.chance import RandomChance
from engine.games import GAMES
from engine.match import Match
from engine.opponents.advice import advise
from engine.opponents.levels import THINKERS

THINKERS["strong"] = replace(THINKERS["strong"], effort=4)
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


def test_the_bot_loads_neither_numba_nor_numpy_and_nor_does_easy():
    script = (
        "import sys, adapters.cli, bot.core; adapters.cli.app(standalone_mode=False);"
        "sys.exit('numpy' in sys.modules or 'numba' in sys.modules)"
    )
    play = ["selfplay", "redsea", "--games", "1", "--players", "easy,random"]
    subprocess.run([sys.executable, "-c", script, *play], check=True, capture_output=True)


def test_without_numba_it_still_plays_and_hints_but_has_no_medium_and_no_chances(monkeypatch):
    monkeypatch.setattr("engine.opponents.judges.CAN_COMPILE", False)
    match = Scene(US, hand=["nuclear_subs"], us={"colombia": 1}, round=7, defcon=2).match
    given = hint(match, 1, 0)
    assert given.moves[0].choices == advise(match, 1, "strong", 0).choices
    assert given.reason.subject == given.moves[0].choices[-1] == "venezuela"
    assert given.moves[0].chance is chances(match, 1) is None
    assert levels_of(match.game) == ("easy", "strong")


# For reviews


@pytest.mark.parametrize("name", ["ciakgb", "turmoil"])
def test_a_game_with_no_learned_value_has_moves_but_no_chances_and_no_medium(name):
    match = Match.start(GAMES[name], {}, chance(0))
    seat = match.waiting[0]
    assert chances(match, seat) is None
    assert {move.chance for move in best_moves(match, seat, effort=0)} == {None}
    assert levels_of(match.game) == ("easy", "strong")


def _first_headlines(vp):
    """A real opening, since the value has never seen a map as empty as a scene's."""
    game = GAMES["twilight"]
    match = Match.start(game, {"side": USSR}, chance(0))
    while len(match.waiting) < 2:
        seat = match.waiting[0]
        for option in advise(match, seat, "easy", 0).choices:
            match.choose(seat, option)
    position = game.positions.validate_python(match.save().checkpoint)
    position.vp = vp
    return Match(game, position, chance(0))


def test_the_chances_follow_the_lead_whichever_seat_looks_and_end_as_the_result():
    for seat in (0, 1):
        behind, ahead = (chances(_first_headlines(vp), seat) for vp in (15, -15))
        assert behind[0] < 0.2 and ahead[0] > 0.8  # seat 0 is the USSR
        assert sum(ahead) == pytest.approx(1)
    over = Scene(US, hand=["duck_and_cover"], defcon=2).play(US, "duck_and_cover", "event")
    assert chances(over.match, 0) == chances(over.match, 1) == (1, 0)


def test_a_round_that_is_under_way_counts_as_it_is_likely_to_end():
    position = {"us": {"panama": 2, "colombia": 1}, "defcon": 2, "vp": 15}
    scene = Scene(US, hand=["lone_gunman"], **position).play(US, "lone_gunman", "event")
    assert chances(scene.match, 1) == (1, 0)  # the USSR is about to coup Panama


def test_the_move_that_was_played_is_weighed_beside_the_best():
    scene = Scene(US, hand=["wargames", "duck_and_cover", "nato"], turn=9, vp=7, defcon=2)
    blunder = "duck_and_cover", "event"
    best, second, played = best_moves(scene.match, 1, 2, played=blunder)
    assert (best.choices, best.chance) == (("wargames", "event", "end_game"), 1)
    assert 0 < second.chance < 1
    assert (played.choices, played.chance) == (blunder, 0)


def test_a_played_move_that_is_the_best_in_another_order_is_listed_once():
    scene = Scene(US, hand=["nato"], us={"colombia": 1, "saharan_states": 1}, round=7, defcon=2)
    card, use, *spaces = best_moves(scene.match, 1)[0].choices
    played = card, use, *spaces[::-1]
    assert len(set(spaces)) > 1
    moves = best_moves(scene.match, 1, played=played)
    assert len(moves) == 3 and moves[0].choices == played
