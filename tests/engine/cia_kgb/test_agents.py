"""Planning, and the six agendas."""

from itertools import product
from random import Random

import pytest

from engine.cia_kgb import reasons as why
from engine.cia_kgb.components import AGENTS, CIA, DEPUTY, KGB
from engine.cia_kgb.questions import Arrange, ChooseAgent, UseDoubleAgent
from engine.cia_kgb.reports import AgentNamed, AgentSeen, Arranged, Claimed, Saw
from tests.engine.cia_kgb.scene import SEAT, Scene, disorder, planning, won

MORTALS = [agent for agent in AGENTS if agent != DEPUTY]


def test_agents_are_chosen_side_by_side_and_stay_secret_with_the_order_of_play():
    scene = planning().play(CIA, "assassin", "second")
    assert scene.reports(AgentNamed, KGB) == scene.reports(AgentNamed) == []
    seen = [scene.view(who).camps[CIA].agent_x for who in (CIA, KGB, None)]
    assert seen == ["assassin", None, None]
    imagined = [scene.match.imagine(SEAT[KGB], Random(n))._position for n in range(60)]
    assert {game.agent_x[CIA] for game in imagined} == set(AGENTS)
    assert {game.to_act for game in imagined} == {CIA, KGB}
    assert scene.play(KGB, "analyst").game.to_act == KGB


def test_an_agent_on_leave_misses_one_selection_and_is_never_suspected_of_it():
    scene = planning(on_leave=(["assassin"], ()), terminated=(["director"], ()))
    assert scene.refusal(CIA, "assassin") == why.AgentOnLeave("assassin")
    assert scene.refusal(CIA, "director") == why.AgentGone("director")
    scene.play(CIA, "master_spy", "first").play(KGB, DEPUTY)
    imagined = {scene.match.imagine(1, Random(n))._position.agent_x[CIA] for n in range(40)}
    assert imagined == {"master_spy", DEPUTY, "double_agent", "analyst"}
    assert scene.end().options(CIA) >= {"assassin"}
    assert "master_spy" not in scene.options(CIA)


@pytest.mark.parametrize(("winner", "loser"), list(product(AGENTS, AGENTS)))
def test_every_meeting_of_two_agents(winner, loser):
    game = won(winner, loser, buried=["egypt"]).game
    spied = "master_spy" in (winner, loser)
    extra = ["egypt"] * (winner == "director")
    kept = ["cuba"] * (not spied and winner != "assassin")
    assert game.claimed == {CIA: extra + kept, KGB: ["cuba"] * spied}
    assert ("cuba" in game.objective_deck.buried) == (winner == "assassin" and not spied)
    assert game.terminated == {CIA: [], KGB: [loser] * (winner == "assassin" and loser != DEPUTY)}


def test_the_deputy_director_never_goes_on_leave():
    assert won(DEPUTY, "director").game.on_leave == {CIA: [], KGB: ["director"]}


@pytest.mark.parametrize(
    ("winner", "loser", "side", "question"),
    [
        ("double_agent", DEPUTY, CIA, UseDoubleAgent()),
        (DEPUTY, "double_agent", KGB, UseDoubleAgent()),
        ("double_agent", "double_agent", CIA, UseDoubleAgent()),
        ("analyst", DEPUTY, CIA, Arrange("groups", 0)),
        (DEPUTY, "analyst", KGB, Arrange("groups", 0)),
        ("analyst", "analyst", KGB, Arrange("groups", 0)),
    ],
)
def test_the_double_agent_and_the_analyst_act_next_turn_win_or_lose(winner, loser, side, question):
    scene = won(winner, loser)
    assert (scene.game.turn, scene.match.waiting) == (3, [SEAT[side]])
    assert scene.question(side) == question


