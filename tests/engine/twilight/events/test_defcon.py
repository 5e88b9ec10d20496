import pytest

from engine.influence.reports import EventFired, Scored
from engine.twilight.components import ENEMY, US, USSR
from engine.twilight.reports import DefconMoved
from tests.engine.twilight.scene import Scene, event, headlines

LEARNED = "how_i_learned_to_stop_worrying"
CRISIS = "cuban_missile_crisis"
BURY = "we_will_bury_you"


@pytest.mark.parametrize(("defcon", "vp"), [(5, 1), (4, 2), (3, 3)])
def test_duck_and_cover_lowers_defcon_and_pays_by_the_new_level(defcon, vp):
    scene = event(US, "duck_and_cover", defcon=defcon)
    assert (scene.game.defcon, scene.game.vp) == (defcon - 1, vp)


@pytest.mark.parametrize("side", [US, USSR])
@pytest.mark.parametrize(
    ("card", "vp"), [("duck_and_cover", 19), ("soviets_shoot_down_kal_007", 19), (BURY, -19)]
)
def test_an_event_that_reaches_defcon_1_loses_for_its_player_before_any_vp(side, card, vp):
    assert event(side, card, defcon=2, vp=vp).result == (ENEMY[side], "defcon")


@pytest.mark.parametrize("side", [US, USSR])
@pytest.mark.parametrize(("defcon", "vp", "after"), [(2, 0, 4), (4, 2, 5), (5, 3, 5)])
def test_nuclear_test_ban_pays_by_the_old_level_and_improves_it(side, defcon, vp, after):
    scene = event(side, "nuclear_test_ban", defcon=defcon)
    assert (scene.game.lead(side), scene.game.defcon) == (vp, after)


@pytest.mark.parametrize("host", [US, USSR])
@pytest.mark.parametrize(
    ("rolls", "vp"), [([3, 4], 2), ([1, 4], -2), ([1, 3, 3, 4], 2), ([4, 6, 2, 5], -2)]
)
def test_the_olympic_host_adds_two_to_every_roll_until_somebody_wins(host, rolls, vp):
    scene = event(host, "olympic_games", chance=rolls).play(ENEMY[host], "participate")
    assert (scene.game.lead(host), scene.game.defcon, scene.chance.outcomes) == (vp, 5, [])


def test_a_boycott_gives_the_host_four_ops_at_the_lowered_defcon():
    scene = event(USSR, "olympic_games", us={"italy": 1, "burma": 1, "peru": 4}, chance=[3])
    scene.play(US, "boycott").play(USSR, "coup")
    assert (scene.game.defcon, scene.options(USSR)) == (4, {"burma", "peru"})
    scene.play(USSR, "peru")
    assert (scene.at("peru"), scene.game.military_ops[USSR], scene.game.vp) == ((1, 0), 4, 0)


def test_a_boycott_at_defcon_2_loses_for_the_phasing_player():
    assert event(US, "olympic_games", defcon=2).play(USSR, "boycott").result == (USSR, "defcon")


def test_the_us_hosts_the_games_that_it_fires_in_a_soviet_round():
    scene = event(USSR, "star_wars", discards=["olympic_games"], space={US: 1, USSR: 0}, defcon=2)
    assert scene.play(USSR, "boycott").result == (US, "defcon")


def test_summit_adds_one_for_each_of_the_six_regions_dominated_or_controlled():
    ussr = {"thailand": 2, "vietnam": 1, "mexico": 2, "cuba": 3, "panama": 2, "zaire": 1}
    tied = event(US, "summit", ussr=ussr, chance=[4, 2], defcon=3)
    assert (tied.game.vp, tied.game.defcon, tied.to_play) == (0, 3, USSR)
    assert event(US, "summit", ussr=ussr, chance=[4, 3]).game.vp == -2
    assert event(US, "summit", ussr=ussr, chance=[4, 1]).game.vp == 2


@pytest.mark.parametrize("level", [2, 3, 4])
def test_the_summits_winner_scores_and_then_moves_defcon_by_one_or_not_at_all(level):
    scene = event(US, "summit", chance=[1, 2], defcon=3)
    assert (scene.game.vp, scene.options(USSR)) == (-2, {"2", "3", "4"})
    assert scene.play(USSR, str(level)).game.defcon == level


def test_the_summits_winner_may_beat_a_phasing_opponent_with_defcon_1():
    assert event(US, "summit", chance=[1, 2], defcon=2).play(USSR, "1").result == (USSR, "defcon")


