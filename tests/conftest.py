import ipaddress
import sys
from contextlib import contextmanager, suppress
from io import BytesIO

import pytest
from hypothesis import settings
from PIL import Image
from redis import Redis

from bot.store.database import connect
from bot.store.embedded import embedded_server
from render.games import PRESENTERS
from tests.club import Club

settings.register_profile("seeded", derandomize=True, database=None, deadline=None, max_examples=60)
settings.load_profile("seeded")


def _refuse_the_network(event, arguments):
    if event in ("socket.connect", "socket.sendto") and isinstance(arguments[1], tuple):
        host = arguments[1][0]
    elif event in ("socket.getaddrinfo", "socket.gethostbyname"):
        host = arguments[0]
    else:
        return
    host = host.decode() if isinstance(host, bytes) else host
    with suppress(ValueError):
        if host in (None, "localhost") or ipaddress.ip_address(host).is_loopback:
            return
    raise RuntimeError(f"tests stay on loopback, and {host} is not")


sys.addaudithook(_refuse_the_network)


@pytest.fixture(scope="session")
def server_url(tmp_path_factory):
    with embedded_server(tmp_path_factory.mktemp("redis")) as url:
        with Redis.from_url(url) as redis:
            redis.config_set("appendonly", "no")  # durability has its own tests
        yield url


@pytest.fixture
def redis(server_url):
    """A client of a real server, emptied for this test."""
    with Redis.from_url(server_url, decode_responses=True) as client:
        client.flushall()
        yield client


@pytest.fixture
def full_redis(redis):
    @contextmanager
    def full():
        redis.config_set("maxmemory", 1)
        try:
            yield
        finally:
            redis.config_set("maxmemory", 0)

    return full


@pytest.fixture
async def store(server_url, redis):
    async with connect(server_url) as opened:
        yield opened


@pytest.fixture
def quick_pictures(monkeypatch):
    """For tests that play many moves and look at no picture: each is one pixel."""
    pixel = BytesIO()
    Image.new("1", (1, 1)).save(pixel, "PNG")
    for presenter in PRESENTERS.values():
        monkeypatch.setattr(presenter, "draw", lambda picture: pixel.getvalue())


@pytest.fixture
async def club(store, quick_pictures):
    return await Club.open(store)