def test_the_double_agent_sees_the_enemy_choice_first_and_nobody_else_does():
    scene = planning(double_agent=CIA).play(CIA, "look")
    assert (scene.question(KGB), scene.question(CIA)) == (ChooseAgent(watched=True), None)
    scene.play(KGB, "assassin")
    assert scene.reports(AgentSeen, CIA) == [AgentSeen(KGB, "assassin")]
    assert scene.view(CIA).camps[KGB].agent_x == "assassin"
    assert (scene.reports(AgentSeen), scene.view(None).camps[KGB].agent_x) == ([], None)
    assert scene.play(CIA, "director", "first").view(KGB).camps[CIA].agent_x is None


def test_the_double_agent_keeps_an_enemy_agent_out_for_one_turn():
    scene = planning(double_agent=CIA).play(CIA, "director")
    assert scene.refusal(KGB, "director") == why.AgentOnLeave("director")
    assert "director" in scene.play(CIA, DEPUTY, "first").play(KGB, DEPUTY).end().options(KGB)


def test_the_analyst_orders_three_groups_in_secret():
    scene = won("analyst", DEPUTY, draws=["iran", "radio", "mafia", "police"])
    assert scene.options(CIA) == {"radio", "mafia", "police"}
    scene.play(CIA, "police", "radio")
    assert scene.view(CIA).top_groups == ("police", "radio", "mafia")
    assert scene.view(KGB).top_groups == (None, None, None)
    assert scene.reports(Saw | Arranged, KGB) == scene.reports(Saw | Arranged) == []
    scene.play(CIA, DEPUTY).play(KGB, DEPUTY, "first").play(KGB, "recruit")
    assert (scene.groups(KGB), scene.groups(CIA)) == ("police mafia", "radio")


def test_13_the_deputy_director_is_always_there_and_is_sent_unasked_if_alone():
    scene = planning(terminated=((), MORTALS))
    assert (scene.match.waiting, scene.game.agent_x) == ([SEAT[CIA]], {KGB: DEPUTY})


def test_14_the_double_agent_picks_at_headquarters_and_with_no_target_can_only_look():
    scene = planning(double_agent=CIA, on_leave=((), ["analyst"]), terminated=((), ["director"]))
    assert scene.options(CIA) == {"look", "master_spy", "double_agent", "assassin"}
    assert scene.refusal(CIA, DEPUTY) == why.NeverOnLeave()
    scene = planning(double_agent=CIA, terminated=((), MORTALS))
    assert scene.reports(AgentSeen, CIA) == [AgentSeen(KGB, DEPUTY)]


@pytest.mark.parametrize("agent", ["double_agent", "analyst"])
def test_15_an_assassinated_agents_agenda_stands(agent):
    game = won("assassin", agent).game
    assert (game.terminated[KGB], getattr(game, agent)) == ([agent], KGB)


@pytest.mark.parametrize("agent", AGENTS)
def test_16_against_disorder_an_agent_acts_as_the_winner_but_cannot_touch_the_objective(agent):
    game = disorder(agent, agent, buried=["egypt"]).game
    assert game.claimed == {CIA: [], KGB: ["cuba"] + ["egypt"] * (agent == "director")}
    assert game.analyst == (KGB if agent == "analyst" else None)
    assert game.double_agent == (KGB if agent == "double_agent" else None)


def test_17_the_directors_extra_card_is_public_and_an_event_keeps_its_power():
    scene = won("director", DEPUTY, draws=["space_race"])
    assert scene.reports(Claimed)[0] == Claimed(CIA, "space_race", "director", (5, 0))
    assert scene.options(CIA) == {"space_race", "pass"}


def test_18_an_empty_deck_gives_the_director_nothing_extra():
    assert won("director", DEPUTY, objectives_left=[]).game.claimed[CIA] == ["cuba"]


def test_19_everybody_knows_who_is_terminated_and_so_who_may_be_sent():
    camp = won("assassin", "director").view(None).camps[KGB]
    assert (camp.terminated, camp.suspects) == (("director",), tuple(AGENTS)[:5])


def test_the_side_that_opens_the_table_can_be_asked_for():
    assert Scene(stage="sides", options={"side": KGB}).game.sides == (KGB, CIA)
