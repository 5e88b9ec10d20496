"""The three turns of the Deluxe rulebook's extended example.

The book leaves out the hands, the losing bid and a few dice. These are any that fit its story.
"""

from engine.twilight.components import US, USSR
from tests.engine.twilight.examples.opening import Opening, deal

FIRST_DEAL = deal(
    "olympic_games nato de_stalinization comecon warsaw_pact_formed truman_doctrine "
    "de_gaulle_leads_france defectors",
    "middle_east_scoring formosan_resolution containment un_intervention fidel europe_scoring "
    "korean_war cia_created",
)
SECOND_DEAL = deal(
    "red_scare_purge arab_israeli_war asia_scoring decolonization duck_and_cover "
    "captured_nazi_scientist east_european_unrest",
    "indo_pakistani_war five_year_plan romanian_abdication socialist_governments "
    "independent_reds suez_crisis us_japan_mutual_defense_pact nasser",
)
# Four cards are left in the deck. The rest come of the reshuffle.
THIRD_DEAL = deal(
    "vietnam_revolts nuclear_test_ban decolonization socialist_governments asia_scoring nato "
    "comecon",
    "marshall_plan blockade us_japan_mutual_defense_pact europe_scoring olympic_games "
    "arab_israeli_war un_intervention",
)


def set_up():
    game = Opening(side="bid", optional="no")
    game.match.choose(0, "ussr")
    game.match.choose(0, "5")
    game.us("ussr 4", *FIRST_DEAL)
    game.ussr("poland " * 4 + "east_germany yugoslavia", poland=(0, 4), east_germany=(0, 4))
    game.us("west_germany " * 2 + "italy " * 4 + "france", italy=(4, 0))
    game.us("iran france france", iran=(2, 0), france=(3, 0))
    return game.us("west_germany west_germany", west_germany=(4, 0))


def turn_1(game):
    game.ussr("olympic_games").us("middle_east_scoring")
    game.us("participate", 4, 2, vp=2)

    game.ussr("nato coup iran", 6, iran=(0, 4), defcon=4, milops=(0, 4))
    game.us("formosan_resolution influence malaysia colombia", malaysia=(1, 0), colombia=(1, 0))

    game.ussr("de_stalinization event finland yugoslavia iran iran", iran=(0, 2), finland=(0, 0))
    game.ussr("chile venezuela thailand malaysia", malaysia=(1, 1), chile=(0, 1))
    game.us("containment coup thailand", 1, thailand=(0, 1), defcon=3, milops=(3, 4))

    game.ussr("comecon influence thailand venezuela afghanistan", thailand=(0, 2))
    # Misprint: UN Intervention is listed at 2 ops. It has 1; the 2 are Fidel's.
    assert game.game.card("un_intervention").ops == 1
    game.us("un_intervention event fidel coup venezuela", 1, venezuela=(0, 2), milops=(5, 4))

    game.ussr("warsaw_pact_formed influence brazil argentina indonesia", indonesia=(0, 1))
    game.us("europe_scoring", vp=7, defcon=2)

    game.ussr("truman_doctrine influence thailand", thailand=(0, 3))
    assert "truman_doctrine" in game.game.removed
    # Misprint: South Korea is shown with 2. It began with 1 (3.3), and Asia is scored on 3.
    game.us("korean_war influence south_korea south_korea", 1, south_korea=(3, 0), milops=(5, 5))

    game.ussr("de_gaulle_leads_france influence afghanistan pakistan pakistan", pakistan=(0, 2))
    return game.us("cia_created influence jordan", *SECOND_DEAL, jordan=(1, 0), vp=7, defcon=3)


def turn_2(game):
    game.ussr("red_scare_purge").us("indo_pakistani_war")
    game.us("pakistan", 5, pakistan=(0, 2), vp=7, milops=(2, 0))

    game.ussr("arab_israeli_war coup panama", 5, panama=(0, 2), defcon=2, milops=(2, 2))
    game.us("five_year_plan influence saudi_arabia saudi_arabia", saudi_arabia=(2, 0))

    game.ussr("asia_scoring", vp=1)
    game.us("romanian_abdication influence saudi_arabia", saudi_arabia=(3, 0), romania=(0, 3))

    game.ussr("decolonization event burma angola nigeria algeria", angola=(0, 1), burma=(0, 1))
    game.us("socialist_governments space", 1, vp=3)

    game.ussr("duck_and_cover space", 3, vp=2, defcon=2)
    game.us("independent_reds influence south_africa", south_africa=(2, 0))

    game.ussr("captured_nazi_scientist influence lebanon", lebanon=(0, 1))
    game.us("suez_crisis event")
    game.ussr("france france united_kingdom united_kingdom", france=(1, 0), united_kingdom=(3, 0))
    game.us("influence france france", france=(3, 0))

    # Only three eastern countries have Soviet influence, so the US has nothing to choose.
    game.ussr("east_european_unrest event", romania=(0, 2), poland=(0, 3), east_germany=(0, 3))
    game.ussr("influence east_germany iraq iraq", east_germany=(0, 4), iraq=(0, 3))
    game.us("us_japan_mutual_defense_pact influence france france", france=(5, 0))
    return game.us("south_africa", *THIRD_DEAL, south_africa=(3, 0), vp=2, defcon=3)


def turn_3(game):
    game.ussr("decolonization").us("marshall_plan")
    game.us("france west_germany united_kingdom spain_portugal greece turkey benelux")
    game.ussr("algeria zaire south_africa malaysia", south_africa=(3, 1), malaysia=(1, 2))
    # Misprint: South Africa is still marked as controlled. A lead of 2 is not enough (2.1.7).
    assert not game.game.controls(US, "south_africa")

    game.ussr("defectors coup saudi_arabia", 5, saudi_arabia=(2, 0), vp=3, defcon=2, milops=(0, 2))
    game.us("us_japan_mutual_defense_pact influence saudi_arabia egypt egypt greece", greece=(2, 0))

    game.ussr("vietnam_revolts event", vietnam=(0, 2))
    game.us("europe_scoring", vp=8, france=(6, 0), west_germany=(5, 0), united_kingdom=(4, 0))

    game.ussr("socialist_governments influence burma malaysia", burma=(0, 2), malaysia=(1, 3))
    game.ussr("laos_cambodia laos_cambodia", laos_cambodia=(0, 2))
    game.us("olympic_games influence israel israel", israel=(3, 0))

    game.ussr("asia_scoring", vp=2)
    game.us("arab_israeli_war influence israel jordan", 6, israel=(4, 0), milops=(0, 4))

    game.ussr("nato influence syria brazil chile chile", syria=(0, 2), brazil=(0, 2), chile=(0, 3))
    assert game.game.active("nato")
    game.us("un_intervention event blockade influence libya", libya=(1, 0), west_germany=(5, 0))
    assert "blockade" in game.game.discards

    game.ussr("nuclear_test_ban influence argentina" + " costa_rica" * 3, argentina=(0, 2))
    return game.us("nasser coup costa_rica", 5, costa_rica=(0, 3), egypt=(1, 2), vp=1)


def test_the_example_plays_from_the_bids_to_the_end_of_turn_3():
    game = turn_3(turn_2(turn_1(set_up()))).game
    assert (game.turn, game.stage, game.china) == (4, "headline", USSR)
    assert game.space == {US: 1, USSR: 1}
