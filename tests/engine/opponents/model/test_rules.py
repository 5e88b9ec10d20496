"""The model's scoring, targets and modifiers, against the engine's on random maps."""

from engine.opponents.model import rolls as model
from engine.opponents.model.box import regions_in
from engine.opponents.model.cards import card_value, may_launch
from engine.opponents.model.names import CARD, COUP, NOBODY, REALIGN, SIDE, SPACE
from engine.opponents.model.scoring import OUTRIGHT, final_scoring, region_score
from engine.referee import GameOver, Referee
from engine.twilight import rolls, scoring
from engine.twilight.components import ENEMY, SIDES, US, USSR
from engine.twilight.operations import Ops, banned, targets
from engine.twilight.space_race import why_not_attempt
from tests.engine.opponents.rig import both_games, modelled, random_position

EFFECTS = {
    "twilight": [
        *[(card, US) for card in ("formosan_resolution", "shuttle_diplomacy", "nato")],
        *[(card, US) for card in ("us_japan_mutual_defense_pact", "containment", "nuclear_subs")],
        *[(card, USSR) for card in ("de_gaulle_leads_france", "willy_brandt", "reformer")],
        *[(card, USSR) for card in ("iran_contra_scandal", "brezhnev_doctrine", "red_scare_purge")],
        *[(card, USSR) for card in ("latin_american_death_squads", "salt_negotiations")],
        ("realign_anywhere", USSR),
        ("chernobyl", US, "asia"),
    ],
    "redsea": [
        *[(card, USSR) for card in ("nasserism", "t62s_and_kalashnikovs")],
        *[(card, US) for card in ("voice_of_america_in_amharic", "indian_ocean_zone_of_peace")],
        ("afghanistan_invaded", USSR, "biting"),
        ("centcom", US, "ethiopia"),
    ],
}


def positions(name, count):
    for seed in range(count):
        position = random_position(name, seed, EFFECTS[name])
        mind, state = modelled(position)
        yield position, mind.box, state


@both_games
def test_each_region_scores_as_in_the_engine(name):
    outright = 0
    for position, box, state in positions(name, 80):
        for number, region in enumerate(regions_in(position.components)):
            scored = scoring.tally(position, region)
            winner = scoring.outright_winner(position, scored)
            vp = {US: OUTRIGHT, USSR: -OUTRIGHT, None: scored.vp(US) - scored.vp(USSR)}[winner]
            assert region_score(box, state, number, False, NOBODY) == vp
            outright += winner is not None
    assert outright or name == "twilight"


@both_games
def test_a_threat_is_the_score_once_its_side_has_bought_each_country_within_two_points(name):
    changed = 0
    for position, box, state in positions(name, 20):
        side, taken = position.phasing, position.copy()
        for space in position.board.countries:
            short = position.stability(space) + position.count(ENEMY[side], space)
            short -= position.count(side, space)
            present = position.count(side, space) and not position.controls(ENEMY[side], space)
            if present and 0 < short <= 2:
                taken.influence[side][space] += short
        for number, region in enumerate(regions_in(position.components)):
            # It leaves out what a particular country adds, so only the plainest regions are alike.
            if region in ("africa", "south_america", "southeast_asia", "middle_east"):
                scored = scoring.tally(taken, region, final=True)
                threat = region_score(box, state, number, True, SIDE[side])
                assert threat == scored.vp(US) - scored.vp(USSR)
                changed += threat != region_score(box, state, number, True, NOBODY)
    assert changed > 5


@both_games
def test_final_scoring_has_the_engines_winner_and_points(name):
    for position, box, state in positions(name, 30):
        final_scoring(box, state)
        position.referee = Referee(None)
        try:
            scoring.final_scoring(position)
        except GameOver as over:
            assert state.winner == {None: 2}.get(over.outcome.winner, over.outcome.winner)
            assert state.vp == position.vp or over.outcome.ending != "final_scoring"


@both_games
def test_operations_have_the_engines_targets_and_modifiers(name):
    for position, box, state in positions(name, 6):
        for side in SIDES:
            number, ops = SIDE[side], Ops(position, side, "", 2)
            coups, realignments = targets(ops, "coup"), targets(ops, "realign")
            reach = set(position.board.reach(side, position.influence[side]))
            reach -= banned(position, side, "influence").keys()
            for country in position.board.countries:
                at = box, state, number, SPACE[country]
                assert bool(model.may_buy(*at)) == (country in reach)
                assert model.is_target(*at[:3], COUP, at[3], False) == (country in coups)
                assert model.is_target(*at[:3], REALIGN, at[3], False) == (country in realignments)
                assert model.coup_margin(*at) == rolls.coup_margin(position, side, country, 0, 0)
                assert model.defcon_fall(*at) == rolls.coup_degrades_defcon(position, side, country)
                own, theirs = (
                    rolls.total(rolls.realignment_modifiers(position, each, country))
                    for each in (side, ENEMY[side])
                )
                assert model.realignment_edge(*at) == own - theirs


@both_games
def test_cards_are_worth_what_they_are_in_the_engine(name):
    for position, box, state in positions(name, 8):
        for card in (*list(position.components.cards)[::4], position.components.china_card):
            for side in SIDES:
                at = box, state, SIDE[side], CARD[card]
                assert card_value(*at) == position.card_value(side, card)
                assert may_launch(*at) == (why_not_attempt(position, side, card) is None)
