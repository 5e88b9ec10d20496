"""One message of the core as the one or more that Discord takes."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from io import BytesIO
from typing import Any

import discord

from adapters.discord.components import keyboards
from adapters.discord.formatting import clip, markdown
from adapters.text import split, utf16_length
from bot.chat import Address, Attachment, Message
from render.markup import mention, spans

_CONTENT = 2000
_ALT_TEXT = 1024


@dataclass(slots=True)
class Post:
    content: str = ""
    view: discord.ui.View | None = None
    attachment: Attachment | None = None
    alerts: list[str] = field(default_factory=list)  # the keys of users

    @property
    def files(self) -> list[discord.File]:
        if (file := self.attachment) is None:
            return []
        description = clip(file.alt, _ALT_TEXT) if file.alt else None
        return [discord.File(BytesIO(file.data), file.name, description=description)]

    @property
    def arguments(self) -> dict[str, Any]:
        """For the `send` of a channel or of an interaction's webhook."""
        users = [discord.Object(Address.of_user(key).id) for key in self.alerts]
        return {
            "content": self.content,
            "files": self.files or discord.utils.MISSING,
            "view": self.view or discord.utils.MISSING,
            "silent": not users,
            "allowed_mentions": discord.AllowedMentions(
                everyone=False, users=users, roles=False, replied_user=False
            ),
        }


def posts(
    message: Message,
    attachment: Attachment | None,
    commands: Mapping[str, str],
    to: Address | None = None,
) -> list[Post]:
    """The file and the buttons follow the text. Without an address, nobody is alerted."""
    users = dict.fromkeys(message.notify)
    alerts = [key for key in users if to and Address.of_user(key).platform == to.platform]
    if to and to.private:
        found = _pages(message.text, (), commands)
        found[0].alerts = [key for key in alerts if Address.of_user(key) == to]
    else:
        # In a server, only a mention alerts.
        unnamed = [mention("", key) for key in alerts if key not in _named(message.text)]
        found = _pages("\n".join(filter(None, [message.text, " ".join(unnamed)])), alerts, commands)
    found[-1].attachment = attachment
    if message.buttons:
        found[-1].view, *more = keyboards(message.buttons)
        found += [Post(view=view) for view in more]
    return found


def _pages(text: str, pinged: Sequence[str], commands: Mapping[str, str]) -> list[Post]:
    """Each user is alerted once, by the first page that names them."""
    pages, waiting = [], set(pinged)
    written = partial(markdown, pinged=pinged, commands=commands)
    for part in split(text, _CONTENT, lambda part: utf16_length(written(part))):
        pages.append(Post(written(part), alerts=sorted(waiting & _named(part))))
        waiting -= _named(part)
    return pages


def _named(text: str) -> set[str]:
    return {span.target for span in spans(text) if span.style == "mention"}
