"""The Influence Struggle. Numbered tests are the cases that the rulebook leaves to inference."""

from random import Random

import pytest

from engine.cia_kgb import reasons as why
from engine.cia_kgb.components import CIA, GROUPS, KGB
from engine.cia_kgb.questions import Act
from engine.cia_kgb.reports import CeaseFire, Dropped, PutBack, Saw
from tests.engine.cia_kgb.scene import SEAT, Scene

STRUGGLE_EVENTS = ["live_benefit", "nuclear_escalation", "summit_meeting"]


def test_a_side_that_has_passed_may_act_again():
    scene = Scene("radio", "artists").play(CIA, "pass")
    assert scene.question(KGB) == Act(may_end=True)
    scene.play(KGB, "recruit")
    assert scene.options(CIA) == {"recruit", "pass", "radio"}


def test_only_ones_own_ready_groups_can_be_activated():
    scene = Scene("police* radio", "militia")
    assert scene.refusal(CIA, "police") == why.AlreadyMobilized("police")
    assert scene.refusal(CIA, "militia") == why.NotYours("militia")


def test_military_destroys_any_other_group_and_can_mend_an_excess():
    scene = Scene("police television*", "militia* workers").play(CIA, "police")
    assert scene.options(CIA) == {"television", "militia", "workers"}
    assert scene.refusal(CIA, "police") == why.TargetsItself()
    assert scene.refusal(CIA, "radio") == why.NotInPlay("radio")
    assert scene.play(CIA, "television").end().game.claimed[CIA] == ["cuba"]


def test_political_gives_up_to_the_stability_and_takes_beyond_it():
    scene = Scene("students police* radio", "infantry").play(CIA, "students")
    assert scene.options(CIA) == {"police", "infantry"}
    assert scene.refusal(CIA, "radio") == why.GiftTooLarge(10, 9)
    assert scene.play(CIA, "police").groups(KGB) == "infantry police*"


def test_political_keeps_both_sides_within_the_population():
    full = Scene("students workers artists", "militia mafia ngos", objective="greece")
    assert full.refusal(CIA, "students") == why.NothingToActOn("students")
    scene = Scene("students workers", "militia mafia ngos", objective="greece")
    assert scene.play(CIA, "students").refusal(CIA, "workers") == why.PopulationReached(KGB, 3)


def test_economic_flips_either_way_without_firing_a_power_and_never_its_own_faction():
    scene = Scene("mafia workers radio*", "police industry").play(CIA, "mafia")
    assert scene.options(CIA) == {"radio", "police"}
    assert scene.refusal(CIA, "industry") == why.EconomicTarget()
    scene.play(CIA, "police").play(KGB, "pass").play(CIA, "workers", "radio")
    assert (scene.groups(CIA), scene.groups(KGB)) == ("mafia* workers* radio", "police* industry")


def test_media_shows_the_top_group_to_its_user_alone_and_what_is_put_back_comes_next():
    scene = Scene("radio", "artists", draws=["generals"]).play(CIA, "radio", "put_back")
    assert [scene.reports(Saw, who) for who in (CIA, KGB, None)] == [[Saw(("generals",))], [], []]
    assert [scene.view(who).top_groups for who in (CIA, KGB, None)] == [("generals",), (None,), ()]
    assert scene.reports(PutBack) == [PutBack(CIA)]
    assert scene.play(KGB, "recruit").groups(KGB) == "artists generals"


def test_media_discards_face_up():
    scene = Scene("radio", "artists", draws=["generals"]).play(CIA, "radio", "discard")
    assert scene.reports(Dropped) == [Dropped(CIA, "generals")]
    assert scene.view(None).top_discard == "generals"


def test_1_a_side_with_no_group_must_recruit_and_only_live_benefit_will_serve_instead():
    assert Scene("", "police", draws=["radio"]).groups(CIA) == "radio"
    scene = Scene("", "police", held=(STRUGGLE_EVENTS[:2], ()), discards=["mafia"])
    assert scene.options(CIA) == {"recruit", "live_benefit"}
    assert scene.refusal(CIA, "pass") == why.MustRecruit()
    assert scene.refusal(CIA, "nuclear_escalation") == why.MustRecruit()


def test_2_an_empty_deck_is_not_reshuffled_and_lets_a_side_with_no_group_pass():
    scene = Scene("", "radio police", groups_left=[])
    assert scene.question(KGB) == Act(may_end=True)
    assert scene.refusal(KGB, "recruit") == scene.refusal(KGB, "radio") == why.DeckEmpty()
    assert len(scene.end().game.group_deck) == 24


def test_3_a_power_needs_a_target_and_media_at_full_population_cannot_recruit():
    assert Scene("mafia", "workers").refusal(CIA, "mafia") == why.NothingToActOn("mafia")
    scene = Scene("radio", "artists", objective="space_race").play(CIA, "radio")
    assert scene.options(CIA) == {"discard", "put_back"}
    assert scene.refusal(CIA, "recruit") == why.PopulationReached(CIA, 1)


@pytest.mark.parametrize("seed", range(20))
def test_4_a_struggle_ends_even_if_nobody_passes_willingly(seed):
    rng = Random(seed)
    scene = Scene(draws=rng.sample(sorted(GROUPS), 24))
    for _ in range(240):  # 120 actions, each of at most two choices
        if scene.game.turn > 2:
            break
        side = scene.game.to_act
        scene.play(side, rng.choice(sorted(scene.options(side) - {"pass"})))
    assert scene.reports(CeaseFire)


def test_5_a_group_can_be_taken_from_an_opponent_above_stability_but_not_given():
    scene = Scene("students workers", "radio television").play(CIA, "students")
    assert scene.options(CIA) == {"radio", "television"}


@pytest.mark.parametrize("group", ["police", "students"])
def test_6_a_side_may_destroy_or_give_away_its_own_groups(group):
    assert Scene(f"{group} mafia", "artists").play(CIA, group, "mafia").groups(CIA) == f"{group}*"


def test_7_a_ready_group_serves_its_new_holder():
    scene = Scene("students", "police radio").play(CIA, "students", "police").play(KGB, "pass")
    assert "police" in scene.options(CIA)


@pytest.mark.parametrize(
    ("choices", "goes_on"),
    [
        (["recruit"], True),
        (["radio", "put_back"], True),
        (["live_benefit"], True),
        (["nuclear_escalation"], True),
        (["summit_meeting", "pass"], False),
    ],
)
def test_8_every_action_resets_the_passes_but_the_summit_is_no_action(choices, goes_on):
    held = (STRUGGLE_EVENTS, ())
    scene = Scene("radio", "artists militia", held=held, discards=["mafia"], passes=1)
    assert (scene.play(CIA, *choices).question(KGB) == Act(may_end=False)) == goes_on
    assert bool(scene.reports(CeaseFire)) != goes_on


def test_a_side_that_can_only_pass_is_not_asked():
    scene = Scene("students", "radio", objective="space_race")
    assert scene.match.waiting == [SEAT[KGB]]


def test_a_side_is_told_that_its_pass_is_final_when_the_opponent_could_only_pass_too():
    scene = Scene("radio", "students", objective="space_race")
    assert scene.question(CIA) == Act(may_end=True)
    assert scene.play(CIA, "pass").reports(CeaseFire)
