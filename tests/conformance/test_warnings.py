"""Whenever a choice loses within its round, in a way that its player could know, it is marked."""

from copy import copy
from dataclasses import replace
from itertools import islice
from random import Random

import pytest

from engine.draft import Draft
from engine.match import Match
from tests.conformance.edges import checkpoints, near_the_edge
from tests.conformance.oracle import MAP_GAMES, Findings, audit
from tests.conformance.playouts import SEATS, chance, mixtures
from tests.conformance.test_secrets import step_together

map_games = pytest.mark.parametrize("game", MAP_GAMES, ids=lambda game: game.id)


def findings_of(game, rounds, **settings):
    findings = Findings()
    for options in mixtures(game)[:3]:
        audit(game, options, rounds, "quick", findings, **settings)
    return findings


@map_games
def test_no_loss_goes_unmarked_and_the_odds_are_the_true_ones(game):
    findings = findings_of(game, 40, tries=3, skip=2)
    assert (findings.misses, findings.wrong_odds) == ([], [])
    assert findings.counts["rounds lost"] >= 10


def altered(game, **methods):
    lookout = copy(game.lookout)
    vars(lookout).update(methods)
    return replace(game, lookout=lookout)


@map_games
def test_a_search_that_overlooks_points_is_caught(game):
    def ending(*round_):
        found = game.lookout.ending(*round_)
        return None if found and found.name == "vp" else found

    assert findings_of(altered(game, ending=ending), 20, tries=3, skip=2, alarms=False).misses


def warnings(match, viewer, seed):
    """All that a viewer is warned of: by its hand, its options and one whole draft."""
    rng, seen = Random(seed), [match.view(viewer, flagged=True)]
    if viewer in match.waiting:
        draft = Draft(match, viewer)
        while draft.decision is not None:
            option = rng.choice(draft.decision.options)
            seen.append(draft.dangers().get(option))
            draft.choose(option)
        seen.append(draft.risk)
    return seen


def compare_twins(game, rounds):
    """Returns how many warnings two matches that differ only in secrets have agreed on."""
    rng, agreed = Random(game.id), 0
    for checkpoint in islice(checkpoints(game, {}, rng), 0, rounds * 3, 3):
        first = near_the_edge(game, checkpoint, rng)
        second, viewer = first.copy(), first.seats[first.phasing]
        viewer = rng.choice(SEATS) if first.stage == "headline" else viewer
        game.redeal(second, viewer, rng)
        one, other = Match(game, first, chance(1)), Match(game, second, chance(2))
        for _ in range(3):
            if one.outcome or one.take_progress().irreversible:
                break
            seen = warnings(one, viewer, seed := rng.random())
            assert seen == warnings(other, viewer, seed), "a leak"
            agreed += any(seen[1:])
            if not step_together(one, other, viewer, rng):
                break
    return agreed


@map_games
def test_warnings_near_the_edge_tell_nothing_of_the_secrets(game):
    assert compare_twins(game, 25) >= 3
