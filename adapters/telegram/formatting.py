"""A message's text as Telegram's HTML, in which whatever users wrote stays text."""

import re
from collections.abc import Collection
from dataclasses import dataclass
from html import escape

from adapters.telegram.places import PLATFORM, topic_link
from adapters.text import split, utf16_length
from bot.commands import COMMANDS
from render.markup import Span, spans

# Telegram makes links of @names, /commands and addresses whatever the markup says. An invisible
# word joiner after the sign stops that.
_JOINER = "\u2060"
_AT_SIGN = re.compile(r"@(?=\w)")
_CITED = re.compile(r"(?<![\w/])/([a-z]+)\b")
_ANY_SIGN = re.compile(r"[@/.](?=\w)")


def defuse(name: str) -> str:
    """A name in which nothing can be tapped."""
    return _ANY_SIGN.sub(rf"\g<0>{_JOINER}", name)


def shorten(text: str, limit: int) -> str:
    if utf16_length(text) <= limit:
        return text
    return text.encode("utf-16-le")[: 2 * (limit - 1)].decode("utf-16-le", "ignore") + "…"


@dataclass(frozen=True, slots=True)
class Formatter:
    suffix: str = ""  # `@name`, for the commands that are cited in a group
    notify: Collection[str] = ()  # a mention gets through a muted group, so only these have one

    def html(self, text: str) -> str:
        return "".join(map(self._html, spans(text)))

    def length(self, text: str) -> int:
        """As Telegram counts it, without the tags."""
        return sum(utf16_length(self._shown(span)) for span in spans(text))

    def pages(self, text: str, limit: int) -> list[str]:
        return [self.html(page) for page in split(text, limit, self.length)]

    def _shown(self, span: Span) -> str:
        match span.style:
            case "link":
                return span.text
            case "mention" | "verbatim":
                return defuse(span.text)
            case "code":
                return self._addressed(span.text)
        return self._addressed(_AT_SIGN.sub(f"@{_JOINER}", span.text))

    def _addressed(self, text: str) -> str:
        """Our own commands stay live, and reach this bot when they are tapped or copied."""
        return _CITED.sub(lambda found: found[0] + self.suffix * (found[1] in COMMANDS), text)

    def _html(self, span: Span) -> str:
        text = escape(self._shown(span), quote=False)
        platform, _, user_id = span.target.partition(":")
        match span.style:
            case "place" if address := topic_link(span.target):
                return f'<a href="{address}"><b>{text}</b></a>'
            case "bold" | "place":
                return f"<b>{text}</b>"
            case "code":
                return f"<code>{text}</code>"
            case "moment":
                return f'<tg-time unix="{span.target}" format="wdt">{text}</tg-time>'
            case "mention" if platform == PLATFORM and span.target in self.notify:
                return f'<a href="tg://user?id={user_id}">{text}</a>'
        return text
