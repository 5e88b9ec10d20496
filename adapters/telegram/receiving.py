"""Handling updates: each user's in order, and different users' side by side."""

import asyncio
import logging
from typing import Any

import telegram

from adapters.telegram import inputs
from adapters.telegram.places import Place
from adapters.telegram.replying import MessageReplies, PressReplies
from adapters.telegram.sending import Sender
from bot.chat import Message, Unreachable
from bot.core import Hotline
from bot.store.database import StoreError
from render.language import _, closest_language, speaking

log = logging.getLogger(__name__)

# Edits are left out: an edited command must not run again.
UPDATE_KINDS = ("message", "callback_query")

RawUpdate = dict[str, Any]

_DOUBLE_TAP = 5.0  # seconds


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
        except (Unreachable, StoreError) as error:
            log.warning("Could not answer update %s: %s", raw["update_id"], error)
        except Exception:
            log.exception("Set aside update %s", raw["update_id"])

    async def _message(self, update_id: int, message: telegram.Message) -> None:
        here = Place.of(message)
        if message.migrate_to_chat_id or message.migrate_from_chat_id:
            old = Place(message.migrate_from_chat_id or here.chat_id)
            new = Place(message.migrate_to_chat_id or here.chat_id)
            await self._hotline.migrate(old.address, new.chat)
        elif event := inputs.typed(self._bot, update_id, message):
            asker = Place(int(event.user.id))
            replies = MessageReplies(self._hotline, self._sender, asker, here, message.id)
            if message.sender_chat is None:
                await self._hotline.handle(event, replies.respond)
            else:
                await replies.respond(_who_are_you(), None)

    async def _press(self, update_id: int, query: telegram.CallbackQuery) -> None:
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


def _who_are_you() -> Message:
    """All who write as a group or a channel share one user id, and any of them may be a player."""
    text = _(
        "I cannot tell who you are while you write as a group or a channel. "
        "Switch off “Remain Anonymous”, or choose your own name, and send that again."
    )
    return Message(kind="refusal", text=text)
