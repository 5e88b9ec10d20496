"""Seeded nonsense: words, and damage to text that was sound."""

import os
import re

# For a longer search, such as FUZZ=30 pytest tests/faults/test_bad_input.py
EFFORT = int(os.environ.get("FUZZ", "1"))

_PRINTABLE = r"""
    0 1 -1 2 7 99 1000 ² ٣ ½ 1e9 nan inf 1.5 0x10 +3 x2 ×3 3x
    # #x @ = x= =x + - -- / // \ , ; : . … " ' ( [ { } {0} %s * ` <b> &amp; null
    1h 0s 99999999d 24:00 22:00-07:00 ../x Europe/ UTC+99 ß İ ǆ 🎲 👩‍👩‍👧 中
"""
ODDITIES = [
    *_PRINTABLE.split(),
    *" \n\r\t\0\2\x1b\u202e\u200b\ufeff\u2028",
    "",
    "9" * 30,
    "a" * 300,
]
_TOKEN = re.compile(r"\w+|\W")


def word(rng, sound):
    """One of the sound words, an oddity, or any characters at all."""
    arbitrary = "".join(chr(rng.randrange(1, 0xD800)) for _ in range(rng.randint(1, 5)))
    return rng.choices([rng.choice(sound), rng.choice(ODDITIES), arbitrary], [12, 7, 1])[0]


def mutated(rng, text):
    """With a few lines or tokens changed, dropped, doubled or moved."""
    for _change in range(rng.choice([1, 1, 2, 4])):
        by_line = rng.random() < 0.3
        parts = (text.splitlines(keepends=True) if by_line else _TOKEN.findall(text)) or [""]
        words = [number for number, part in enumerate(parts) if part.isalnum()]
        at = rng.choice(words) if words and rng.random() < 0.8 else rng.randrange(len(parts))
        sound = [parts[number] for number in words] or parts
        parts[at] = rng.choice(["", parts[at] * 2, *[word(rng, sound)] * 4, "9" * 5000])
        text = "".join(parts)
    return text


def file_from(rng, text):
    """The bytes of a damaged file, or of one that has nothing to do with it."""
    whole = mutated(rng, text).encode()
    others = [whole[: rng.randrange(len(whole) + 1)], rng.randbytes(200), text.encode("utf-16")]
    return whole if rng.random() < 0.85 else rng.choice([*others, b"", b'{"a":' + b"[" * 10**5])
