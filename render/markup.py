"""The little formatting that a message may carry, in a form that users cannot type.

Text is plain except for spans marked with control characters. `inert` takes those out of all that
users write, and each adapter escapes the plain parts, so users' text always stays text.
"""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal, cast

Style = Literal["plain", "bold", "code", "mention", "moment", "link", "place", "verbatim"]

_SPAN = re.compile("\x02(\\w+)\x1f([^\x1f]*)\x1f([^\x03]*)\x03")
_DIRECTION_MARKS = frozenset("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")


@dataclass(frozen=True, slots=True)
class Span:
    style: Style
    text: str  # what to show where the platform has nothing better
    target: str = ""


def _mark(style: Style, text: str, target: str = "") -> str:
    return f"\x02{style}\x1f{inert(target)}\x1f{plain(text)}\x03"


def bold(text: str) -> str:
    return _mark("bold", text)


def code(text: str) -> str:
    """Something to type or copy."""
    return _mark("code", text)


def mention(name: str, user: str) -> str:
    """A user's name, which notifies that user if the message asks for it."""
    return _mark("mention", name, user)


def moment(text: str, timestamp: float) -> str:
    """A time, which a platform may show in each reader's own zone."""
    return _mark("moment", text, str(int(timestamp)))


def link(address: str) -> str:
    """A web address, shown in full so that it survives being copied."""
    return _mark("link", address)


def place(text: str, chat: str) -> str:
    """Bold words that lead to the chat with this path, where its platform has such links."""
    return _mark("place", text, chat)


def verbatim(text: str) -> str:
    """A user's words, in which nothing is to be taken for a command of ours."""
    return _mark("verbatim", text)


def spans(text: str) -> Iterator[Span]:
    position = 0
    for found in _SPAN.finditer(text):
        if found.start() > position:
            yield Span("plain", text[position : found.start()])
        yield Span(cast("Style", found[1]), found[3], found[2])
        position = found.end()
    if position < len(text):
        yield Span("plain", text[position:])


def plain(text: str) -> str:
    return _SPAN.sub(r"\3", text)


def inert(text: str) -> str:
    """A user's text on one line, with no character that could format or reorder ours."""
    return " ".join(
        "".join(
            " " if unicodedata.category(char) in ("Cc", "Cs") or char in _DIRECTION_MARKS else char
            for char in text
        ).split()
    )
