"""The history of a finished game, packed into one value of about a tenth the size."""

import zlib
from base64 import b64decode, b64encode
from typing import Self

from bot.records.format import Record


class Archive(Record):
    """Each item is stored as it was before, with its own format number if it has one."""

    history: list[str]
    turns: list[str]

    def pack(self) -> str:
        return b64encode(zlib.compress(self.model_dump_json().encode())).decode()

    @classmethod
    def unpack(cls, packed: str) -> Self:
        return cls.model_validate_json(zlib.decompress(b64decode(packed)))
