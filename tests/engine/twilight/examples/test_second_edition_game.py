"""The three turns of the extended example in the French 2nd-edition rulebook.

It was written for earlier cards and rules, and cannot be played as printed. The main line keeps
every position of the book by three changes, each of which has a test of its own below:

- the table lets realignments ignore DEFCON, since the book realigns twice in a closed Europe;
- on turn 2, Formosan Resolution and Red Scare/Purge change places, which gives the printed values;
- on turn 3, two cards change hands after the deal.
"""

from engine.match import Match
from engine.twilight.components import US, USSR
from engine.twilight.game import TWILIGHT
from engine.twilight.reasons import RegionClosed, TooFewOps
from engine.twilight.reports import RealignmentRolled
from tests.engine.twilight.examples.opening import Opening, deal

FIRST_DEAL = deal(
    "korean_war nato asia_scoring romanian_abdication defectors de_gaulle_leads_france "
    "captured_nazi_scientist five_year_plan",
    "fidel truman_doctrine nasser independent_reds us_japan_mutual_defense_pact duck_and_cover "
    "europe_scoring olympic_games",
)
SECOND_DEAL = deal(
    "socialist_governments arab_israeli_war suez_crisis blockade vietnam_revolts "
    "warsaw_pact_formed middle_east_scoring",
    "indo_pakistani_war formosan_resolution red_scare_purge comecon east_european_unrest "
    "cia_created marshall_plan",
)
THIRD_DEAL = deal(
    "containment de_stalinization decolonization indo_pakistani_war asia_scoring "
    "socialist_governments olympic_games",
    "un_intervention nuclear_test_ban arab_israeli_war nato five_year_plan middle_east_scoring "
    "vietnam_revolts formosan_resolution",
)


def turn_1(realign_anywhere="yes"):
    game = Opening(FIRST_DEAL, edition="2nd", handicap="0", realign_anywhere=realign_anywhere)
    game.ussr("poland poland poland east_germany austria yugoslavia")
    game.us("italy italy " + "west_germany " * 4 + "france", canada=(0, 0))

    game.us("us_japan_mutual_defense_pact")
    # Misprint: DEFCON drops to 4, though only coups lower it (8.1.4). It is printed one too low
    # from here to the third headline.
    game.ussr("korean_war", 4, japan=(4, 0), south_korea=(1, 0), defcon=5, milops=(0, 2))

    game.ussr("nato influence yugoslavia yugoslavia south_korea south_korea", yugoslavia=(0, 3))
    assert "nato" in game.game.discards
    game.us("independent_reds event", yugoslavia=(3, 3))

    game.ussr("china_card influence south_korea south_korea taiwan taiwan taiwan", taiwan=(0, 3))
    game.us("truman_doctrine event yugoslavia", yugoslavia=(3, 0), south_korea=(1, 4))

    game.ussr("asia_scoring", vp=-5)
    game.us("duck_and_cover influence france france israel", france=(3, 0), israel=(2, 0))

    game.ussr("de_gaulle_leads_france event", france=(1, 1))
    game.us("olympic_games coup iraq", 3, iraq=(0, 1), defcon=4, milops=(2, 2))

    game.ussr("five_year_plan coup iran", 6, "romanian_abdication", iran=(0, 4), romania=(0, 0))
    game.us("europe_scoring", vp=-5, defcon=3, milops=(2, 5))

    game.ussr("captured_nazi_scientist event", vp=-7)
    # The satellite makes it 6, as printed. With DEFCON really at 3, the US is then a military
    # operation short (8.2.1), so the USSR leads by one more than printed throughout turn 2.
    return game.us("fidel space", 2, *SECOND_DEAL, vp=-7, defcon=4)


def turn_2_to_the_coup(game):
    game.us("cia_created").ussr("arab_israeli_war", 2, israel=(2, 0), milops=(0, 2))
    game.us("influence lebanon", lebanon=(1, 0))

    game.ussr("socialist_governments coup lebanon", 4, lebanon=(0, 4), defcon=4, milops=(0, 5))
    game.us("marshall_plan event france denmark italy turkey greece spain_portugal austria")

    game.ussr("middle_east_scoring", vp=-13)
    game.us("east_european_unrest event poland east_germany austria", poland=(0, 2))

    return game.ussr("warsaw_pact_formed influence poland east_germany austria", austria=(1, 1))


