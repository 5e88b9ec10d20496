"""Cutting a long text into messages that a platform will take."""

import re
from collections.abc import Callable, Iterator, Sequence

from render.markup import plain

_SPAN = "\x02[^\x03]*\x03"
# From the best place to cut to the worst: after a line, a word, or a character.
_GRAINS = (
    re.compile(f"(?:{_SPAN}|[^\n])+\n*|\n+"),
    re.compile(f"(?:{_SPAN}|[^ ])+ *| +"),
    re.compile(f"{_SPAN}|.", re.DOTALL),
)


def split(text: str, limit: int, measure: Callable[[str], int]) -> list[str]:
    """At least one part of `render.markup` text, each of which measures at most `limit`.

    Cuts fall at line ends, unless one line is too long. A styled span is never cut: one that no
    message could hold loses its style first.
    """

    def fits(part: str) -> bool:
        return measure(_trim(part)) <= limit

    if measure(text) <= limit:
        return [text]
    parts = [""]
    for piece in _pieces(text, fits, _GRAINS):
        if fits(parts[-1] + piece):
            parts[-1] += piece
        else:
            parts.append(piece)
    return [part for part in map(_trim, parts) if part] or [""]


def utf16_length(text: str) -> int:
    """The length of a text where an emoji counts as two, as it does in chat clients."""
    return len(text.encode("utf-16-le")) // 2


def _trim(part: str) -> str:
    return part.strip(" \n")


def _pieces(
    text: str, fits: Callable[[str], bool], grains: Sequence[re.Pattern[str]]
) -> Iterator[str]:
    for piece in grains[0].findall(text):
        if fits(piece):
            yield piece
        elif grains[1:]:
            yield from _pieces(piece, fits, grains[1:])
        elif plain(piece) != piece:
            yield from _pieces(plain(piece), fits, _GRAINS)
        else:
            raise ValueError("the limit is less than one character")
