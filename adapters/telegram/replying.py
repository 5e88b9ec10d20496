"""Where the answers to one input go: its chat, the asker's private chat, or a pop-up."""

import secrets
from contextlib import suppress
from dataclasses import dataclass, field

import telegram
from telegram.constants import CallbackQueryLimit
from telegram.error import TelegramError
from telegram.helpers import create_deep_linked_url

from adapters.telegram.formatting import shorten
from adapters.telegram.inputs import JUST_OPEN
from adapters.telegram.places import Place
from adapters.telegram.sending import Sender
from adapters.text import utf16_length
from bot.buttons import play_button
from bot.chat import Attachment, Button, Message, Moved, TryLater, Unreachable
from bot.core import Hotline
from bot.records.parcel import Parcel
from bot.store.change import Change
from render.language import _
from render.markup import plain, spans

_POP_UP = CallbackQueryLimit.ANSWER_CALLBACK_QUERY_TEXT_LENGTH


@dataclass
class _Replies:
    hotline: Hotline
    sender: Sender
    asker: Place  # their private chat
    here: Place

    async def _post(
        self, to: Place, message: Message, file: Attachment | None, reply_to: int | None = None
    ) -> str | None:
        """Only a message in the private chat has a reference. Raises Unreachable."""
        nonce = secrets.token_hex(10)
        try:
            sent = await self.sender.post(to, message, file, nonce, reply_to)
        except Moved as moved:
            await self.hotline.migrate(to.address, moved.chat)
            return await self._post(Place.at(moved.chat.address), message, file)
        except TryLater as error:
            if error.seconds and not to.private:
                # A crowded group's next posts are kept for its games.
                with suppress(Unreachable):
                    return await self._post(self.asker, message, file)
            await self._post_later(to, message, file, nonce)
            return None
        return str(sent) if to.private else None

    async def _post_later(
        self, to: Place, message: Message, file: Attachment | None, nonce: str
    ) -> None:
        """The outbox retries it, so that nobody's next input waits for Telegram to recover."""
        if file and message.picture is None:
            text = _("Telegram did not take the file. Please ask for it again.")
            message = Message(kind="info", text=text)
        change = Change(self.hotline.clock())
        change.post(to.address, Parcel(id=nonce, table=message.table, message=message))
        await self.hotline.store.commit(change)


@dataclass
class MessageReplies(_Replies):
    message_id: int
    _invited: bool = field(default=False, init=False)

    async def respond(self, message: Message, file: Attachment | None) -> str | None:
        if self.here.private:
            return await self._post(self.here, message, file)
        if not message.secret:
            try:
                return await self._post(self.here, message, file, self.message_id)
            except Unreachable as why:
                text = _("I cannot post in that group ({cause}). Ask one of its admins to let me.")
                notice = Message(kind="info", text=text.format(cause=why))
                return await self._post(self.asker, notice, None)
        try:
            return await self._post(self.asker, message, file)
        except Unreachable:
            if not self._invited:
                self._invited = True
                await self.respond(_invitation(message), None)
            return None


@dataclass
class PressReplies(_Replies):
    query: telegram.CallbackQuery
    hasty: bool  # a press of the same message brought new buttons a moment ago
    changed_buttons: bool = field(default=False, init=False)
    _answered: bool = field(default=False, init=False)

    async def respond(self, message: Message, file: Attachment | None) -> str | None:
        if await self._lead_in(message) or await self._pop_up(message, file):
            return None
        self.changed_buttons |= message.replaces or bool(message.buttons)
        if message.replaces and (reference := await self._replace(message, file)):
            return reference
        if self.here.private or not (message.secret or message.kind == "refusal"):
            return await self._post(self.here, message, file)
        try:
            reference = await self._post(self.asker, message, file)
        except Unreachable:
            if not await self._open_private_chat(message):
                await self._post(self.here, _invitation(message), None)
            return None
        await self.answer(_("I have answered in our private chat."))
        return reference

    async def answer(self, text: str = "", *, alert: bool = False, url: str | None = None) -> bool:
        """Stop the button's spinner. That works once, and only soon after the press."""
        if not self._answered:
            self._answered = True
            with suppress(TelegramError):
                return await self.query.answer(shorten(text, _POP_UP) or None, alert, url)
        return False

    async def _lead_in(self, message: Message) -> bool:
        """Take a newcomer to the private chat, where Start repeats the press that was refused."""
        leads_in = any(button.opens_private for button in message.buttons)
        stuck = message.kind == "refusal" and leads_in and not self.here.private
        return stuck and await self._open_private_chat(message)

    async def _open_private_chat(self, message: Message) -> bool:
        name = self.query.get_bot().username
        return await self.answer(url=create_deep_linked_url(name, _way_in(message)))

    async def _pop_up(self, message: Message, file: Attachment | None) -> bool:
        """Show a refusal, or a brief answer in a group. True if no more needs to be said."""
        text = plain(message.text)
        whole = file is None and utf16_length(text) <= _POP_UP
        if message.kind == "refusal":
            # A pop-up has no buttons. After a double tap the right ones are on show already.
            needs_buttons = bool(message.buttons) and self.here.private and not self.hasty
            return await self.answer(text, alert=True) and whole and not needs_buttons
        to_keep = message.buttons or any(s.style in ("code", "link") for s in spans(message.text))
        brief = message.secret and whole and not to_keep and not self.here.private
        return brief and await self.answer(text)

    async def _replace(self, message: Message, file: Attachment | None) -> str | None:
        shown = self.query.message
        if not self.here.private or not isinstance(shown, telegram.Message):
            return None
        with suppress(TryLater):
            if await self.sender.rewrite(shown, message, file):
                return str(shown.id)
            await self.sender.remove_buttons(self.here, shown.id)
        return None


def _way_in(undelivered: Message) -> str:
    """What a link to the private chat should press on arrival."""
    usual = play_button(undelivered.table).id if undelivered.table else JUST_OPEN
    return next((button.id for button in undelivered.buttons if button.opens_private), usual)


def _invitation(undelivered: Message) -> Message:
    return Message(
        kind="info",
        text=_("My answer is for you alone. Open our private chat, press Start, and ask me there."),
        buttons=(Button(_way_in(undelivered), _("Open the private chat"), opens_private=True),),
    )
