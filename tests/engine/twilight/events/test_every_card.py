"""What holds for the whole deck."""

import ast
from pathlib import Path
from random import Random

import pytest

from engine.chance import RandomChance
from engine.influence.reports import EventFired
from engine.twilight.components import ENEMY, US, USSR, WORLD
from engine.twilight.registry import EVENTS
from tests.engine.twilight.scene import Scene, event

BORROWERS = [
    "five_year_plan",
    "grain_sales_to_soviets",
    "missile_envy",
    "star_wars",
    "un_intervention",
]


def test_every_card_but_the_china_card_has_an_event():
    assert len(WORLD.cards) == 110 + 1  # with the 2nd edition's Aldrich Ames
    assert set(WORLD.cards) - set(EVENTS) == {"china_card"}


def test_every_card_is_named_in_the_tests_of_the_events():
    here = Path(__file__)
    trees = [
        ast.parse(path.read_text("utf-8")) for path in here.parent.glob("test_*.py") if path != here
    ]
    named = {
        node.value for tree in trees for node in ast.walk(tree) if isinstance(node, ast.Constant)
    }
    assert set(WORLD.cards) - named == set()


# The sided cards whose event begins with a choice by their own side.
CHOICES = {
    US: """ask_not chernobyl cia_created colonial_rear_guards east_european_unrest
        grain_sales_to_soviets independent_reds marshall_plan oas_founded our_man_in_tehran
        puppet_governments soviets_shoot_down_kal_007 special_relationship star_wars
        tear_down_this_wall truman_doctrine ussuri_river_skirmish voice_of_america""",
    USSR: """aldrich_ames aldrich_ames_2e cambridge_five che comecon de_stalinization decolonization
        glasnost liberation_theology lone_gunman marine_barracks_bombing muslim_revolution
        ortega_elected_in_nicaragua pershing_ii_deployed reformer socialist_governments
        south_african_unrest suez_crisis warsaw_pact_formed""",
}


def crowded(side, card, seed=0, **position):
    """A side is about to play a card, on a board where every event has something to do."""
    us = {
        **dict.fromkeys(WORLD.board.countries[:-3], 2),
        "united_kingdom": 7,
        "south_korea": 5,
        "lebanon": 3,
    }
    ussr = dict.fromkeys(WORLD.board.countries[:-3], 2) | {"romania": 3, "hungary": 3}
    others = sorted(
        {"africa_scoring", "allende", "sadat_expels_soviets", "nasser", "defectors"} - {card}
    )
    scene = Scene(
        side,
        **{
            "hand": [card, *others[:3]],
            "enemy_hand": others[3:],
            "discards": sorted({"opec", "arms_race", "nuclear_test_ban"} - {card}),
            "effects": ["marshall_plan", "john_paul_ii_elected_pope", "reformer"],
            "space": {US: 1, USSR: 0},
            **position,
        },
        us=us,
        ussr=ussr,
        china=US,
    )
    scene.chance.pick = RandomChance(Random(seed)).pick
    return scene


def play_on(scene, rng):
    """Choose at random to the end of the action round."""
    while scene.waiting and not scene.to_play:
        side = min(scene.waiting)
        scene.play(side, rng.choice(sorted(scene.options(side))))
        yield


@pytest.mark.parametrize(
    ("owner", "card"), [(side, card) for side in CHOICES for card in CHOICES[side].split()]
)
def test_an_event_set_off_by_the_opponent_is_carried_out_by_its_own_side(owner, card):
    scene = crowded(ENEMY[owner], card).play(ENEMY[owner], card, "event")
    assert (scene.waiting, scene.to_play) == ({owner}, None)


@pytest.mark.parametrize("card", ["blockade", "latin_american_debt_crisis"])
def test_the_us_chooses_the_discard_in_a_soviet_event_that_it_set_off_itself(card):
    assert event(US, card, also=["nato"]).options(US) == {"nato", "decline"}


THIS_TURN = """aldrich_ames aldrich_ames_2e brezhnev_doctrine chernobyl containment
    cuban_missile_crisis iran_contra_scandal latin_american_death_squads nuclear_subs
    red_scare_purge salt_negotiations u2_incident vietnam_revolts yuri_and_samantha"""


@pytest.mark.parametrize("card", THIS_TURN.split())
def test_an_effect_for_this_turn_is_gone_by_the_next_headline(card):
    scene = crowded(USSR, card, hand=[card], enemy_hand=["nato", "norad"], round=7)
    list(play_on(scene.play(USSR, card, "event"), Random(0)))
    assert scene.game.active(card)
    scene.play(US, max(scene.options(US)), "space")
    assert (scene.game.turn, scene.game.active(card)) == (5, False)


LONGER = """awacs_sale_to_saudis bear_trap camp_david_accords de_gaulle_leads_france evil_empire
    flower_power formosan_resolution iranian_hostage_crisis iron_lady john_paul_ii_elected_pope
    marshall_plan missile_envy nato norad north_sea_oil quagmire reformer shuttle_diplomacy
    tear_down_this_wall us_japan_mutual_defense_pact warsaw_pact_formed we_will_bury_you
    willy_brandt"""


@pytest.mark.parametrize("card", sorted(set(WORLD.cards) - {"china_card", "aldrich_ames_2e"}))
def test_after_its_event_a_card_goes_where_its_star_says_and_lasts_as_long_as_printed(card):
    printed = WORLD.cards[card]
    side = printed.side or USSR
    scene = crowded(side, card, defcon=2 if card == "wargames" else 5).play(side, card)
    if not printed.scores:
        scene.play(
            side,
            "event",
            *{"wargames": ["decline"], "how_i_learned_to_stop_worrying": ["3"]}.get(card, []),
        )
    list(play_on(scene, Random(0)))
    assert EventFired(side, card) in scene.reports(EventFired)
    pile = "removed" if printed.starred else "discards"
    assert scene.pile(card) == {"missile_envy": US, "shuttle_diplomacy": "in_play"}.get(card, pile)

    if card in (*THIS_TURN.split(), *LONGER.split()):
        effects = [(each.card, each.side, *each.detail) for each in scene.game.effects]
        assert scene.game.active(card)
        assert Scene(stage="turn_end", effects=effects).game.active(card) == (
            card in LONGER.split()
        )


@pytest.mark.parametrize("side", [US, USSR])
@pytest.mark.parametrize("card", BORROWERS)
def test_events_that_play_one_another_leave_every_card_in_one_place(side, card):
    for seed in range(12):
        rng = Random(seed)
        rest = [
            *sorted(set(BORROWERS) - {card}),
            "defectors",
            "fidel",
            "nuclear_subs",
            "asia_scoring",
        ]
        rng.shuffle(rest)
        piles = {
            "hand": [card, *rest[:2], "nasser", "sadat_expels_soviets"],
            "enemy_hand": rest[2:5],
            "discards": rest[5:],
        }
        scene = crowded(side, card, seed, turn=8, **piles).play(side, card, "event")
        for _ in play_on(scene, rng):
            scene.match.check()
        assert scene.game.in_play == []
