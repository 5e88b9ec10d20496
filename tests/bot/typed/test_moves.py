import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.refusals import TooSoon, WrongSign
from bot.typed.completion import complete_move
from bot.typed.moves import Misreading, read_move
from engine.chance import KeyedChance
from engine.draft import Draft
from engine.influence.reasons import NotInHand
from engine.match import Match
from engine.twilight.components import US, USSR
from engine.twilight.game import TWILIGHT
from engine.twilight.reasons import RegionClosed
from render.games import PRESENTERS
from tests.engine.twilight.scene import SEAT, Scene

PRESENTER = PRESENTERS["twilight"]
OPENING = ["poland"] * 4 + ["east_germany", "austria"]


def opening():
    return Draft(Match.start(TWILIGHT, {"side": "ussr"}, KeyedChance(b"seed")), 0)


def at(side=USSR, **position):
    return Draft(Scene(side, **position).match, SEAT[side])


def read(draft, line):
    (reading,) = read_move(PRESENTER, draft, line)
    return reading


@pytest.mark.parametrize(
    "line",
    [
        "4 poland, 1 east germany, 1 austria",
        "4 poland 1 east germany 1 austria",
        "poland 4 east germany 1 austria 1",
        "poland 4, east germany, austria",
        "poland x4 eg austria",
        "POLAND X4; E. Germany; Austria",
        "poland×4 ddr aut",
        "4x pol, e germ, austri",
        "+4 poland +1 east germany +1 austria",
        "Poland +4, East Germany +1, Austria +1",
        "poland: 4, east-germany: 1 and austria",
        "4 in Poland, 1 in East Germany and 1 in Austria",
        "4 influence in poland, eastgermany, austria",
        "poland poland poland poland east germany austria",
        "  4   Pôland ,, 1 east germany , austria. ",
        "poland4 eg1 austria1",
    ],
)
def test_the_ways_that_players_type_one_set_up_all_mean_it(line):
    reading = read(opening(), line)
    assert (reading.draft.choices, reading.exact, reading.guesses) == (OPENING, True, ())


def test_a_number_between_two_names_has_two_readings():
    readings = read_move(PRESENTER, opening(), "poland 4 austria")
    assert sorted(each.draft.choices.count("poland") for each in readings) == [1, 4]


def test_a_name_is_resolved_before_it_is_checked_so_che_is_never_chernobyl():
    failure = read_move(PRESENTER, at(hand=["chernobyl"], turn=8), "che space")
    assert failure.reason == NotInHand("che")


def test_a_number_in_a_name_counts_nothing():
    reading = read(at(hand=["five_year_plan"]), "5 year plan space")
    assert reading.draft.choices == ["five_year_plan", "space"]


def test_on_an_enemy_card_event_means_first_and_any_other_use_means_after():
    position = {"hand": ["nato"], "us": {"iran": 1, "panama": 1}}
    assert read(at(**position), "nato coup iran").draft.choices == ["nato", "coup", "iran"]
    assert read(at(**position), "nato ops coup iran").draft.choices == ["nato", "coup", "iran"]
    first = read(at(**position), "nato event first, coup iran")
    assert first.draft.choices == ["nato", "event", "coup", "iran"]


def test_a_choice_taken_automatically_absorbs_its_word():
    assert read(at(hand=["asia_scoring"]), "asia event").exact
    lone_target = read(at(hand=["comecon"], us={"iran": 1}), "comecon coup iran")
    assert (lone_target.draft.choices, lone_target.exact) == (["comecon", "coup"], True)


def test_forced_picks_may_be_named_in_any_order():
    draft = at(US, hand=["suez_crisis"], us={"united_kingdom": 5, "israel": 1})
    reading = read(draft, "suez event 1 israel 2 uk, influence 3 france")
    assert reading.exact
    assert reading.draft.view().influence[US] == {"france": 3, "united_kingdom": 3}


def test_a_number_counts_influence_even_where_one_pick_adds_two():
    reading = read(
        at(hand=["junta"], us={"chile": 1, "peru": 1}), "junta event 2 brazil coup chile"
    )
    assert reading.draft.choices == ["junta", "event", "brazil", "coup", "chile"]


def test_a_needless_done_after_the_last_possible_pick_is_harmless():
    draft = at(hand=["de_stalinization"], ussr={"romania": 5})
    assert read(draft, "destal event 4 romania done 2 chile 2 peru").exact


