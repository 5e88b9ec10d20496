"""`render.markup` as Discord's Markdown."""

import re
from collections.abc import Collection, Mapping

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
_CITED = re.compile(r"(?<![\w/])(/[a-z]+)\b( [a-z]+\b)?")


def markdown(
    text: str, pinged: Collection[str] = (), commands: Mapping[str, str] | None = None
) -> str:
    """Only the users with these keys become mentions: a phone may not know the others' names.

    `commands` has the Markdown that stands for each command that our own words cite.
    """
    return "".join(_span(span, pinged, commands or {}) for span in spans(text))


def _span(span: Span, pinged: Collection[str], commands: Mapping[str, str]) -> str:
    match span.style:
        case "plain":
            return _CITED.sub(lambda found: _pressable(found, commands), _escape(span.text))
        case "link" if span.text:
            return f"<{span.text}>"  # with no preview
        case "place" if span.target.startswith(f"{PLATFORM}/"):
            path = span.target.removeprefix(PLATFORM)
            return f"[**{_escape(span.text)}**](<https://discord.com/channels{path}>)"
        case "mention" if span.target in pinged:
            return f"<@{span.target.removeprefix(f'{PLATFORM}:')}>"
        case "moment":
            return f"<t:{span.target}:f>"
        case "bold" | "place" if span.text.strip():
            return f"**{_escape(span.text)}**"
        case "code" if span.text.strip():
            literal = span.text.replace("`", "ˋ")  # nothing can be escaped inside code
            return f"```\n{literal}\n```" if "\n" in literal else f"`{literal}`"
        case _:
            return _escape(span.text)


def _pressable(found: re.Match[str], commands: Mapping[str, str]) -> str:
    return commands.get(found[0]) or commands.get(found[1], found[1]) + (found[2] or "")


def _escape(text: str) -> str:
    return _SYNTAX.sub(lambda found: f"{found[0][:-1]}\\{found[0][-1]}", text)


def clip(text: str, limit: int) -> str:
    return text if len(text) <= limit else f"{text[: limit - 1]}…"