@pytest.mark.parametrize("side", [US, USSR])
def test_how_i_learned_sets_any_defcon_and_fills_the_military_ops(side):
    scene = event(side, LEARNED, defcon=2, military_ops={US: 2, USSR: 2})
    assert scene.options(side) == set("12345")
    scene.play(side, "5")
    assert (scene.game.defcon, scene.game.military_ops) == (5, {side: 5, ENEMY[side]: 2})


def test_how_i_learned_taken_by_grain_sales_in_a_soviet_round_wins_for_the_us():
    scene = event(USSR, "grain_sales_to_soviets", also=[LEARNED], chance=[LEARNED])
    assert scene.play(US, "keep", "event", "1").result == (US, "defcon")


@pytest.mark.parametrize("side", [US, USSR])
def test_the_missile_crisis_sets_defcon_2_and_any_coup_loses_for_the_opponent(side):
    scene = event(side, CRISIS, enemy_hand=["junta"], **{side: {"peru": 1}})
    assert scene.game.defcon == 2
    assert scene.play(ENEMY[side], "junta", "coup").result == (side, "missile_crisis")


def test_the_missile_crisis_does_not_bind_the_side_that_played_it():
    scene = event(USSR, CRISIS, enemy_hand=[], us={"peru": 1}, chance=[3])
    assert (scene.play(USSR, "fidel", "coup").at("peru"), scene.result) == ((0, 0), None)


def test_the_missile_crisis_makes_a_free_coup_fatal():
    scene = event(US, "junta", "peru", "coup", effects=[(CRISIS, US)], ussr={"peru": 1})
    assert scene.result == (USSR, "missile_crisis")


def test_a_coup_in_the_crisis_loses_even_in_the_opponents_round_at_defcon_2():
    scene = event(USSR, "cia_created", effects=[(CRISIS, US)], ussr={"zaire": 1}, defcon=2)
    assert scene.play(US, "coup").result == (USSR, "missile_crisis")


def test_neither_nuclear_subs_nor_a_better_defcon_lifts_the_crisis():
    scene = event(
        US, "abm_treaty", effects=[(CRISIS, US), "nuclear_subs"], ussr={"zaire": 1}, defcon=2
    )
    assert scene.game.defcon == 3
    assert scene.play(US, "coup").result == (USSR, "missile_crisis")


@pytest.mark.parametrize("play", [["summit", "realign"], ["brush_war", "event", "peru"]])
def test_realignments_and_wars_are_safe_in_the_crisis(play):
    scene = Scene(hand=play[:1], effects=[(CRISIS, USSR)], us={"peru": 1}, chance=[6, 1], defcon=2)
    assert (scene.play(USSR, *play).at("peru")[0], scene.result) == (0, None)


@pytest.mark.parametrize("before", [[], ["comecon"], ["comecon", "coup"]])
def test_the_ussr_may_defuse_the_crisis_at_any_prompt_up_to_its_coup_and_at_no_other_cost(before):
    scene = Scene(effects=[(CRISIS, USSR)], us={"peru": 3}, ussr={"cuba": 3}, defcon=2, chance=[4])
    scene.play(USSR, *before, "defuse", *["comecon", "coup"][len(before) :])
    assert (scene.at("cuba"), scene.at("peru"), scene.game.defcon) == ((0, 1), (0, 0), 2)
    assert scene.to_play == US


def test_the_us_defuses_the_crisis_from_west_germany_or_turkey_even_in_a_soviet_round():
    scene = event(USSR, "cia_created", effects=[(CRISIS, US)], us={"west_germany": 4, "turkey": 2})
    assert scene.play(US, "defuse").options(US) == {"west_germany", "turkey"}
    scene.play(US, "turkey")
    assert (scene.game.influence[US], scene.game.active(CRISIS)) == ({"west_germany": 4}, False)


def test_defusing_the_crisis_needs_both_points_in_one_country_of_the_bound_side():
    scene = Scene(US, effects=[(CRISIS, US)], us={"west_germany": 1, "turkey": 1, "cuba": 3})
    assert "defuse" not in scene.options(US)
    assert "defuse" not in Scene(effects=[(CRISIS, US)], ussr={"cuba": 3}).options(USSR)


