"""A message's text as Telegram's HTML, in which whatever users wrote stays text."""

import re
from collections.abc import Collection
from dataclasses import dataclass
from html import escape

from telegram.helpers import create_deep_linked_url

from adapters.telegram.places import PLATFORM
from adapters.text import split, utf16_length
from render.markup import Span, spans

# Telegram makes links of @names, /commands and addresses whatever the markup says. An invisible
# word joiner after the sign stops that.
_JOINER = "\u2060"
_AT_SIGN = re.compile(r"@(?=\w)")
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
    bot_name: str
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
                return create_deep_linked_url(self.bot_name, span.target)
            case "mention":
                return defuse(span.text)
            case "code":
                return span.text
        return _AT_SIGN.sub(f"@{_JOINER}", span.text)  # our own /commands stay live

    def _html(self, span: Span) -> str:
        text = escape(self._shown(span), quote=False)
        platform, _, user_id = span.target.partition(":")
        match span.style:
            case "bold":
                return f"<b>{text}</b>"
            case "code":
                return f"<code>{text}</code>"
            case "moment":
                return f'<tg-time unix="{span.target}" format="wdt">{text}</tg-time>'
            case "mention" if platform == PLATFORM and span.target in self.notify:
                return f'<a href="tg://user?id={user_id}">{text}</a>'
        return text
