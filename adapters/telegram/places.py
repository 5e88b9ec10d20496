"""Telegram's chats and topics, and the core's names for them."""

from dataclasses import dataclass
from typing import Self

from telegram import MaybeInaccessibleMessage, Message

from bot.chat import Address, Chat

PLATFORM = "telegram"
_SUPERGROUPS = -(10**12)  # their ids count down from here


@dataclass(frozen=True, slots=True)
class Place:
    chat_id: int  # a user's own id for their private chat; negative for a group
    topic: int | None = None

    @classmethod
    def at(cls, address: Address) -> Self:
        chat_id, _, topic = address.id.partition("/")
        return cls(int(chat_id), int(topic) if topic else None)

    @classmethod
    def of(cls, message: MaybeInaccessibleMessage) -> Self:
        # A reply in an ordinary supergroup has a thread id too.
        if isinstance(message, Message) and message.is_topic_message and message.chat.id < 0:
            return cls(message.chat.id, message.message_thread_id)
        return cls(message.chat.id)

    @property
    def private(self) -> bool:
        return self.chat_id > 0

    @property
    def chat(self) -> Chat:
        group = str(self.chat_id)
        return Chat(PLATFORM, f"{group}/{self.topic}" if self.topic else group, group, group)

    @property
    def address(self) -> Address:
        return Address(PLATFORM, self.chat.id, self.private)


def topic_link(path: str) -> str | None:
    """The address of the chat with this path. Only a topic has one that every member can open."""
    match path.split("/"):
        case [platform, _community, group, topic] if platform == PLATFORM:
            return f"https://t.me/c/{_SUPERGROUPS - int(group)}/{topic}"
    return None
