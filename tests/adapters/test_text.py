from hypothesis import given
from hypothesis import strategies as st

from adapters.text import split, utf16_length
from render.markup import bold, code, plain, spans


def shown(text):
    return len(plain(text))


def test_a_text_that_fits_is_left_alone():
    assert split(" one\n\ntwo\n", 10, len) == [" one\n\ntwo\n"]
    assert split("", 10, len) == [""]


def test_cuts_fall_at_line_ends():
    assert split("one two\nthree\n\nfour five", 13, len) == ["one two\nthree", "four five"]


def test_a_line_that_is_too_long_is_cut_between_words_and_a_word_anywhere():
    assert split("one two three", 8, len) == ["one two", "three"]
    assert split("abcdefgh", 3, len) == ["abc", "def", "gh"]


def test_a_span_stays_whole_even_across_lines():
    span = bold("two\nthree four")
    assert split(f"one {span} five", 15, shown) == ["one", span, "five"]


def test_a_span_that_no_message_could_hold_loses_its_style():
    assert split(code("one two three"), 8, shown) == ["one two", "three"]


def test_the_platform_decides_what_counts():
    assert split("🎲🎲🎲", 4, utf16_length) == ["🎲🎲", "🎲"]


words = st.text("ab \n", max_size=10)


@given(st.lists(words | words.map(bold), max_size=12).map("".join), st.integers(10, 30))
def test_every_part_fits_and_nothing_but_spacing_is_lost(text, limit):
    def styled(text):
        return [span for span in spans(text) if span.style != "plain"]

    parts = split(text, limit, shown)
    assert all(shown(part) <= limit for part in parts)
    assert "".join(plain("".join(parts)).split()) == "".join(plain(text).split())
    assert [span for part in parts for span in styled(part)] == styled(text)
