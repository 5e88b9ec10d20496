"""What a player types has one meaning."""

import unicodedata
from collections import defaultdict

import pytest

from render.games import PRESENTERS
from render.twilight.titles import CARDS, SHORT_TITLES

WORDS = PRESENTERS["twilight"]

# No decision offers two of the same set.
NEVER_TOGETHER = [
    {"aldrich_ames", "aldrich_ames_2e"},
    {"done", "pass", "decline"},
    {"influence", "add"},
]


def folded(text):
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", text.casefold())))


def spellings(name):
    return {folded(each) for each in (name.text, *name.aliases)}


def clashes(names):
    meanings = defaultdict(set)
    for thing, name in names.items():
        for spelling in spellings(name) | {folded(thing)}:
            meanings[spelling].add(thing)
    return {
        spelling: things
        for spelling, things in meanings.items()
        if len(things) > 1 and not any(things <= apart for apart in NEVER_TOGETHER)
    }


@pytest.mark.parametrize("kind", ["card", "space", "region", "side"])
def test_names_clash_neither_within_a_kind_nor_with_the_words_offered_beside_it(kind):
    assert clashes(WORDS.names[kind] | WORDS.names["word"]) == {}


def test_the_rules_pages_have_distinct_names():
    assert clashes({key: topic.name for key, topic in WORDS.topics.items()}) == {}


def test_a_shortened_title_can_be_typed():
    for card, short in SHORT_TITLES.items():
        assert folded(short) in spellings(CARDS[card])
