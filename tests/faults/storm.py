"""Many games at once on real processes, while things break at random moments."""

import asyncio
from collections import Counter
from contextlib import asynccontextmanager, suppress
from functools import partial
from random import Random

from bot.store.database import connect
from tests.adapters.telegram.server import bot_api
from tests.adapters.telegram.world import TOKEN
from tests.faults import audit
from tests.faults.players import Crowd
from tests.faults.processes import Command, eventually, free_port
from tests.faults.stores import Embedded

_SECRET = "a-secret-of-sixteen-letters"
_SENDING = ("sendMessage", "sendPhoto", None)
_PLATFORM_FAULTS = (429, 500, 502, "drop", "lose", "hang", "block_bot", "kick_bot", "delete_chat")


@asynccontextmanager
async def brew(kind, directory, seed, games=9):
    """One bot that polls, on the embedded server. On any other, two behind a webhook."""
    async with kind(directory) as storage, bot_api(flood_limits=False) as server:
        storm = Storm(storage, server, directory, Random(seed))
        supervisor = asyncio.create_task(storm.supervise())
        try:
            for _game in range(games):
                storm.crowd.open_game()
            yield storm
        finally:
            supervisor.cancel()
            await storm.crowd.leave()
            for delivery in storm.deliveries:
                delivery.cancel()
            for bot in storm.bots:
                bot.kill()


class Storm:
    def __init__(self, storage, server, directory, rng):
        self.storage, self.server, self.rng = storage, server, rng
        self.faults = (*storage.faults, *_PLATFORM_FAULTS)
        self.tally, self.deliveries = Counter(), set()
        self.log = directory / "bots.log"
        self.ports = [] if isinstance(storage, Embedded) else [free_port(), free_port()]
        self.crowd = Crowd(server, self._deliver, rng, some_once=bool(self.ports))
        self.down = set()  # bots that are not to be started again
        settings = {"telegram_token": TOKEN, "telegram_api_url": server.url, **storage.settings}
        settings |= {"monitor": "off", "commands_a_minute": 10**6}
        hook = {"telegram_webhook_url": server.url, "telegram_webhook_secret": _SECRET}
        self.bots = [
            Command(self.log, **settings, **hook, telegram_webhook_listen=port)
            for port in self.ports
        ] or [Command(self.log, **settings)]

    async def supervise(self):
        """Start a bot again, as systemd would. One that starts while Redis is away exits."""
        while True:
            for bot in self.bots:
                if bot not in self.down and not bot.process.is_alive():
                    bot.start()
            await asyncio.sleep(0.02)

    # Telegram's side

    async def _deliver(self, update, *, once):
        """Returns once the update has an answer, or never will. It may still come again."""
        if self.ports:
            copies = 1 if once or self.rng.random() < 0.8 else 2
            self.tally["inputs sent twice at once"] += copies - 1
            for _copy in range(copies):
                self.deliveries.add(delivery := asyncio.create_task(self._post(update, once)))
                delivery.add_done_callback(self.deliveries.discard)
        server, replies = self.server, self.crowd.replies
        while update not in replies and update in server.pending:
            with suppress(TimeoutError):  # one that is never taken fails the check at the end
                await server.until(lambda: update in replies or update not in server.pending)

    async def _post(self, update, once):
        while update in self.server.pending:
            if self.server.webhook:
                url = f"http://127.0.0.1:{self.rng.choice(self.ports)}"
                status = await self.server.call_webhook(update, url)
                assert status in (200, 502, 503), status
                if once and status != 503:
                    self.server.forget(update)
            await asyncio.sleep(0.05)

    # Faults

    async def play(self, inputs=None):
        """Let some more inputs be answered, and a moment pass."""
        goal = len(self.crowd.replies) + (inputs or self.rng.randint(1, 8))
        await eventually(lambda: len(self.crowd.replies) >= goal, "inputs are answered")
        await asyncio.sleep(self.rng.uniform(0, 0.03))

    async def strike(self, fault):
        await self.play()
        self.tally[f"fault: {fault}"] += 1
        if fault in self.storage.faults:
            await getattr(self.storage, fault)(self.play)
        elif hasattr(self, str(fault)):
            await getattr(self, fault)()
        else:
            method, times = self.rng.choice(_SENDING), self.rng.randint(1, 3)
            self.server.fail(method, fault, times=times, retry_after=1)

    async def kill_bot(self):
        self.rng.choice(self.bots).kill()

    async def block_bot(self):
        players = [each for party in self._under_way() for each in party.players]
        players = self.rng.sample(players, len(players) // 3)
        for player in players:
            player.person.blocked = True
        await self.play(8)
        for player in players:
            player.person.blocked = False
            player.doubt()

    async def kick_bot(self):
        groups = [party.group for party in self._under_way() if party.group]
        for group in groups:
            group.kicked = True
        await self.play(8)
        for group in groups:
            group.kicked = False

    async def delete_chat(self):
        for party in [party for party in self._under_way() if party.group][:1]:
            self.server.chats.pop(party.group.id, None)

    def _under_way(self):
        return [party for party in self.crowd.parties if party.met and not party.over]

    # Afterwards

    async def _look(self, question):
        """With a new connection, since the embedded server moves whenever its bot starts."""
        async with connect(await self.storage.url()) as store:
            return await question(store)

    async def plays_on(self):
        """Every game that is not over gets further. Returns how many there were."""
        self.crowd.opening = False
        self.server.mend()
        tables = await eventually(partial(self._look, audit.tables), "there are games")
        live = [table for table in tables if table.state == "playing"]
        stuck = {table.id: table.entries for table in live}

        async def all_move(store):
            for table in await store.tables(list(stuck)):
                if table.entries > stuck[table.id]:
                    del stuck[table.id]
            return not stuck

        await eventually(partial(self._look, all_move), lambda: f"games go on: {list(stuck)}")
        return len(live)

    async def check(self):
        await self.plays_on()
        await self.crowd.leave()
        await eventually(lambda: not self.server.pending, "every input is taken")
        await eventually(partial(self._look, audit.is_idle), "the queues and leases are empty")
        return self.tally + await self._look(lambda store: audit.Audit(self, store).run())
