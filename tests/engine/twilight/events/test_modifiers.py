import pytest

from engine.twilight.components import ENEMY, US, USSR
from engine.twilight.reports import CoupRolled
from tests.engine.twilight.scene import Scene, event

SQUADS = "latin_american_death_squads"
ONE_TO_FOUR = ["summit", "junta", "arms_race", "abm_treaty"]


def values(scene, side):
    worth = {held.card: held.ops for held in scene.view(side).hand}
    return [worth[card] for card in ONE_TO_FOUR]


@pytest.mark.parametrize(("side", "card"), [(US, "containment"), (USSR, "brezhnev_doctrine")])
def test_a_doctrine_adds_one_to_its_own_sides_cards_up_to_four(side, card):
    assert values(event(side, card, also=ONE_TO_FOUR), side) == [2, 3, 4, 4]
    played_by_the_enemy = event(ENEMY[side], card, also=ONE_TO_FOUR)
    assert values(played_by_the_enemy, ENEMY[side]) == [1, 2, 3, 4]


@pytest.mark.parametrize("side", [US, USSR])
def test_red_scare_takes_one_from_the_opponents_cards_down_to_one(side):
    assert values(event(side, "red_scare_purge", enemy_hand=ONE_TO_FOUR), ENEMY[side]) == [
        1,
        1,
        2,
        3,
    ]
    assert values(event(side, "red_scare_purge", also=ONE_TO_FOUR), side) == [1, 2, 3, 4]


def test_vietnam_revolts_played_by_the_us_gives_the_bonus_to_the_ussr_alone():
    scene = event(US, "vietnam_revolts", "influence", "thailand", "thailand", us={"thailand": 1})
    assert (scene.at("vietnam"), scene.to_play) == ((0, 2), USSR)
    scene.play(USSR, "fidel", "influence", *["laos_cambodia"] * 3)
    assert (scene.at("laos_cambodia"), scene.to_play) == ((0, 3), US)


def test_vietnam_revolts_gives_nothing_once_a_point_goes_elsewhere():
    scene = Scene(effects=["vietnam_revolts"], ussr={"vietnam": 2})
    assert scene.play(USSR, "fidel", "influence", "afghanistan", "vietnam").to_play == US


def test_vietnam_revolts_adds_to_every_play_a_coup_or_realignments_alike():
    scene = Scene(
        enemy_hand=[], effects=["vietnam_revolts"], us={"malaysia": 9}, chance=[1] + [2, 1] * 4
    )
    scene.play(USSR, "fidel", "coup")
    assert scene.game.military_ops[USSR] == 3
    scene.play(USSR, "comecon", "realign", *["malaysia"] * 3)  # the first roll needs no choice
    assert scene.chance.outcomes == []


def test_vietnam_revolts_adds_to_ops_from_an_event():
    scene = event(
        USSR, "lone_gunman", "coup", effects=["vietnam_revolts"], us={"burma": 1}, chance=[1]
    )
    assert scene.game.military_ops[USSR] == 2


@pytest.mark.parametrize("side", [US, USSR])
@pytest.mark.parametrize(
    ("target", "own", "removed"),
    [
        ("honduras", True, 3),
        ("peru", True, 3),
        ("peru", False, 1),
        ("kenya", True, 2),
        ("kenya", False, 2),
    ],
)
def test_death_squads_tilt_coup_rolls_in_latin_america_only(side, target, own, removed):
    attacker = side if own else ENEMY[side]
    hands = {"also": ["junta"], "enemy_hand": []} if own else {"enemy_hand": ["junta"]}
    scene = event(side, SQUADS, chance=[4], china=side, **hands, **{ENEMY[attacker]: {target: 5}})
    scene.play(attacker, "junta", "coup")
    assert scene.game.count(ENEMY[attacker], target) == 5 - removed
    assert scene.game.military_ops[attacker] == 2


@pytest.mark.parametrize(("first", "margin"), [(USSR, 4), (US, 2)])
def test_death_squads_played_twice_add_up_or_cancel(first, margin):
    scene = event(
        USSR, SQUADS, enemy_hand=[], effects=[(SQUADS, first)], us={"peru": 5}, chance=[4]
    )
    assert scene.play(USSR, "fidel", "coup").reports(CoupRolled)[0].margin == margin


@pytest.mark.parametrize("effect", [(SQUADS, US), ("salt_negotiations", US)])
def test_coup_modifiers_touch_neither_realignments_nor_wars(effect):
    position = {"effects": [effect], "us": {"peru": 1}}
    assert event(USSR, "brush_war", "peru", chance=[3], **position).at("peru") == (0, 1)
    scene = Scene(chance=[4, 2], **position).play(USSR, "fidel", "realign")
    assert scene.at("peru") == (0, 0)


