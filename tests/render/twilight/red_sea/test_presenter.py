"""Red Sea has words for all that its games bring about, in each language."""

from random import Random

import pytest

from engine.decisions import NotOffered
from engine.influence.reasons import ConditionUnmet
from engine.twilight.components import US, USSR
from engine.twilight.red_sea.components import HORN, HORN_WITH_GUESTS
from engine.twilight.red_sea.game import RED_SEA
from engine.twilight.registry import EVENTS
from render.language import LANGUAGES, _, speaking
from render.markup import plain
from render.twilight.presenter import TwilightPresenter
from render.twilight.red_sea import cards, names
from render.twilight.red_sea.presenter import RedSeaPresenter
from tests.conformance.playouts import playout
from tests.engine.twilight.red_sea.scene import event, spend
from tests.render.twilight.test_presenter import SEATS, is_wording
from tests.render.twilight.test_words import clashes, folded, spellings

WORDS = RedSeaPresenter()


def told(scene):
    return [plain(line) for line in WORDS.narrate(scene.reports(), SEATS, brief=True)]


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("options", [{}, {"tournament": "yes"}, {"crossover": "yes"}], ids=str)
def test_a_whole_game_can_be_put_into_words(options, language):
    rng, named = Random(0), sorted({thing for kind in WORDS.names.values() for thing in kind})
    with speaking(language):
        for match in playout(RED_SEA, options, language):
            texts = WORDS.narrate(match.take_progress().reports(0), SEATS, brief=False)
            for seat in match.waiting:
                decision, view = match.decision(seat), match.view(seat)
                labels = [WORDS.label(decision.question, each, view) for each in decision.options]
                assert len(set(labels)) == len(labels)
                assert max(map(len, labels)) <= 40
                facts = [decision.question]
                facts += [*match.outlook(seat, rng.choice(decision.options))]
                facts += filter(None, map(decision.why_not, rng.sample(named, 10)))
                texts += [WORDS.say(each) for each in facts if not isinstance(each, NotOffered)]
                texts += [*labels, WORDS.explain(decision.question), WORDS.board(view, None)]
                texts += [WORDS.hand(view, brief=False, aids=True)]
            assert [text for text in texts if not is_wording(text)] == []
        texts = [WORDS.ending(match.outcome.ending), *WORDS.table_options(match.view(0).options)]
        texts += [WORDS.say(fact) for aid in RED_SEA.aids for fact in match.aid(aid, 0)]
        assert all(map(is_wording, texts))


def test_everything_in_the_box_is_named_and_nothing_else():
    assert set(WORDS.names["card"]) == set(HORN_WITH_GUESTS.cards)
    assert set(cards.SUMMARIES) == set(HORN.cards)
    assert set(WORDS.names["space"]) == set(HORN.board.spaces)
    assert set(WORDS.options) == {option.name for option in RED_SEA.options}


@pytest.mark.parametrize("kind", ["card", "space", "region"])
def test_names_do_not_clash(kind):
    assert clashes(WORDS.names[kind] | WORDS.names["word"]) == {}
    assert clashes({key: topic.name for key, topic in WORDS.topics.items()}) == {}


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_shortened_title_can_be_typed(language):
    with speaking(language):
        for card, short in names.SHORT_TITLES.items():
            assert folded(_(short)) in spellings(names.CARDS[card])


def test_every_event_with_a_condition_says_what_it_is():
    for card in HORN.cards:
        if card not in EVENTS or EVENTS[card].when:
            assert WORDS.name(card) in WORDS.say(ConditionUnmet(card))


def test_a_card_is_marked_exactly_where_its_data_is_unsure():
    unsure = {card for card, printed in HORN.cards.items() if printed.unsure}
    assert {card for card in HORN.cards if "†" in WORDS.card(card, None)} == unsure
    assert unsure <= set(cards.DOUBTS)


def test_each_game_describes_its_own_scoring_card():
    ours, original = (each.card("africa_scoring", None) for each in (WORDS, TwilightPresenter()))
    assert "domination 3" in ours
    assert "domination 4" in original


def test_a_flashpoint_coup_is_told_in_order():
    scene = spend(USSR, 2, "coup", us={"ethiopia": 1, "sea_lanes": 4}, chance=["africa_scoring", 1])
    assert told(scene)[1:6] == [
        "💥 The coup in Ethiopia turns up Africa Scoring.",
        "DEFCON drops to 3.",
        "Africa: US 1 (presence 1) + 1 for the Sea Lanes = 2, USSR 0.",
        "US gains 2 VP (now US +2).",
        "USSR coups Ethiopia: die 1 + 2 ops − 2 defence = 1.",
    ]


def test_the_board_in_words_has_the_new_stability_and_the_markers():
    scene = event(USSR, "the_derg", effects=[("famine", US, "kenya", "somalia")])
    text = plain(WORDS.board(scene.view(None), None))
    assert "Ethiopia💥 0/2, stability 3, next to Kenya, Sudan" in text
    assert "Famine (Kenya, Somalia)" in text
    assert "Sea Lanes 0/0, stability 4" in text
