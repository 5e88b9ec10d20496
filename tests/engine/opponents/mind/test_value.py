from math import prod
from random import Random

import pytest

from engine.opponents.learned.weights import forget
from engine.opponents.mind.features import SHAPES
from engine.opponents.mind.parts import unschooled
from engine.opponents.mind.rounds import advance, play_on
from engine.opponents.mind.value import SURE, assess, gain
from engine.opponents.mind.wiring import links_of
from engine.opponents.model.names import ABSENT, NOBODY, SIDE, SPACE, TABLE, TO_COME
from engine.opponents.model.state import recount
from engine.twilight.components import ENEMY, SIDES
from tests.engine.opponents.rig import both_games, modelled, random_position
from training.openings import opening_position
from training.selfplay import deal


@both_games
def test_a_quick_gain_is_the_difference_of_two_whole_values(name):
    rng, compared = Random(name), 0
    for seed in range(8):
        position = random_position(name, seed)
        for _ in range(25):
            side, space = rng.choice(SIDES), rng.choice([*position.board.spaces])
            own, enemy = rng.choice([0, 0, 1, 3, 9]), rng.choice([0, 0, 1, 4])
            mind, state = modelled(position)
            state.planner = planner = rng.choice([NOBODY, 0, 1])
            before = assess(mind, state, SIDE[side])
            quick = gain(mind, state, SIDE[side], SPACE[space], own, enemy)
            changed = position.copy()
            changed.influence[side][space], changed.influence[ENEMY[side]][space] = own, enemy
            mind, state = modelled(changed)
            state.planner = planner
            after = assess(mind, state, SIDE[side])
            if max(abs(before), abs(after)) < SURE / 2:  # beyond that, values are flattened
                assert quick == pytest.approx(after - before, abs=1e-3)
                compared += 1
    assert compared > 50


@both_games
def test_neither_the_value_nor_a_search_sees_the_enemys_hand_or_the_deck(name):
    position = random_position(name, 3)
    position.vp, position.turn, position.round = 0, 1, 2
    other = position.copy()
    other.redeal_cards(position.phasing, Random(0))
    assert other.hands != position.hands
    side = SIDE[position.phasing]
    assert assess(*modelled(position), side) == assess(*modelled(other), side)
    assert play_on(*modelled(position), side, 1, 4) == play_on(*modelled(other), side, 1, 4)


@both_games
def test_whole_games_keep_their_cards_their_counts_and_their_codes_in_range(name):
    mind, _ = modelled(random_position(name, 0))
    sizes = {link.feature: prod(SHAPES[link.family]) for link in links_of(name)}
    features, limits = [*sizes], [*sizes.values()]
    for seed in range(6):
        game = opening_position(name, mind.box, Random(seed), varied=True)
        deal(mind, game, seed)
        absent = game.piles == ABSENT
        while game.winner == NOBODY:
            afresh = game.clone()
            recount(mind.box, afresh)
            assert afresh.tobytes() == game.tobytes()
            assert game.influence.min() >= 0 and (game.piles == TABLE).sum() <= 1
            assert ((game.piles == ABSENT) == absent).all()
            assert (mind.box.first_turn[game.piles == TO_COME] > game.turn).all()
            assess(mind, game, seed % 2)
            assert (mind.eyes[seed % 2].seen.codes[features] <= limits).all()
            advance(mind, game)
        assert game.turn <= game.last_turn


@both_games
def test_what_a_mind_has_seen_before_does_not_change_what_it_sees(name):
    (mind, _), blank = modelled(random_position(name, 0)), unschooled(name)
    for seed in range(4):
        game = opening_position(name, mind.box, Random(seed), varied=True)
        deal(mind, game, seed)
        while game.winner == NOBODY:
            forget(blank)
            for side in range(2):
                assess(mind, game, side), assess(blank, game, side)
                assert mind.eyes[side].seen.codes.tolist() == blank.eyes[side].seen.codes.tolist()
            advance(mind, game)
