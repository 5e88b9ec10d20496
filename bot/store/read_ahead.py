"""Fetching, with an input's first read, what its user's last input went on to read.

Most inputs are about the same table as the one before, and each trip to Redis costs more than a
few spare keys do.
"""

from collections.abc import Sequence
from typing import Any


class ReadAhead:
    def __init__(self, redis: Any, likely: Sequence[str]) -> None:
        self.later: list[str] = []  # all that was read after the first read
        self._redis, self._likely = redis, likely
        self._fetched: dict[str, str | None] | None = None

    async def mget(self, names: Sequence[str]) -> list[str | None]:
        """Return the keys' values. What was fetched ahead is good for one read only."""
        if self._fetched is None:
            values: list[str | None] = await self._redis.mget([*names, *self._likely])
            self._fetched = dict(zip(self._likely, values[len(names) :], strict=True))
            return values[: len(names)]
        self.later += names
        ahead = {name: self._fetched.pop(name) for name in names if name in self._fetched}
        if ahead.keys() >= set(names):
            return [ahead[name] for name in names]
        return [*await self._redis.mget(names)]

    def discard(self) -> None:
        """Drop what was fetched ahead, since a write may have outdated it."""
        self._fetched = {}
