"""Each game with cards drafted from the other (12)."""

from random import Random

import pytest

from engine.chance import RandomChance
from engine.influence.reports import EventFired
from engine.match import Match
from engine.twilight.components import US, USSR, WORLD
from engine.twilight.game import TWILIGHT
from engine.twilight.reasons import NotDraftable, OverBudget
from engine.twilight.red_sea.components import HORN_WITH_GUESTS, WORLD_WITH_GUESTS
from engine.twilight.reports import CardsDrafted
from tests.engine.twilight import scene as world
from tests.engine.twilight.red_sea.scene import Scene, event, turn_end

CROSSOVER = {"crossover": "yes"}
MENGISTU = "mengistu_haile_mariam"


def draft():
    return Scene(stage="setup", turn=1, options=CROSSOVER)


def test_the_us_drafts_first_from_its_own_and_neutral_cards_within_9_ops():
    scene = draft()
    assert (scene.waiting, len(scene.options(US))) == ({US}, 7 + 8 + 1)
    assert scene.refusal(US, "opec") == NotDraftable("opec")
    scene.play(US, "wargames", "brush_war")
    assert scene.refusal(US, "bear_trap") == OverBudget("bear_trap", 3, 2)
    scene.play(US, "done")
    assert scene.reports(CardsDrafted) == [CardsDrafted(US, ("wargames", "brush_war"))]
    assert scene.refusal(USSR, "wargames") == NotDraftable("wargames")


def test_a_drafted_card_joins_the_deck_with_its_era():
    scene = draft().play(US, "wargames", "brush_war", "done").play(USSR, "done")
    assert (scene.game.stage, scene.pile("brush_war")) == ("headline", "deck")
    assert "wargames" not in scene.game.unseen_by(None)
    later = turn_end(options=CROSSOVER, drafted=["wargames"]).game.unseen_by(None)
    assert set(later) & set(HORN_WITH_GUESTS.guests) == {"wargames"}


def test_final_scoring_waits_for_the_third_turn():
    assert turn_end(turn=2, options=CROSSOVER).game.turn == 3
    assert turn_end(turn=3, options=CROSSOVER).result == (US, "final_scoring")


def test_an_original_card_passes_over_the_countries_that_red_sea_lacks():
    held = {"egypt": 2, "saudi_arabia": 3, "oman": 2}
    assert event(USSR, "opec", options=CROSSOVER, ussr=held).game.vp == -2
    scene = event(USSR, "muslim_revolution", options=CROSSOVER, us={"sudan": 1, **held})
    assert scene.options(USSR) == {"sudan", "egypt", "saudi_arabia"}


def test_the_original_game_drafts_after_its_set_up():
    match = Match.start(
        TWILIGHT, {"side": "us", "handicap": "0", **CROSSOVER}, RandomChance(Random(0))
    )
    for seat, option in [(1, "poland")] * 6 + [(0, "italy")] * 7:
        match.choose(seat, option)
    assert len(match.decision(0).options) == 3 + 17 + 1
    for option in ("albano_stalinist_economics", "carter_doctrine", "afghanistan_invaded"):
        match.choose(0, option)  # 1 + 4 + 4, as the rulebook prices them
    assert (match.waiting, len(match.decision(1).options)) == ([1], 3 + 14 + 1)
    match.check()


def test_a_red_sea_card_uses_the_links_of_the_original_map():
    held = {"ethiopia": 1, "somalia": 2, "kenya": 2, "sudan": 1}
    scene = world.event(US, "ogaden_war", options=CROSSOVER, ussr=held, chance=[6])
    assert (scene.at("ethiopia"), scene.game.vp) == ((0, 1), 0)  # Sudan and Somalia: 6 - 2


def test_a_tie_in_water_wars_is_for_the_phasing_side_even_when_the_event_is_not():
    scene = world.event(
        USSR, "grain_sales_to_soviets", also=["water_wars"], options=CROSSOVER,
        ussr={"egypt": 2, "ethiopia": 2}, chance=["water_wars"],
    )  # fmt: skip
    scene.play(US, "keep", "event").play(USSR, "ethiopia")
    assert scene.game.influence[USSR] == {"egypt": 2}


def test_t62s_take_nothing_from_brezhnev_doctrine():
    effects = ["t62s_and_kalashnikovs", ("brezhnev_doctrine", USSR)]
    game = Scene(options=CROSSOVER, effects=effects).game
    assert [game.value(USSR, printed) for printed in (1, 2, 3, 4)] == [3, 4, 4, 4]


def test_defectors_outranks_us_presidential_elections():
    us, ussr = ["defectors", "nato"], ["us_presidential_elections", "fidel"]
    scene = world.headlines(us, ussr, options=CROSSOVER)
    assert scene.reports(EventFired) == [EventFired(US, "defectors")]


def lend(card, **position):
    effects = ["the_lion_falters", *position.pop("effects", ())]
    return world.event(
        USSR, MENGISTU, card, also=[card, "fidel"], options=CROSSOVER, effects=effects, **position
    )


def test_mengistu_turns_the_original_cards_round_too():
    assert lend("duck_and_cover", defcon=4).game.vp == -2
    assert lend("sadat_expels_soviets", us={"egypt": 3}).at("egypt") == (0, 1)
    assert lend("containment").game.card_value(USSR, "fidel") == 3
    assert lend("bear_trap").question(US).trap == "bear_trap"
    scene = lend(
        "nato",
        effects=["marshall_plan"],
        ussr={"poland": 3, "cuba": 1, "laos_cambodia": 1},
        defcon=5,
    )
    assert scene.play(US, "containment", "coup").options(US) == {"cuba", "laos_cambodia"}


def mirrored(influence):
    return {US: influence[USSR], USSR: influence[US]}


# Their outcome depends on whose cards or whose superpower are at hand, which a mirror keeps.
ONE_SIDED = {
    "five_year_plan",
    "grain_sales_to_soviets",
    "ask_not",
    "defectors",
    "our_man_in_tehran",
}
ONE_SIDED |= {"cia_created", "soviets_shoot_down_kal_007", "star_wars", "tear_down_this_wall"}


@pytest.mark.parametrize(
    "card",
    [name for name, card in WORLD.cards.items() if card.side == US and name not in ONE_SIDED],
)
def test_a_lent_event_is_the_mirror_of_the_real_one(card):
    ours = {
        "united_kingdom": 5,
        "canada": 4,
        "italy": 2,
        "iran": 2,
        "panama": 2,
        "chile": 3,
        "egypt": 1,
        "romania": 1,
    }
    theirs = {"poland": 3, "egypt": 2, "libya": 3, "romania": 3, "france": 1, "japan": 1}
    effects = list(WORLD_WITH_GUESTS.cards[card].requires[:1])
    real = world.event(US, card, options=CROSSOVER, us=ours, ussr=theirs, effects=effects)
    lent = lend(card, us=theirs, ussr=ours, effects=effects, china=US)
    for scene, side in ((real, US), (lent, USSR)):
        while scene.to_play is None:
            scene.play(side, min(scene.options(side)))
    assert EventFired(USSR, card) in lent.reports()
    assert (lent.game.influence, lent.game.vp) == (mirrored(real.game.influence), -real.game.vp)