@pytest.mark.parametrize("side", [US, USSR])
def test_iran_contra_takes_one_from_the_us_die_whoever_realigns(side):
    hands = {"also": ["summit"], "enemy_hand": []} if side == USSR else {"enemy_hand": ["summit"]}
    scene = event(
        USSR, "iran_contra_scandal", us={"peru": 2}, ussr={"peru": 2}, chance=[3, 3], **hands
    )
    assert scene.play(side, "summit", "realign").at("peru") == (1, 2)


def test_chernobyl_names_one_of_the_six_regions_and_closes_its_parts_too():
    scene = event(US, "chernobyl", ussr={"vietnam": 1})
    six = {"europe", "asia", "middle_east", "africa", "central_america", "south_america"}
    assert scene.options(US) == six
    scene.play(US, "asia").play(USSR, "comecon", "influence")
    assert scene.options(USSR) == {"finland", "poland", "romania"}


def test_chernobyl_leaves_coups_realignments_events_and_the_us_alone():
    position = {"effects": [("chernobyl", US, "central_america")], "us": {"haiti": 1}}
    assert Scene(chance=[3], **position).play(USSR, "fidel", "coup").at("haiti") == (0, 2)
    assert Scene(chance=[6, 1], **position).play(USSR, "fidel", "realign").at("haiti") == (0, 0)
    assert event(USSR, "fidel", **position).at("cuba") == (0, 3)
    assert "haiti" in Scene(US, **position).play(US, "containment", "influence").options(US)


@pytest.mark.parametrize("card", ["glasnost", "abm_treaty", "lone_gunman"])
def test_chernobyl_blocks_influence_bought_with_the_ops_of_an_event(card):
    effects = [("chernobyl", US, "europe"), "reformer"]
    scene = event(USSR, card, "influence", effects=effects, us={"peru": 1})
    assert scene.options(USSR) == {"afghanistan", "north_korea"}


def test_chernobyl_spares_the_ops_that_the_ussr_spends_before_its_event():
    scene = Scene(hand=["chernobyl"]).play(USSR, "chernobyl", "influence", *["poland"] * 3)
    assert scene.play(US, "europe").at("poland") == (0, 3)


@pytest.mark.parametrize("roll", [1, 6])
def test_yuri_and_samantha_scores_after_a_us_coup_whatever_its_result(roll):
    scene = event(USSR, "yuri_and_samantha", ussr={"peru": 1}, chance=[roll])
    assert scene.game.vp == 0
    assert scene.play(US, "truman_doctrine", "coup").game.vp == -1


def test_yuri_and_samantha_scores_a_free_coup():
    scene = event(
        US, "junta", "peru", "coup", effects=["yuri_and_samantha"], ussr={"peru": 1}, chance=[1]
    )
    assert scene.game.vp == -1


@pytest.mark.parametrize(("order", "vp"), [(["event", "coup"], -1), (["coup"], 0)])
def test_yuri_and_samantha_scores_its_own_coup_only_if_the_event_came_first(order, vp):
    scene = Scene(US, hand=["yuri_and_samantha"], ussr={"peru": 1}, chance=[1])
    assert scene.play(US, "yuri_and_samantha", *order).game.vp == vp


@pytest.mark.parametrize(
    ("side", "play"),
    [(US, ["brush_war", "event", "peru"]), (US, ["summit", "realign"]), (USSR, ["summit", "coup"])],
)
def test_yuri_and_samantha_ignores_wars_realignments_and_soviet_coups(side, play):
    scene = Scene(
        side,
        hand=play[:1],
        effects=["yuri_and_samantha"],
        us={"peru": 1},
        ussr={"peru": 1},
        chance=[1, 1],
    )
    scene.play(side, *play)
    assert (scene.game.vp, scene.to_play) == (0, ENEMY[side])


def test_north_sea_oil_blocks_opec():
    scene = event(US, "north_sea_oil", enemy_hand=["opec"])
    assert "event" not in scene.play(USSR, "opec").options(USSR)


def test_north_sea_oil_gives_the_us_an_eighth_round_even_from_a_soviet_play():
    scene = event(USSR, "north_sea_oil", "influence", *["poland"] * 3, round=7, us={"peru": 1})
    scene.play(US, "truman_doctrine", "event")
    assert (scene.game.round, scene.options(US)) == (8, {"containment", "pass"})
    scene.play(US, "pass")
    assert (scene.game.turn, scene.game.rounds(US)) == (5, 7)


@pytest.mark.parametrize(("china", "turn"), [(US, 4), (USSR, 5)])
def test_the_eighth_round_needs_a_card_or_the_china_card(china, turn):
    scene = Scene(US, hand=["north_sea_oil"], round=7, china=china)
    assert scene.play(US, "north_sea_oil", "event").game.turn == turn
