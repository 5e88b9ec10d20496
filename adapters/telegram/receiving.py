"""Handling updates: each user's in order, and different users' side by side."""

import asyncio
import logging
from contextlib import suppress
from typing import Any

import telegram
from telegram.error import TelegramError

from adapters.telegram import groups, inputs
from adapters.telegram.places import Place
from adapters.telegram.replying import MessageReplies, PressReplies
from adapters.telegram.sending import Sender
from bot.chat import Button, Message, TryLater, Unreachable
from bot.core import Hotline
from bot.store.database import StoreError
from render.language import _, closest_language, speaking

log = logging.getLogger(__name__)

# Edits are left out: an edited command must not run again.
UPDATE_KINDS = ("message", "callback_query")

RawUpdate = dict[str, Any]

_DOUBLE_TAP = 5.0  # seconds
_IT_WAS_ME = "telegram:me"  # no button of the core's has a colon


class Receiver:
    def __init__(self, hotline: Hotline, bot: telegram.Bot, sender: Sender) -> None:
        self._hotline = hotline
        self._bot = bot
        self._sender = sender
        self._latest: dict[int | None, asyncio.Task[None]] = {}  # by user
        self._presses: dict[tuple[int, int | None], float] = {}  # by user and message

    def take(self, raw: RawUpdate) -> asyncio.Task[None]:
        """The task ends once the update is committed, refused, or set aside with its error."""
        user = _author(raw)
        task = asyncio.create_task(self._in_turn(raw, self._latest.get(user)))
        self._latest[user] = task
        task.add_done_callback(lambda _: self._latest.get(user) is task and self._latest.pop(user))
        return task

    async def _in_turn(self, raw: RawUpdate, previous: asyncio.Task[None] | None) -> None:
        if previous is not None:
            await asyncio.wait([previous])
        try:
            update = telegram.Update.de_json(raw, self._bot)
            with speaking(closest_language(_language(update))):
                if update.callback_query:
                    await self._press(update.update_id, update.callback_query)
                elif update.message:
                    await self._message(update.update_id, update.message)
        except (Unreachable, TryLater, StoreError) as error:
            log.warning("Could not answer update %s: %s", raw["update_id"], error)
        except Exception:
            log.exception("Set aside update %s", raw["update_id"])

    async def _message(self, update_id: int, message: telegram.Message) -> None:
        here = Place.of(message)
        if message.migrate_to_chat_id or message.migrate_from_chat_id:
            old = Place(message.migrate_from_chat_id or here.chat_id)
            new = Place(message.migrate_to_chat_id or here.chat_id)
            await self._hotline.migrate(old.address, new.chat)
        elif any(user.id == self._bot.id for user in message.new_chat_members):
            if not await groups.hears_bare_commands(self._bot, here.chat_id):
                await self._replies(message, here).respond(_say_my_name(), None)
        elif event := inputs.typed(self._bot, str(update_id), message, message.from_user):
            replies = self._replies(message, Place(int(event.user.id)))
            if message.sender_chat is None:
                await self._hotline.handle(event, replies.respond)
            else:
                await replies.respond(_who_are_you(message), None)

    def _replies(self, message: telegram.Message, asker: Place) -> MessageReplies:
        return MessageReplies(self._hotline, self._sender, asker, Place.of(message), message.id)

    async def _own_up(self, query: telegram.CallbackQuery) -> None:
        """An admin takes on an anonymous command, to which the pressed message is the reply."""
        user, question = query.from_user, query.message
        asked = question.reply_to_message if isinstance(question, telegram.Message) else None
        is_admin = asked is not None and await groups.is_admin(self._bot, Place.of(asked), user.id)
        with suppress(TelegramError):
            await query.answer(None if is_admin else _("That button is not yours."))
        if question and asked and is_admin:
            # However many admins press, it is one input.
            event = inputs.typed(self._bot, f"{asked.chat_id}:{asked.id}", asked, user)
            if event:
                await self._hotline.handle(event, self._replies(asked, Place(user.id)).respond)
            await self._sender.remove_buttons(Place.of(asked), question.message_id)

    async def _press(self, update_id: int, query: telegram.CallbackQuery) -> None:
        if query.data == _IT_WAS_ME:
            await self._own_up(query)
            return
        event = inputs.pressed(self._bot, update_id, query)
        asker = Place(query.from_user.id)
        here = Place.at(event.chat.address) if event.chat else asker
        now = self._hotline.clock()
        self._presses = {key: at for key, at in self._presses.items() if now - at < _DOUBLE_TAP}
        key = query.from_user.id, query.message.message_id if query.message else None
        hasty = key in self._presses
        replies = PressReplies(self._hotline, self._sender, asker, here, query, hasty)
        try:
            await self._hotline.handle(event, replies.respond)
        finally:
            await replies.answer()
        if replies.changed_buttons:
            self._presses[key] = now


def _author(raw: RawUpdate) -> int | None:
    match raw:
        case {"message": {"from": {"id": int(user)}}}:
            return user
        case {"callback_query": {"from": {"id": int(user)}}}:
            return user
    return None


def _language(update: telegram.Update) -> str | None:
    return update.effective_user.language_code if update.effective_user else None


def _say_my_name() -> Message:
    text = _(
        "Hello! In this group I am sure to hear a command only with my name, as in /new or /help. "
        "Make me an admin, and I hear them all."
    )
    return Message(kind="info", text=text)


def _who_are_you(message: telegram.Message) -> Message:
    """All who write as a group or a channel share one user id, and any of them may be a player."""
    if message.sender_chat == message.chat:
        text = _("You wrote anonymously. Press to have that done under your own name.")
        return Message(kind="refusal", text=text, buttons=(Button(_IT_WAS_ME, _("It was me")),))
    text = _(
        "I cannot tell who you are while you write as a channel. "
        "Choose your own name, and send that again."
    )
    return Message(kind="refusal", text=text)
