"""What a player types has one meaning, and everything has a name."""

from collections import defaultdict

import pytest

from bot.typed.names import lexicon, words_of
from engine.turmoil.components import EUROPE
from engine.turmoil.game import TURMOIL
from render.language import LANGUAGES, speaking
from render.turmoil.deck import SUMMARIES
from render.turmoil.deck.readings import READINGS
from render.turmoil.terms import short_name
from tests.render.turmoil.games import WORDS

CARDS = {*EUROPE.cards, *EUROPE.stability, *EUROPE.mobilization}

# No decision offers two of the same set.
NEVER_TOGETHER = [
    {"done", "pass", "decline"},
    {"blockade", "british_blockade"},
    {"most_favoured_nation_liberal", "most_favoured_nation_authoritarian"},
    {"caucasus_campaign_ottoman", "caucasus_campaign_russian"},
]


def clashes(names):
    meanings = defaultdict(set)
    for language in LANGUAGES:
        with speaking(language):
            for thing, name in names.items():
                for spelling in (thing, str(name), *name.aliases):
                    meanings["".join(words_of(spelling))].add(thing)
    return {
        spelling: things
        for spelling, things in meanings.items()
        if len(things) > 1 and not any(things <= apart for apart in NEVER_TOGETHER)
    }


def test_everything_in_the_game_has_its_words():
    assert set(WORDS.names["card"]) == set(SUMMARIES) == CARDS >= set(READINGS)
    assert set(WORDS.names["space"]) == set(EUROPE.board.spaces)
    assert set(WORDS.options) == {option.name for option in TURMOIL.options}
    assert set(WORDS.aids) == set(TURMOIL.aids)


@pytest.mark.parametrize("kind", ["card", "space", "region", "side"])
def test_names_clash_neither_within_a_kind_nor_with_the_words_offered_beside_it(kind):
    assert clashes(WORDS.names[kind] | WORDS.names["word"]) == {}


def test_the_rules_pages_have_distinct_names():
    assert clashes({key: topic.name for key, topic in WORDS.topics.items()}) == {}


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("kind", ["card", "space"])
def test_a_name_can_be_typed_as_a_button_or_the_map_shortens_it(kind, language):
    with speaking(language):
        shown = {thing: short_name(thing) for thing in WORDS.names[kind]}
    names = lexicon(WORDS, kind)
    assert [words for thing, words in shown.items() if thing not in names.find(words)] == []
