"""Finding where the embedded server's append-only file stops being sound."""

import re
from dataclasses import dataclass
from pathlib import Path
from typing import BinaryIO

FOLDER = "appendonlydir"

_LONGEST_HEADER = 32


@dataclass(frozen=True, slots=True)
class Damage:
    files: list[Path]  # the damaged one, and those that were written after it
    sound: int  # bytes of the first, up to the end of its last whole commit
    torn: bool  # all that follows is the start of one last commit, which was never acknowledged

    @property
    def lost(self) -> int:
        return sum(file.stat().st_size for file in self.files) - self.sound


def find_damage(directory: Path) -> Damage | None:
    """The first damage in a data folder's files of commands. Its snapshot is not looked at."""
    files = sorted((directory / FOLDER).glob("*.incr.aof"), key=lambda f: int(f.name.split(".")[2]))
    for number, path in enumerate(files):
        with path.open("rb") as file:
            sound, torn = _read(file)
        if sound < path.stat().st_size:
            return Damage(files[number:], sound, torn and path == files[-1])
    return None


def cut_off(damage: Damage) -> None:
    """Drop all that follows the last whole commit."""
    for path in damage.files:
        with path.open("r+b") as file:
            file.truncate(damage.sound if path == damage.files[0] else 0)


def _read(file: BinaryIO) -> tuple[int, bool]:
    sound, committing = 0, False
    try:
        while True:
            words = [_word(file) for _each in range(_count(file, b"*"))]
            name = b"".join(words[:1]).upper()
            committing = name == b"MULTI" or (committing and name != b"EXEC")
            sound = sound if committing else file.tell()
    except EOFError:
        return sound, True
    except ValueError:
        return sound, False


def _count(file: BinaryIO, sign: bytes) -> int:
    line, mark = file.readline(_LONGEST_HEADER), re.escape(sign)
    if re.fullmatch(rb"(%b\d{0,9}\r?)?" % mark, line):
        raise EOFError
    if not re.fullmatch(rb"%b\d{1,9}\r\n" % mark, line):
        raise ValueError(line)
    return int(line[1:])


def _word(file: BinaryIO) -> bytes:
    length = _count(file, b"$") + 2
    word = file.read(length)
    # What is stored is JSON, which has no line ends. One here belongs to a later command.
    if len(word) < length and b"\r\n" not in word and b"\0" not in word:
        raise EOFError
    if len(word) < length or not word.endswith(b"\r\n"):
        raise ValueError(length)
    return word[:-2]
