"""Where the console puts the pictures and files that it is sent."""

import tempfile
from functools import cached_property
from itertools import count
from pathlib import Path

from bot.chat import Attachment


class Downloads:
    """A temporary folder that outlives the run, so that a script can open the files afterwards."""

    def __init__(self) -> None:
        self._numbers = count(1)

    @cached_property
    def _folder(self) -> Path:
        return Path(tempfile.mkdtemp(prefix="hotline-console-"))

    def save(self, attachment: Attachment) -> str:
        path = self._folder / f"{next(self._numbers):04}-{attachment.name}"
        path.write_bytes(attachment.data)
        return str(path)
