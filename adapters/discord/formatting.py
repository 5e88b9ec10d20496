"""`render.markup` as Discord's Markdown."""

import re
from collections.abc import Collection

from adapters.discord import PLATFORM
from render.markup import Span, spans

# A backslash before the last character of any of these makes it text. discord.py's
# `escape_markdown` leaves mentions, timestamps and addresses alive.
_SYNTAX = re.compile(
    r"""
      [\\*_~`|<>\[\]@]
    | ^\ *(?:[\#-]|\d+\.(?=\ ))  # headings and lists
    | :(?=//|[a-z][\w+-]*:)      # addresses and emoji
    | \.(?=\w+/)                 # invitations, which need no scheme
    """,
    re.MULTILINE | re.VERBOSE,
)


def markdown(text: str, pinged: Collection[str] = ()) -> str:
    """Only the users with these keys become mentions: a phone may not know the others' names."""
    return "".join(_span(span, pinged) for span in spans(text))


def _span(span: Span, pinged: Collection[str]) -> str:
    match span.style:
        case "mention" if span.target in pinged:
            return f"<@{span.target.removeprefix(f'{PLATFORM}:')}>"
        case "moment":
            return f"<t:{span.target}:f>"
        case "bold" if span.text.strip():
            return f"**{_escape(span.text)}**"
        case "code" if span.text.strip():
            literal = span.text.replace("`", "ˋ")  # nothing can be escaped inside code
            return f"```\n{literal}\n```" if "\n" in literal else f"`{literal}`"
        case _:
            return _escape(span.text)


def _escape(text: str) -> str:
    return _SYNTAX.sub(lambda found: f"{found[0][:-1]}\\{found[0][-1]}", text)


def clip(text: str, limit: int) -> str:
    return text if len(text) <= limit else f"{text[: limit - 1]}…"
