"""Every game ends, keeps its invariants and refuses what it does not offer."""

import re
from random import Random

import pytest
from pydantic import BaseModel

from engine.contract import View
from engine.decisions import Illegal, NotYourMove
from engine.draft import Draft
from engine.facts import Reason, Stored
from engine.match import Match
from engine.options import SIDE
from engine.record import Told
from tests.conformance.playouts import (
    SEATS,
    VIEWERS,
    asked,
    chance,
    choices_of,
    dice_of,
    every_game,
    every_option,
    long_game,
    mixed_tables,
    playout,
    state,
    vocabulary,
)


@every_option
@pytest.mark.parametrize("seed", range(2))
def test_a_game_ends_and_its_invariants_hold_at_every_decision(game, options, seed):
    for match in playout(game, options, seed):
        match.check()
        assert bool(match.waiting) == (match.outcome is None)
        for seat in match.waiting:
            decision = match.decision(seat)
            assert decision.seat == seat
            assert 0 < len(decision.options) == len(set(decision.options))
    assert match.outcome.winner in VIEWERS


@every_game
def test_option_ids_fit_on_a_button(game):
    *offered, _, _, _, _ = vocabulary(game.id)
    assert offered
    assert [word for word in offered if not re.fullmatch("[a-z0-9_]{1,36}", word)] == []


@every_game
def test_a_table_can_seat_either_side_and_every_default_is_valid(game):
    assert all(option.default in option.values for option in game.options)
    for side in game.sides:
        assert Match.start(game, {SIDE: side}, chance(0)).view(None).sides[0] == side


@mixed_tables
def test_an_illegal_option_has_a_reason_and_changes_nothing(game, options):
    rng = Random(0)
    for match in playout(game, options, "refusals"):
        match.take_progress()
        before = state(match)
        for seat in SEATS:
            decision = match.decision(seat)
            for word in rng.sample(vocabulary(game.id), 12 if decision else 1):
                if decision and word in decision.options:
                    assert decision.why_not(word) is None
                    continue
                with pytest.raises(Illegal) as refused:
                    match.choose(seat, word)
                assert isinstance(refused.value.reason, Reason)
                assert (refused.value.reason == NotYourMove()) == (decision is None)
        progress = match.take_progress()
        assert (state(match), progress.steps, progress.told) == (before, [], [])


@mixed_tables
def test_a_draft_offers_what_the_match_then_offers_and_foretells_its_reports(game, options):
    rng, steps = Random(0), long_game(game, options, "drafts")
    match, choices = Match.start(game, options, dice_of(steps)), choices_of(steps)
    while match.outcome is None:
        seat = choices[0].seat
        match.take_progress()
        draft, reports = Draft(match, seat), []
        while draft.decision is not None:
            assert asked(draft.decision) == asked(match.decision(seat))
            if game.lookout is None or rng.random() < 0.02:  # a search each time would be slow
                assert draft.dangers() == match.dangers(seat)
            option = choices.pop(next(n for n, c in enumerate(choices) if c.seat == seat)).option
            draft.choose(option)
            match.choose(seat, option)
            progress = match.take_progress()
            reports += progress.reports(seat)
            assert reports[: len(draft.reports)] == draft.reports
            if draft.decision is not None:
                assert reports == draft.reports
                assert not progress.irreversible
        assert draft.outcome in (None, match.outcome)


class Entry(BaseModel):
    told: list[Told]
    views: list[Stored[View]]


@mixed_tables
def test_reports_and_views_come_back_from_storage_as_they_went_in(game, options):
    for number, match in enumerate(playout(game, options, "storage")):
        views = [match.view(VIEWERS[number // 4 % 3])] if number % 4 == 0 else []
        entry = Entry(told=match.take_progress().told, views=views)
        assert Entry.model_validate_json(entry.model_dump_json()) == entry
