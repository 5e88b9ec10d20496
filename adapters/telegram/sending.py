"""Posting and editing messages."""

import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from typing import Any

import telegram
from telegram.constants import MessageLimit, ParseMode

from adapters.telegram.client import Rejected, neutral_errors
from adapters.telegram.formatting import Formatter
from adapters.telegram.keyboards import keyboard
from adapters.telegram.pacing import Pace
from adapters.telegram.places import Place
from bot.chat import Attachment, Message, TryLater

log = logging.getLogger(__name__)

_NO_PREVIEW = telegram.LinkPreviewOptions(is_disabled=True)
_MOST_UNFINISHED = 1000


@dataclass(frozen=True, slots=True)
class _Part:
    """One Telegram message, of the few that it may take to hold one of ours."""

    html: str
    attachment: Attachment | None = None


class Sender:
    """Its methods raise Unreachable, TryLater or Moved."""

    def __init__(self, bot: telegram.Bot, clock: Callable[[], float]) -> None:
        self._bot = bot
        self._pace = Pace(clock)
        self._unfinished: dict[str, int] = {}  # by nonce, the parts that a retry can skip

    async def post(
        self,
        to: Place,
        message: Message,
        attachment: Attachment | None,
        nonce: str,
        reply_to: int | None = None,
    ) -> int:
        """Returns the id of the last part, which has the buttons and is the one that may ring."""
        parts = self._parts(to, message, attachment)
        done = self._unfinished.pop(nonce, 0)
        options: dict[str, Any] = {"disable_notification": True}
        if reply_to is not None:
            options["reply_parameters"] = telegram.ReplyParameters(
                reply_to, allow_sending_without_reply=True
            )
        try:
            for part in parts[done:-1]:
                await self._post_part(to, part, options)
                done += 1
            options["disable_notification"] = not message.notify
            options["reply_markup"] = self._keyboard(to, message)
            return await self._post_part(to, parts[-1], options)
        except TryLater:
            if done and len(self._unfinished) < _MOST_UNFINISHED:
                self._unfinished[nonce] = done
            raise

    async def rewrite(
        self, shown: telegram.Message, message: Message, picture: Attachment | None
    ) -> bool:
        """Put a message in the place of a private one. False if it cannot be.

        With no new picture, the old one stays.
        """
        to, formatter = Place.of(shown), Formatter()
        only_text = shown.text and not picture
        limit = MessageLimit.MAX_TEXT_LENGTH if only_text else MessageLimit.CAPTION_LENGTH
        if formatter.length(message.text) > limit or (picture and picture.alt is None):
            return False
        html = formatter.html(message.text)
        options: dict[str, Any] = {
            "chat_id": to.chat_id,
            "message_id": shown.id,
            "reply_markup": self._keyboard(to, message),
        }
        try:
            with self._asking(to):
                if picture:
                    photo = telegram.InputMediaPhoto(
                        picture.data, html, ParseMode.HTML, filename=picture.name
                    )
                    await self._bot.edit_message_media(photo, **options)
                elif shown.text:
                    await self._bot.edit_message_text(
                        html, parse_mode=ParseMode.HTML, link_preview_options=_NO_PREVIEW, **options
                    )
                else:
                    await self._bot.edit_message_caption(
                        caption=html, parse_mode=ParseMode.HTML, **options
                    )
        except Rejected as error:
            return "not modified" in str(error)
        return True

    async def remove_buttons(self, at: Place, message_id: int) -> None:
        with suppress(Rejected), self._asking(at):  # they are gone already, or the message is
            await self._bot.edit_message_reply_markup(at.chat_id, message_id)

    def _keyboard(self, to: Place, message: Message) -> telegram.InlineKeyboardMarkup | None:
        return keyboard(message, self._bot.username, private=to.private)

    def _parts(self, to: Place, message: Message, attachment: Attachment | None) -> list[_Part]:
        formatter = Formatter()
        if not to.private:
            named = not self._bot.can_read_all_group_messages
            formatter = Formatter(f"@{self._bot.username}" if named else "", message.notify)
        if attachment and formatter.length(message.text) <= MessageLimit.CAPTION_LENGTH:
            return [_Part(formatter.html(message.text), attachment)]
        pages = map(_Part, formatter.pages(message.text, MessageLimit.MAX_TEXT_LENGTH))
        return [_Part("", attachment), *pages] if attachment else list(pages)

    async def _post_part(self, to: Place, part: _Part, options: dict[str, Any]) -> int:
        try:
            return await self._request(to, part, options)
        except Rejected as error:
            if part.attachment is None:
                raise
            # A group may forbid pictures. That must not cost the players the words.
            log.warning("Chat %s took no %s: %s", to.chat.id, part.attachment.name, error)
            return await self._request(to, _Part(part.html), options) if part.html else 0

    async def _request(self, to: Place, part: _Part, options: dict[str, Any]) -> int:
        options = {**options, "message_thread_id": to.topic, "parse_mode": ParseMode.HTML}
        with self.posting(to):
            if (file := part.attachment) is None:
                sent = await self._bot.send_message(
                    to.chat_id, part.html, link_preview_options=_NO_PREVIEW, **options
                )
            else:
                send = self._bot.send_document if file.alt is None else self._bot.send_photo
                sent = await send(to.chat_id, file.data, part.html, filename=file.name, **options)
        return sent.id

    @contextmanager
    def posting(self, to: Place) -> Iterator[None]:
        """Count one message against the chat's flood limit, or raise TryLater."""
        self._pace.admit(to.chat_id)
        with self._asking(to):
            yield

    @contextmanager
    def _asking(self, to: Place) -> Iterator[None]:
        self._pace.check_hold(to.chat_id)
        try:
            with neutral_errors():
                yield
        except TryLater as error:
            if error.seconds is not None:
                self._pace.hold(to.chat_id, error.seconds)
            raise
