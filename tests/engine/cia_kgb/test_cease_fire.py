"""The Cease-fire, and the balance token that follows from it."""

import pytest

from engine.cia_kgb.components import CIA, DEPUTY, KGB
from engine.cia_kgb.reports import AgendaPending, CeaseFire
from tests.engine.cia_kgb.scene import Scene, disorder, won

NOBODY = {CIA: [], KGB: []}


def test_disorder_costs_the_agent_its_life_its_agenda_and_the_objective():
    scene = disorder("analyst", DEPUTY)
    assert scene.reports(CeaseFire) == [CeaseFire((11, 4), (CIA,), KGB)]
    assert (scene.game.terminated[CIA], scene.game.claimed[KGB]) == (["analyst"], ["cuba"])
    assert scene.reports(AgendaPending) == []


def test_double_disorder_terminates_both_agents_and_buries_the_objective():
    game = disorder("director", "master_spy", both=True).game
    assert game.terminated == {CIA: ["director"], KGB: ["master_spy"]}
    assert (game.claimed, game.objective_deck.buried) == (NOBODY, ["cuba"])


def test_the_deputy_director_survives_disorder_but_the_objective_is_lost():
    scene = disorder(DEPUTY, DEPUTY)
    assert (scene.game.terminated, scene.game.claimed[KGB]) == (NOBODY, ["cuba"])
    assert DEPUTY in scene.options(CIA)


@pytest.mark.parametrize(
    ("cia", "kgb", "best"),
    [
        ("generals", "workers radio", "workers"),  # only one side has the first faction
        ("government", "guerilla radio", "guerilla"),  # neither has
        ("food_companies mafia", "industry artists", "industry"),  # cards are not added up
    ],
)
def test_9_a_tie_goes_to_the_highest_group_of_the_first_faction_in_play(cia, kgb, best):
    (result,) = Scene(cia, kgb).end().reports(CeaseFire)
    assert (result.token, result.tie_breaker) == (KGB, best)


def test_10_a_tie_with_no_group_has_no_token_no_agenda_and_no_victim():
    scene = Scene(
        "police", "militia", agents=("analyst", "master_spy"), balance=KGB, groups_left=[],
        held=(["nuclear_escalation"], ()),
    )  # fmt: skip
    game = scene.play(CIA, "nuclear_escalation").game
    assert scene.reports(CeaseFire) == [CeaseFire((0, 0), (), None)]
    assert (game.claimed, game.terminated, game.analyst) == (NOBODY, NOBODY, None)
    assert (game.objective_deck.buried, game.balance) == (["cuba"], KGB)


def test_the_lower_score_takes_the_balance_token_whoever_won():
    assert won(DEPUTY, DEPUTY, held=((), ["egypt"]), balance=KGB).game.balance == CIA


def test_11_on_level_scores_it_goes_to_the_loser_even_if_their_master_spy_took_the_card():
    game = won(DEPUTY, "master_spy", held=(["chile"], ())).game
    assert (game.scores(), game.balance) == ((10, 10), KGB)
    game = disorder(DEPUTY, DEPUTY, held=(["chile"], ()), balance=KGB).game
    assert (game.scores(), game.balance) == ((10, 10), CIA)


@pytest.mark.parametrize("holder", [CIA, KGB])
def test_12_after_double_disorder_it_stays_only_on_level_scores(holder):
    assert disorder(DEPUTY, DEPUTY, both=True, balance=holder).game.balance == holder
    ahead = disorder(DEPUTY, DEPUTY, both=True, balance=holder, held=(["chile"], ()))
    assert ahead.game.balance == KGB