def turn_2_to_the_blockade(game):
    game.ussr("suez_crisis influence hungary hungary hungary", hungary=(0, 3))
    game.us("comecon space", 1)
    assert game.game.has_ability(US, "two_attempts")

    game.ussr("vietnam_revolts influence france france", france=(2, 3))
    game.us("indo_pakistani_war event pakistan", 3, vp=-13)

    return game.ussr("blockade event")


def turn_2_to_the_realignment(game):
    turn_2_to_the_coup(game)
    game.us("formosan_resolution coup iraq", 1, iraq=(0, 1), defcon=3, milops=(2, 5))
    turn_2_to_the_blockade(game)
    return game.us("red_scare_purge nasser realign", west_germany=(4, 0), milops=(4, 5))


def turn_2(game):
    turn_2_to_the_realignment(game)
    game.us("france", 3, 5, *THIRD_DEAL, france=(2, 3), egypt=(0, 2), vp=-13, defcon=4)
    # The sum is printed rightly, 6 against 6, but the US has +3 and the USSR +1 (6.2.2).
    assert totals(game) == [6, 6]
    return game


def totals(game):
    return [throw.total for throw in game.reports(RealignmentRolled)[-1].throws]


def take_the_printed_hands(game):
    position = game.game.copy()
    for card, giver, taker in (("decolonization", USSR, US), ("formosan_resolution", US, USSR)):
        position.take(giver, card)
        position.give(taker, card)
    game.match = Match(TWILIGHT, position, game.chance)
    return game


def turn_3(game):
    # The test ban pays 2 at DEFCON 4, not 1, which brings the score back to the printed one.
    game.us("nuclear_test_ban").ussr("socialist_governments", vp=-11, defcon=5)
    game.ussr("france france west_germany", france=(0, 3), west_germany=(3, 0))

    game.ussr("asia_scoring", vp=-16)
    game.us("five_year_plan event", "containment")

    game.ussr("de_stalinization coup italy", 4, italy=(0, 0), defcon=4, milops=(0, 3))
    game.us("vietnam_revolts influence egypt egypt", egypt=(2, 2), vietnam=(0, 2))

    game.ussr("indo_pakistani_war realign west_germany", 6, 2, west_germany=(0, 0))
    assert totals(game) == [8, 3]
    game.ussr("israel", 4, 2, israel=(0, 0))
    # Misprint: 4 against 2 forgets Lebanon, and the greater US influence (6.2.2).
    assert totals(game) == [5, 3]
    game.us("nato influence italy italy libya libya", italy=(2, 0), libya=(2, 0))

    game.ussr("olympic_games event").us("participate", 1, 5, vp=-14)
    game.us("china_card influence" + " west_germany" * 4, west_germany=(4, 0))

    game.ussr("formosan_resolution influence czechoslovakia czechoslovakia", czechoslovakia=(0, 2))
    game.us("un_intervention event arab_israeli_war coup egypt", 3, egypt=(2, 0), milops=(3, 3))

    game.ussr("defectors event", vp=-13, defcon=3)
    game.ussr("coup egypt", 3, egypt=(1, 0), defcon=2, milops=(3, 5))
    # Misprint: the USSR is said to hold Decolonization, which was dealt to the US.
    assert game.game.hands == {USSR: [], US: ["decolonization", "middle_east_scoring"]}
    return game.us("middle_east_scoring", vp=-13)


def test_the_example_plays_from_set_up_to_the_end_of_turn_3():
    game = turn_3(take_the_printed_hands(turn_2(turn_1()))).game
    assert (game.turn, game.china, game.china_face_up) == (4, USSR, True)


def test_red_scare_is_worth_4_and_formosan_resolution_cannot_lift_the_blockade():
    game = turn_2_to_the_coup(turn_1()).us("red_scare_purge coup iraq", 1, milops=(4, 5))
    turn_2_to_the_blockade(game)
    assert game.refusal(US, "formosan_resolution") == TooFewOps("formosan_resolution", 2, 3)
    game.us("decline", west_germany=(0, 0))


def test_rule_8_1_5_forbids_the_realignment_in_france():
    game = turn_2_to_the_realignment(turn_1(realign_anywhere="no"))
    assert game.refusal(US, "france") == RegionClosed("europe", "realign", 3)


def test_rule_11_1_4_gives_the_ussr_three_of_the_last_five_cards_where_the_book_has_two():
    hand = turn_2(turn_1()).game.hands[USSR]
    assert {"containment", "de_stalinization", "decolonization"} <= set(hand)