def test_nuclear_subs_lets_the_us_coup_an_open_battleground_at_defcon_2():
    ussr = {"zaire": 1, "chile": 1, "iran": 1}
    scene = event(US, "nuclear_subs", enemy_hand=["fidel"], ussr=ussr, defcon=2, chance=[1])
    scene.play(USSR, "fidel", "event").play(US, "containment", "coup")
    assert scene.options(US) == {"zaire", "chile", "cuba"}
    scene.play(US, "zaire")
    assert (scene.at("zaire"), scene.game.defcon, scene.game.military_ops[US]) == ((1, 0), 2, 3)


def test_nuclear_subs_covers_neither_soviet_coups_nor_events():
    scene = Scene(effects=["nuclear_subs"], us={"zaire": 1}, chance=[1])
    assert scene.play(USSR, "fidel", "coup").game.defcon == 4
    assert event(US, "duck_and_cover", effects=["nuclear_subs"]).game.defcon == 4


@pytest.mark.parametrize(
    "play",
    [
        ["truman_doctrine", "event"],
        ["china_card", "influence"],
        ["un_intervention", "influence"],
        ["asia_scoring"],
    ],
)
def test_we_will_bury_you_lowers_defcon_now_and_scores_when_the_us_next_commits(play):
    hand = ["truman_doctrine", "un_intervention", "nasser", "asia_scoring"]
    scene = event(USSR, BURY, enemy_hand=hand, china=US, us={"canada": 1})
    assert (scene.game.defcon, scene.game.vp) == (4, 0)
    assert scene.play(US, *play).game.vp == -3


def test_un_intervention_as_an_event_averts_we_will_bury_you_for_good():
    scene = event(
        USSR, BURY, enemy_hand=["un_intervention", "nasser", "containment"], ussr={"peru": 1}
    )
    scene.play(US, "un_intervention", "event", "nasser", "influence", "canada")
    scene.play(USSR, "fidel", "event").play(US, "containment", "event")
    assert scene.game.vp == 0


def test_we_will_bury_you_played_by_the_us_waits_for_its_following_round():
    scene = event(US, BURY, "influence", *["canada"] * 4, ussr={"peru": 1}).play(
        USSR, "fidel", "event"
    )
    assert scene.game.vp == 0
    assert scene.play(US, "containment", "event").game.vp == -3


def test_we_will_bury_you_headlined_waits_for_the_first_us_round():
    scene = headlines(["truman_doctrine", "containment"], [BURY, "fidel"]).play(
        USSR, "fidel", "event"
    )
    assert scene.game.vp == 0
    assert scene.play(US, "containment", "event").game.vp == -3


def test_we_will_bury_you_can_end_the_game_before_the_us_card_does_anything():
    scene = event(US, "duck_and_cover", effects=[BURY], vp=-17)
    assert scene.result == (USSR, "vp")
    assert scene.reports(EventFired | DefconMoved) == []


@pytest.mark.parametrize(
    ("effects", "play"),
    [
        ([("quagmire", US)], ["missile_envy"]),
        ([("missile_envy", US)], ["missile_envy", "influence"]),
    ],
)
def test_we_will_bury_you_is_paid_by_a_round_that_the_us_is_not_free_to_use(effects, play):
    hand = ["missile_envy", "un_intervention", "nasser"]
    scene = Scene(US, hand=hand, effects=[BURY, *effects], chance=[1])
    assert scene.play(US, *play).game.vp == -3


def test_we_will_bury_you_is_paid_by_a_skipped_round():
    assert event(USSR, BURY, enemy_hand=[]).game.vp == -3


def test_we_will_bury_you_carries_into_the_next_turn():
    hand = ["truman_doctrine", "containment"]
    scene = event(US, BURY, "influence", *["canada"] * 4, also=hand, ussr={"peru": 1}, round=7)
    scene.play(US, "truman_doctrine").play(USSR, "fidel")
    scene.play(USSR, "china_card", "influence", *["poland"] * 4)
    assert (scene.game.turn, scene.game.vp) == (5, 0)
    assert scene.play(US, "containment", "event").game.vp == -3


def test_we_will_bury_you_pays_nothing_if_the_us_has_no_round_left_in_the_game():
    scene = event(US, BURY, "influence", *["canada"] * 4, ussr={"peru": 1}, turn=10, round=7)
    assert scene.result[1] == "final_scoring"
    assert BURY not in [scored.source for scored in scene.reports(Scored)]


def test_un_intervention_reached_through_another_card_is_too_late_for_we_will_bury_you():
    scene = event(
        US, "grain_sales_to_soviets", also=["un_intervention"], effects=[BURY], chance=["fidel"]
    )
    assert scene.play(US, "un_intervention").game.vp == -3
