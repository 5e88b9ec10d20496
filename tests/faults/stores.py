"""The three ways to keep the games, each with the faults that can befall it."""

import asyncio
import os
import signal
from contextlib import AsyncExitStack

from redis.asyncio import Redis

from bot.store import keys
from bot.store.embedded import running_server
from tests.faults.processes import Valkey, eventually
from tests.faults.proxy import Proxy

_SERVICE = "games"


class Embedded(AsyncExitStack):
    """Each fault is given `play`, which waits until some more inputs have had an answer."""

    faults = ("kill_redis",)

    def __init__(self, directory):
        super().__init__()
        self.settings = {"data_dir": directory / "data"}

    async def url(self):
        return await eventually(lambda: running_server(self.settings["data_dir"]), "it is up")

    async def kill_redis(self, play):
        async def find():
            async with Redis.from_url(await self.url()) as redis:
                return (await redis.info("server"))["process_id"]

        os.kill(await eventually(find, "the embedded server answers"), signal.SIGKILL)


class Single(AsyncExitStack):
    faults = ("kill_redis", "drop_connections", "stall_connections", "lose_an_answer", "fill_redis")

    def __init__(self, directory):
        super().__init__()
        self._server = Valkey(directory / "redis")
        self._proxy = Proxy(self._server.port)

    async def __aenter__(self):
        await self.enter_async_context(self._server)
        await self.enter_async_context(self._proxy)
        self.settings = {"redis_url": self._proxy.url}
        return self

    async def url(self):
        return self._server.url

    async def kill_redis(self, play):
        self._server.kill()
        await self._server.start()

    async def lose_everything(self):
        self._proxy.drop()
        await self._server.client.client_kill_filter(_type="normal")
        await self._server.client.flushall()

    async def drop_connections(self, play):
        self._proxy.drop()

    async def stall_connections(self, play):
        self._proxy.stall()
        await asyncio.sleep(2.2)  # longer than the bot waits
        self._proxy.resume()

    async def lose_an_answer(self, play):
        self._proxy.lose_answer(to=keys.history("").encode())

    async def fill_redis(self, play):
        await self._server.client.config_set("maxmemory", 1)
        await play()
        await self._server.client.config_set("maxmemory", 0)


class Replicated(AsyncExitStack):
    """A master, a replica and a Sentinel."""

    faults = ("kill_master", "freeze_master", "order_failover")

    def __init__(self, directory):
        super().__init__()
        self._master, self._replica = Valkey(directory / "one"), Valkey(directory / "two")
        self._sentinel = Valkey(directory / "sentinel", "sentinel.conf", "--sentinel")
        (directory / "sentinel/sentinel.conf").write_text(
            f"sentinel monitor {_SERVICE} 127.0.0.1 {self._master.port} 1\n"
            f"sentinel failover-timeout {_SERVICE} 2000\n"
        )
        self.settings = {
            "redis_url": f"redis+sentinel://127.0.0.1:{self._sentinel.port}/{_SERVICE}"
        }

    async def __aenter__(self):
        for server in (self._master, self._replica, self._sentinel):
            await self.enter_async_context(server)
        hurry = ("info-period", "ping-period", "publish-period", "tilt-period")
        await self._tell("DEBUG", *(word for period in hurry for word in (period, 100)))
        await self._replica.client.replicaof("127.0.0.1", self._master.port)
        return self

    async def url(self):
        return self._master.url

    async def _tell(self, *words):
        return await self._sentinel.client.execute_command("SENTINEL", *words)

    async def _in_step(self):
        async def linked():
            state = await self._replica.client.info("replication")
            known = await self._sentinel.client.sentinel_slaves(_SERVICE)
            up = [each["flags"] == "slave" and each["master-link-status"] == "ok" for each in known]
            return state.get("master_link_status") == "up" and up == [True]

        await eventually(linked, "the replica follows the master")

    async def _promotion(self, *, by_itself=True):
        """Sentinel is impatient only now, so that a busy machine causes no failover of its own."""

        async def promoted():
            return (await self._sentinel.client.sentinel_master(_SERVICE))["port"] == new.port

        old, new = self._master, self._replica
        if by_itself:
            await self._tell("SET", _SERVICE, "down-after-milliseconds", 500)
        await eventually(promoted, "Sentinel promotes the replica")
        await self._tell("SET", _SERVICE, "down-after-milliseconds", 60_000)
        self._master, self._replica = new, old

    async def kill_master(self, play):
        await self._in_step()
        self._master.kill()
        await self._promotion()
        await play()
        await self._replica.start("--replicaof", "127.0.0.1", self._master.port)

    async def freeze_master(self, play):
        """It wakes still thinking itself the master, with the bots' connections open."""
        await self._in_step()
        self._master.process.send_signal(signal.SIGSTOP)
        await self._promotion()
        self._replica.process.send_signal(signal.SIGCONT)

    async def order_failover(self, play):
        """As for an upgrade: the old master is well, and goes on taking writes for a while."""
        await self._in_step()
        await eventually(lambda: self._tell("FAILOVER", _SERVICE), "Sentinel takes the order")
        await self._promotion(by_itself=False)
