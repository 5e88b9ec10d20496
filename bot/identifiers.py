"""The ids of tables and the codes of invitations, made to be read aloud and typed on a phone."""

from collections.abc import Awaitable, Callable
from random import Random

_ALPHABET = "23456789abcdefghjkmnpqrstuvwxyz"  # no 0 and o, no 1, i and l
ID_LENGTH = 5
_SECRET_LENGTH = 9

# An id starts with a letter, so that `#12345` can only be an entry of the log.
TABLE_ID = f"[a-z][a-z0-9]{{{ID_LENGTH - 1}}}"


async def unused_id(entropy: Random, taken: Callable[[str], Awaitable[object]]) -> str:
    """Return an id, for a table or a league, under which `taken` finds nothing.

    It draws from `entropy` only once, so that what is stored cannot change a seeded console's dice.
    """
    found = _new_id(entropy)
    spare = Random(found)
    while await taken(found):
        found = _new_id(spare)
    return found


def _new_id(entropy: Random) -> str:
    return entropy.choice(_ALPHABET[8:]) + "".join(entropy.choices(_ALPHABET, k=ID_LENGTH - 1))


def new_invitation(table_id: str, entropy: Random) -> str:
    return table_id + "".join(entropy.choices(_ALPHABET, k=_SECRET_LENGTH))
