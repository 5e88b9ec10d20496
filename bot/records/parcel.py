"""What waits in the queues."""

import secrets
from typing import TypeAlias

from pydantic import BaseModel, Field

from bot.chat import Chat, Message
from bot.records.format import Record
from render.language import ENGLISH

Job: TypeAlias = tuple[str, ...]  # the name of its handler, then the arguments


class Spent(BaseModel):
    """The prompts of a seat up to a step, which should lose their buttons."""

    table: str
    step: int


class Parcel(Record):
    """An entry of the outbox."""

    id: str = Field(default_factory=lambda: secrets.token_hex(10))
    table: str | None = None
    message: Message | None = None
    step: int | None = None  # set for a prompt, which is to be retired later
    spent: Spent | None = None
    # Sent to the table's chat if this private message cannot be delivered.
    fallback: tuple[Chat, Message] | None = None
    language: str = ENGLISH  # of the fallback
    then: Job | None = None  # to be done once it, or else its fallback, is delivered
    otherwise: Job | None = None  # to be done instead if both are given up
