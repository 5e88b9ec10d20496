"""The six event powers."""

from random import Random

import pytest

from engine.cia_kgb import reasons as why
from engine.cia_kgb.components import CIA, DEPUTY, KGB
from engine.cia_kgb.questions import ChooseAgent, ChooseTopDiscard, UseEvent
from engine.cia_kgb.reports import AgentRevealed, AgentSeen, Arranged, EventUsed, Saw
from tests.engine.cia_kgb.scene import SEAT, Scene, disorder, won

NOBEL = (["nobel_peace_prize"], ())
SPACE = (["space_race"], ())
OLYMPICS = (["olympic_games"], ())


def test_an_event_costs_its_vp_at_once_and_never_comes_back():
    scene = Scene("radio", "artists", held=(["summit_meeting", "iran"], ()))
    scene.play(CIA, "summit_meeting")
    assert scene.reports(EventUsed) == [EventUsed(CIA, "summit_meeting", (15, 0))]
    assert scene.refusal(CIA, "summit_meeting") == why.NotYours("summit_meeting")
    assert "summit_meeting" not in scene.end().game.objective_deck.cards()


def test_an_event_is_used_only_in_its_own_phase():
    scene = Scene("radio", "artists", held=SPACE)
    assert scene.refusal(CIA, "space_race") == why.WrongPhase("space_race", "detente")


def test_nuclear_escalation_destroys_all_the_military_as_an_action():
    scene = Scene("police* radio", "militia mafia", held=(["nuclear_escalation"], ()))
    scene.play(CIA, "nuclear_escalation")
    assert (scene.groups(CIA), scene.groups(KGB), scene.game.to_act) == ("radio", "mafia", KGB)


@pytest.mark.parametrize("top", ["police", "militia"])
def test_nuclear_escalation_lets_its_user_choose_what_live_benefit_would_find(top):
    scene = Scene("police radio", "militia mafia", held=(["nuclear_escalation"], ["live_benefit"]))
    assert scene.play(CIA, "nuclear_escalation").question(CIA) == ChooseTopDiscard()
    assert scene.play(CIA, top).play(KGB, "live_benefit").groups(KGB) == f"mafia {top}"


def test_20_the_nobel_prize_saves_the_agent_even_from_the_assassin_and_nothing_else():
    scene = disorder("analyst", "assassin", held=NOBEL)
    assert scene.reports(AgentRevealed) == [AgentRevealed(CIA, "analyst")]
    game = scene.play(CIA, "nobel_peace_prize").game
    assert (game.terminated[CIA], game.analyst, game.scores()) == ([], None, (0, 10))
    assert scene.refusal(CIA, "analyst") == why.AgentOnLeave("analyst")


def test_20_the_nobel_prize_works_in_double_disorder_and_may_be_kept():
    scene = disorder("analyst", "assassin", both=True, held=NOBEL).play(CIA, "nobel_peace_prize")
    assert scene.game.terminated == {CIA: [], KGB: ["assassin"]}
    game = disorder("analyst", DEPUTY, held=NOBEL).play(CIA, "pass").game
    assert (game.terminated[CIA], game.score(CIA)) == (["analyst"], 5)


def test_20_the_nobel_prize_is_not_offered_for_the_deputy_director():
    assert disorder(DEPUTY, DEPUTY, held=NOBEL).question(CIA) == ChooseAgent(watched=False)


def test_21_the_summit_is_free_even_before_a_forced_recruit_and_tells_its_user_alone():
    scene = Scene("", "artists", agents=(DEPUTY, "assassin"), held=(["summit_meeting"], ()))
    assert scene.options(CIA) == {"recruit", "summit_meeting"}
    scene.play(CIA, "summit_meeting")
    assert scene.reports(AgentSeen, CIA) == [AgentSeen(KGB, "assassin")]
    assert (scene.reports(AgentSeen), scene.view(None).camps[KGB].agent_x) == ([], None)
    assert (len(scene.game.groups[CIA]), scene.game.to_act) == (1, KGB)


def test_22_live_benefit_brings_the_top_discard_ready_and_may_go_over_stability():
    scene = Scene("radio generals*", "police", held=(["live_benefit"], ()), to_act=KGB)
    scene.play(KGB, "police", "generals").play(CIA, "live_benefit")
    assert (scene.groups(CIA), scene.game.to_act) == ("radio generals", KGB)


def test_live_benefit_obeys_the_population():
    scene = Scene(
        "radio", "artists", held=(["live_benefit"], ()), discards=["mafia"], objective="space_race"
    )
    assert scene.refusal(CIA, "live_benefit") == why.PopulationReached(CIA, 1)


def test_23_the_olympics_bring_back_ones_own_agent_even_this_turns_and_on_leave():
    scene = disorder("analyst", DEPUTY, held=OLYMPICS, terminated=(["director"], ["assassin"]))
    assert scene.play(CIA, "olympic_games").options(CIA) == {"director", "analyst"}
    assert scene.play(CIA, "analyst").refusal(CIA, "analyst") == why.AgentOnLeave("analyst")
    assert scene.game.terminated[CIA] == ["director"]


def test_the_space_race_orders_three_objectives_in_secret():
    scene = won(DEPUTY, DEPUTY, held=SPACE, draws=["iran", "egypt", "chile"])
    scene.play(CIA, "space_race", "chile", "iran")
    assert (scene.game.objective, scene.view(CIA).top_objectives) == ("chile", ("iran", "egypt"))
    assert scene.view(KGB).top_objectives == (None, None)
    assert scene.reports(Saw | Arranged, KGB) == scene.reports(Saw | Arranged) == []
    decks = [scene.match.imagine(1, Random(n))._position.objective_deck for n in range(9)]
    assert len({tuple(deck.top) for deck in decks}) > 1


def test_24_the_space_race_orders_what_is_left_buried_cards_included():
    scene = won(DEPUTY, DEPUTY, held=SPACE, objectives_left=["iran"], buried=["egypt"])
    assert scene.play(CIA, "space_race").options(CIA) == {"iran", "egypt"}
    assert scene.play(CIA, "egypt").game.objective == "egypt"
    scene.play(CIA, "director").play(KGB, DEPUTY, "first")
    assert scene.game.objective_deck.possible_bottom(CIA) == ["iran"]


@pytest.mark.parametrize("event", ["live_benefit", "nuclear_escalation", "summit_meeting"])
def test_25_a_power_with_nothing_to_act_on_is_refused(event):
    scene = Scene("radio", "artists", held=([event], ()), exposed=(KGB,))
    assert scene.refusal(CIA, event) == why.NothingToActOn(event)


def test_25_the_olympics_are_not_offered_with_nobody_to_bring_back():
    assert won(DEPUTY, DEPUTY, held=OLYMPICS, terminated=((), ["director"])).game.turn == 3


@pytest.mark.parametrize(("first", "second"), [(CIA, KGB), (KGB, CIA)])
def test_26_an_event_just_claimed_can_be_used_and_the_balance_holder_decides_first(first, second):
    scene = won(
        DEPUTY, DEPUTY, objective="space_race", balance=first,
        held=((), ["olympic_games"]), terminated=((), ["director"]),
    )  # fmt: skip
    offers = {CIA: UseEvent(("space_race",)), KGB: UseEvent(("olympic_games",))}
    assert (scene.match.waiting, scene.question(first)) == ([SEAT[first]], offers[first])
    assert scene.play(first, "pass").question(second) == offers[second]
