"""Staying within Telegram's flood limits. Nothing here waits: a full chat is told when to retry."""

from collections import deque
from collections.abc import Callable

from bot.chat import TryLater

POSTS_A_MINUTE = 20

# Messages, and the seconds in which they may be sent.
_GROUP = (POSTS_A_MINUTE, 61)  # Telegram counts a message when it arrives, which is a little later
_PRIVATE = (10, 10)  # one a second, in short bursts
_OVERALL = (30, 1)


class Pace:
    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        self._sent: deque[tuple[float, int]] = deque()  # when and where, in the last minute
        self._held: dict[int, float] = {}

    def admit(self, chat_id: int) -> None:
        """Count a message that is about to be sent, or raise TryLater."""
        self.check_hold(chat_id)
        now = self._clock()
        while self._sent and self._sent[0][0] <= now - _GROUP[1]:
            self._sent.popleft()
        here = [at for at, chat in self._sent if chat == chat_id]
        free_at = max(
            _free_at(here, *(_PRIVATE if chat_id > 0 else _GROUP)),
            _free_at([at for at, _chat in self._sent], *_OVERALL),
        )
        if free_at > now:
            raise TryLater(free_at - now)
        self._sent.append((now, chat_id))

    def check_hold(self, chat_id: int) -> None:
        if (wait := self._held.get(chat_id, 0) - self._clock()) > 0:
            raise TryLater(wait)

    def hold(self, chat_id: int, seconds: float) -> None:
        """Telegram has asked for a pause, which binds every topic of the chat."""
        now = self._clock()
        self._held = {chat: until for chat, until in self._held.items() if until > now}
        self._held[chat_id] = now + seconds


def _free_at(sent: list[float], most: int, seconds: int) -> float:
    return sent[-most] + seconds if len(sent) >= most else 0
