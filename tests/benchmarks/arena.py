"""Games at the real core and a durable Redis, on a platform that takes every message at once."""

import time
from contextlib import asynccontextmanager, contextmanager
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from unittest.mock import patch

from bot.buttons import button_id
from bot.chat import Chat, Input, User
from bot.core import Hotline
from bot.store.database import connect
from bot.store.embedded import embedded_server
from engine.chance import KeyedChance
from engine.draft import Draft
from engine.games import GAMES
from engine.match import Match

NAME = "bench"


class Void:
    name, online = NAME, True
    user_ids = ".+"
    public_input = public_replies = False
    posts_a_minute = None
    shards = (0,), 1

    def address(self, button_id):
        return None

    async def send(self, to, message, attachment, nonce):
        return nonce

    async def retire(self, to, reference):
        pass


@dataclass
class Timing:
    seconds: float  # from arrival to the first reply, which follows the commit
    to_commit: float  # the seconds from arrival until Redis has confirmed the commit
    size: int  # of the commit, in bytes
    turn: int
    confirms: bool


def _match(table):
    return Match.load(GAMES[table.game], table.match, KeyedChance(b""))


@contextmanager
def without_pictures():
    """They are drawn and described after the commit, on a thread of their own."""

    async def paint(message):
        return None

    with patch("bot.core.paint", paint), patch("bot.background.delivery.paint", paint):
        yield


class Arena:
    def __init__(self, store, seed):
        self.store, self.rng = store, Random(seed)
        self.hotline = Hotline(store, entropy=Random(seed))
        self.hotline.attach(Void())
        self._numbers, self._size, self._committed = count(), 0, 0
        send = store._send

        async def weigh(arguments):
            self._size = sum(len(str(each)) for each in arguments)
            verdict = await send(arguments)
            self._committed = time.perf_counter()
            return verdict

        store._send = weigh

    async def send(self, user, chat=None, **fields):
        """One input. Returns the seconds to its first reply, and its table."""
        answered = []

        async def respond(message, attachment):
            assert message.kind != "refusal", message.text
            answered.append((time.perf_counter() - arrived, message.table))
            return "reply"

        event = Input(str(next(self._numbers)), User(NAME, user, user), chat, **fields)
        arrived = time.perf_counter()
        await self.hotline.handle(event, respond)
        return answered[0] if answered else None

    async def open(self, game="twilight"):
        """A game with a clock, in a channel of its own."""
        place = str(next(self._numbers))
        chat = Chat(NAME, place, place, place)
        await self.hotline.beat()
        await self.send(f"{place}a", chat, text=f"/new {game} clock=24h")
        return (await self.send(f"{place}b", chat, text="/join"))[-1]

    async def press(self, table_id):
        """Make the table's next press. None once the game is over."""
        press = await self.next_press(table_id)
        return press and await press()

    async def next_press(self, table_id):
        """That of a player who avoids losing on the spot, ready to be made."""
        table = await self.store.table(table_id)
        if table.state == "over":
            return None
        await self.store.give_way()  # or the players' own thinking would stall the loop
        match = _match(table)
        seat = match.waiting[0]
        place = table.seats[seat]
        draft = Draft(match, seat, place.draft)
        words = ["confirm", table_id, seat, place.step]
        if draft.decision:
            options, dangers = draft.decision.options, draft.dangers()
            choice = self.rng.choice([each for each in options if each not in dangers] or options)
            words = ["pick", *words[1:], choice, 1]
        user = table.user(seat).partition(":")[2]
        turn, confirms = match.view(None).turn, draft.decision is None

        async def press():
            arrived = time.perf_counter()
            seconds, _table = await self.send(user, press=button_id(*words))
            return Timing(seconds, self._committed - arrived, self._size, turn, confirms)

        return press


@asynccontextmanager
async def arena(seed=1):
    # In the working folder, because the system's temporary one may not be on a disk.
    with (
        TemporaryDirectory(prefix=".bench-", dir=".") as folder,
        embedded_server(Path(folder)) as url,
    ):
        async with connect(url) as store:
            yield Arena(store, seed)
