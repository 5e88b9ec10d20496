"""Inputs that were refused, and that must stay refused if the platform delivers them again."""

from bot.durations import DAY
from bot.store import keys
from bot.store.change import Change
from bot.store.database import Store


def _key(input_id: str) -> str:
    return keys.seen(f"{input_id}:refused")


async def remember_refusal(store: Store, input_id: str, now: float) -> None:
    """Raises Duplicate if another process has settled the input meanwhile."""
    change = Change(now)
    change.do("SET", _key(input_id), 1, "EX", 2 * DAY)
    await store.commit(change, input_id)


async def was_refused(store: Store, input_id: str) -> bool:
    """Return whether an input that has been seen before was refused then."""
    return bool(await store.redis.exists(_key(input_id)))
