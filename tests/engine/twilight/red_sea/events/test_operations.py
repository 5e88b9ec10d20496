import pytest

from engine.influence.reasons import EventPrevented, LimitReached
from engine.influence.reports import CardsShown
from engine.twilight.components import US, USSR
from engine.twilight.reasons import Compelled
from tests.engine.twilight.red_sea.scene import event, headlines, influence, turn_end


@pytest.mark.parametrize(("country", "held"), [("saudi_arabia", (2, 0)), ("somalia", (4, 0))])
def test_zbig_coups_anywhere_without_touching_defcon_or_the_deck(country, held):
    scene = event(US, "zbig", ussr={country: 1}, defcon=2, chance=[6])
    assert (scene.at(country), scene.game.defcon, scene.game.military_ops[US]) == (held, 2, 3)
    assert not scene.game.active("zbig")


def test_usaid_in_an_action_round_is_one_op():
    scene = event(US, "usaid", "influence", ussr={"oman": 1})
    assert (scene.at("sea_lanes"), scene.to_play) == ((1, 0), USSR)


def test_usaid_in_a_headline_lets_the_us_go_first_all_turn():
    scene = headlines(["usaid", "diego_garcia", "zbig"], ["nasserism", "seychelles", "detente"])
    scene.play(US, "go_first", "diego_garcia", "event")
    assert (scene.game.round, scene.game.rounds_ahead(US)) == (1, 6)
    scene.play(USSR, "seychelles", "event")
    assert (scene.to_play, scene.game.round, scene.game.rounds_ahead(USSR)) == (US, 2, 6)
    assert turn_end(first=US).game.first == USSR


def test_voice_of_america_in_amharic_spends_1_op_and_then_raises_1_op_cards():
    scene = event(US, "voice_of_america_in_amharic")
    assert scene.at("sea_lanes") == (1, 0)
    assert [scene.game.value(US, printed) for printed in (1, 2, 3)] == [2, 2, 3]
    assert scene.game.value(USSR, 1) == 1


def test_stagflation_gives_its_ops_with_nothing_shown():
    scene = event(USSR, "stagflation", "influence")
    assert (scene.at("sea_lanes"), scene.options(US) >= {"diego_garcia"}) == ((0, 2), True)


def test_stagflation_does_not_tell_spectators_whether_a_card_was_shown():
    one, other = (
        event(USSR, "stagflation", enemy_hand=[card]) for card in ("africa_scoring", "zbig")
    )
    assert (one.reports(), one.view(None)) == (other.reports(), other.view(None))


def test_stagflation_forces_one_of_the_scoring_cards_shown():
    both = ("africa_scoring", "middle_east_scoring")
    scene = event(USSR, "stagflation", "done", enemy_hand=[*both, "zbig"])
    assert scene.reports(CardsShown, USSR) == [CardsShown(US, both)]
    assert scene.options(US) == set(both)
    assert scene.refusal(US, "romanian_autonomy") == Compelled(both[0], "stagflation", both[1:])
    scene.play(US, both[1]).play(USSR, "seychelles", "event")
    assert "zbig" in scene.options(US)


@pytest.mark.parametrize(
    ("side", "card", "targets"),
    [
        (US, "israeli_periphery_doctrine", {"egypt", "sudan"}),
        (USSR, "anti_zionist_committee", {"egypt", "oman"}),
    ],
)
def test_two_realignments_at_plus_1_whatever_the_defcon(side, card, targets):
    position = influence(egypt=(5, 5), sudan=(1, 1), oman=(1, 1))
    effects = ["t62s_and_kalashnikovs", "voice_of_america_in_amharic"]
    scene = event(side, card, defcon=2, chance=[3] * 4, effects=effects, **position)
    assert scene.options(side) == {*targets, "done"}
    scene.play(side, "egypt", "egypt")  # by 1, then by 2 with the lead in influence
    assert (sorted(scene.at("egypt")), scene.game.count(side, "egypt")) == ([2, 5], 5)
    assert scene.to_play not in (side, None)
    assert not scene.game.active(card)


def test_f5es_realign_once_in_each_african_country_and_bar_the_ogaden_war():
    held = {"egypt": 3, "sudan": 1, "oman": 1}
    scene = event(
        USSR, "f5es_delivered", "egypt", us=held, defcon=2, chance=[4, 1], enemy_hand=["ogaden_war"]
    )
    assert (scene.at("egypt"), scene.options(USSR)) == ((2, 0), {"sudan", "done"})
    assert scene.refusal(USSR, "egypt") == LimitReached("egypt", 1)
    scene.play(USSR, "done").play(US, "ogaden_war")
    assert scene.refusal(US, "event") == EventPrevented("ogaden_war", "f5es_delivered")