def test_a_number_can_be_the_answer():
    assert read(at(hand=["how_i_learned_to_stop_worrying"]), "hil event 3").draft.choices[-1] == "3"


def test_words_past_the_stop_are_left_over():
    draft = at(hand=["comecon"], us={"iran": 1, "panama": 1})
    reading = read(draft, "comecon realign iran panama")
    assert (reading.draft.choices[-1], reading.left_over) == ("iran", "panama")
    assert read(opening(), "7 poland").left_over == "1 poland"


def test_a_near_miss_is_marked_as_a_guess():
    assert read(opening(), "6 polnad").guesses == (("polnad", "poland"),)


def test_a_short_form_with_two_legal_meanings_has_two_readings():
    draft = at(US, hand=["truman_doctrine"], us={"south_korea": 1})
    readings = read_move(PRESENTER, draft, "truman influence korea")
    assert {each.draft.choices[-1] for each in readings} == {"north_korea", "south_korea"}


def test_a_short_form_with_one_legal_meaning_is_a_guess():
    assert read(opening(), "6 germany").guesses == (("germany", "east_germany"),)


def test_a_refusal_names_the_word_and_the_rule():
    draft = at(hand=["comecon"], us={"italy": 2, "iran": 1, "panama": 1}, defcon=4)
    failure = read_move(PRESENTER, draft, "comecon coup italy")
    assert (failure.typed, failure.reason) == ("italy", RegionClosed("europe", "coup", 4))


@pytest.mark.parametrize(
    ("line", "choices"),
    [
        ("nato ops first coup iran", "nato coup iran"),
        ("coup iran with nato", "nato coup iran"),
        ("space nato", "nato space"),
        ("score asia", "asia_scoring"),
        ("destal event -1 finland +1 poland", "de_stalinization event finland done poland"),
        ("destal event finland -1, chile +1", "de_stalinization event finland done chile"),
    ],
)
def test_the_phrasing_of_experts(line, choices):
    hand = ["nato", "asia_scoring", "de_stalinization"]
    draft = at(hand=hand, us={"iran": 1, "panama": 1}, ussr={"finland": 2, "poland": 3})
    reading = read(draft, line)
    assert (" ".join(reading.draft.choices), reading.guesses) == (choices, ())


@pytest.mark.parametrize(
    ("line", "use"),
    [("decol angola nigeria algeria burma", "event"), ("nato ops 2 iraq, 2 syria", "influence")],
)
def test_a_use_that_is_left_out_is_filled_in_as_a_guess(line, use):
    draft = at(hand=["decolonization", "nato"], us={"iran": 1}, ussr={"iraq": 1, "syria": 1})
    reading = read(draft, line)
    assert (reading.guesses, reading.exact) == ((("", use),), True)


def test_a_country_that_no_use_can_reach_is_not_called_unknown():
    assert (
        read_move(PRESENTER, at(hand=["nato"], ussr={"iraq": 1}), "nato chile").reason == TooSoon()
    )


def test_no_guess_swallows_a_word_that_is_exact():
    draft = at(hand=["nato", "un_intervention"], us={"iran": 1, "panama": 1})
    assert isinstance(read_move(PRESENTER, draft, "nato un coup iran"), Misreading)


@pytest.mark.parametrize("line", ["poland -6", "-6 poland", "3 poland, −3 austria"])
def test_a_minus_sign_never_adds(line):
    assert read_move(PRESENTER, opening(), line).reason == WrongSign(removes=False)


def test_autocomplete_goes_on_with_legal_options_only():
    draft = at(hand=["comecon", "fidel"], us={"italy": 2, "iran": 1, "israel": 1}, defcon=4)
    assert complete_move(PRESENTER, draft, "") == ["COMECON", "Fidel", "The China Card"]
    assert complete_move(PRESENTER, draft, "fidel coup i") == [
        "fidel coup Israel",
        "fidel coup Iran",
    ]
    assert complete_move(PRESENTER, opening(), "4 poland, 1 east g") == ["4 poland, 1 East Germany"]


WORDS = st.sampled_from(["4", "x2", "+", ",", "poland", "eg", "done", "in", "ira", "99", "0", "é"])


@given(st.one_of(st.text(max_size=40), st.lists(WORDS, max_size=12).map(" ".join)))
def test_no_line_breaks_the_reader_or_changes_the_draft(line):
    draft = opening()
    result = read_move(PRESENTER, draft, line)
    assert isinstance(result, Misreading) or all(len(r.draft.choices) <= 6 for r in result)
    assert draft.choices == []
