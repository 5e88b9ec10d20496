"""Who may use this bot, and how much."""

import time
from collections import Counter
from collections.abc import Callable, Iterable

from bot.chat import Input

# Each is well above what real users bring. docs/hosting.md lists them.
LONGEST_INPUT = 2000
LARGEST_UPLOAD = 2 * 10**6
MOST_TABLES = 100
COMMANDS_A_MINUTE = 120


class Admission:
    """By default, everybody at any pace."""

    def __init__(
        self,
        allowed: Iterable[str] = (),
        commands_a_minute: int | None = None,
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        self._allowed = frozenset(allowed)
        self._most = commands_a_minute
        self._clock = clock
        self._minute = 0
        self._counts: Counter[str] = Counter()  # in this process, so a flood never reaches Redis

    def lists(self, event: Input, formerly: str | None = None) -> bool:
        """Whether the host allows this user, or the chat that they speak in, by any id it had."""
        chat = event.chat
        ids = {event.user.id, *((chat.id, chat.room, chat.community) if chat else ())}
        ids |= {formerly} if formerly else set()
        named = ids | {f"{event.user.platform}:{each}" for each in ids}
        return not self._allowed or not self._allowed.isdisjoint(named)

    def too_fast(self, event: Input) -> bool:
        if self._most is None:
            return False
        if (minute := int(self._clock() // 60)) != self._minute:
            self._minute, self._counts = minute, Counter()
        self._counts[event.user.key] += 1
        return self._counts[event.user.key] > self._most
