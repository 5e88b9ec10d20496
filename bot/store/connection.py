"""Reaching Redis, directly or through Sentinel."""

from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from typing import Any
from urllib.parse import unquote, urlsplit

from redis.asyncio import BlockingConnectionPool, Redis, Sentinel
from redis.asyncio.retry import Retry
from redis.asyncio.sentinel import MasterNotFoundError
from redis.backoff import NoBackoff

SENTINEL = "redis+sentinel://"

_PATIENCE = 5.0  # seconds
_SENTINEL_PORT = 26379


@asynccontextmanager
async def open_redis(url: str) -> AsyncIterator[Redis]:
    # The library must not retry: only the caller knows what is safe to send twice.
    options: dict[str, Any] = {
        "decode_responses": True,
        "socket_timeout": _PATIENCE,
        "socket_connect_timeout": _PATIENCE,
        "retry": Retry(NoBackoff(), 0),
    }
    async with AsyncExitStack() as stack:
        if url.startswith(SENTINEL):
            redis = _through_sentinel(url, options, stack)
        else:
            pool = BlockingConnectionPool.from_url(
                url, max_connections=32, timeout=_PATIENCE, **options
            )
            redis = Redis.from_pool(pool)
        stack.push_async_callback(redis.aclose)
        await redis.ping()
        yield redis


class _Sentinels(Sentinel):
    def check_master_state(self, state: dict[str, Any], service_name: str) -> bool:
        settled = "failover_in_progress" not in state["flags"]
        return settled and super().check_master_state(state, service_name)


class _Master(Redis):
    """Believes an answer only if Sentinel then still names its server as the master.

    A deposed master goes on taking writes, and showing them, for some seconds before it drops them.
    """

    async def parse_response(self, connection: Any, command_name: Any, **options: Any) -> Any:
        answer = await super().parse_response(connection, command_name, **options)
        pool: Any = self.connection_pool
        if (connection.host, connection.port) != await pool.get_master_address():
            raise MasterNotFoundError("Sentinel has named another master")
        return answer


def _through_sentinel(url: str, options: dict[str, Any], stack: AsyncExitStack) -> Redis:
    """redis+sentinel://[[USER]:PASSWORD@]HOST[:PORT][,HOST[:PORT]...]/SERVICE[/DB]"""
    location, _slash, path = url.removeprefix(SENTINEL).partition("/")
    login, _at, hosts = location.rpartition("@")
    user, _colon, password = login.partition(":")
    service, _slash, database = path.partition("/")
    if not service:
        raise ValueError("a Sentinel URL ends with the name of the service")
    addresses = [urlsplit(f"//{host.strip()}") for host in hosts.split(",")]
    credentials = {"username": unquote(user) or None, "password": unquote(password) or None}
    sentinel: Any = _Sentinels(
        [(each.hostname or "localhost", each.port or _SENTINEL_PORT) for each in addresses],
        sentinel_kwargs={**options, **credentials},
    )
    for watcher in sentinel.sentinels:
        stack.push_async_callback(watcher.aclose)
    # This pool refuses rather than waits, so it has room for every input in flight.
    master: Redis = sentinel.master_for(
        service, _Master, db=int(database or 0), max_connections=4096, **options, **credentials
    )
    return master
