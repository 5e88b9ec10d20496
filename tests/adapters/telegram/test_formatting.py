import pytest
from hypothesis import given
from hypothesis import strategies as st

from adapters.telegram.formatting import Formatter, defuse, shorten
from render.markup import bold, code, inert, link, mention, moment, place, verbatim
from tests.adapters.telegram.spec import Formatted

JOINER = "\u2060"


@pytest.mark.parametrize(
    ("text", "html"),
    [
        (f"a < b & {bold('<i>')}", "a &lt; b &amp; <b>&lt;i&gt;</b>"),
        (code("/mod @x <"), "<code>/mod@a_bot @x &lt;</code>"),
        ("/help, /etc, @all", f"/help@a_bot, /etc, @{JOINER}all"),
        (verbatim("/resign"), f"/{JOINER}resign"),
        (link("https://t.me/new?a&b"), "https://t.me/new?a&amp;b"),
        (
            place("Final", "telegram/-1000000000007/-1000000000007/9"),
            '<a href="https://t.me/c/7/9"><b>Final</b></a>',
        ),
        (place("Final", "telegram/-7/-7"), "<b>Final</b>"),
        (moment("noon", 12), '<tg-time unix="12" format="wdt">noon</tg-time>'),
        (mention("Ann", "telegram:1"), '<a href="tg://user?id=1">Ann</a>'),
        (mention("Bob", "telegram:2"), "Bob"),
        (mention("/resign", "discord:1"), f"/{JOINER}resign"),
    ],
)
def test_styles(text, html):
    assert Formatter("@a_bot", notify=("telegram:1", "discord:1")).html(text) == html


@given(st.text("<>&/@.;\"'ab\x02\x03😀 "))
def test_any_name_reads_as_it_was_written(name):
    name = inert(name)
    text = f"{defuse(name)}|{bold(name)}|{mention(name, 'telegram:1')}"
    read = Formatted(Formatter("@a_bot", notify=("telegram:1",)).html(text), 4096).text
    assert read.replace(JOINER, "") == f"{name}|{name}|{name}"


def test_pages_are_measured_in_utf16_without_tags():
    line = bold("😀" * 4)
    assert Formatter("@a_bot").pages(f"{line}\n{line}", 17) == ["<b>😀😀😀😀</b>\n<b>😀😀😀😀</b>"]
    assert Formatter("@a_bot").pages(f"{line}\n{line}", 16) == ["<b>😀😀😀😀</b>"] * 2


def test_shortening_never_halves_an_emoji():
    assert shorten("😀😀😀", 4) == "😀…"
