"""Starting, stopping and `examine`: discord.py's own HTTP and gateway code, on loopback."""

import asyncio
import json
import logging

import discord
import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer

from adapters.discord.adapter import DiscordAdapter
from adapters.hosting import StartupError, serve
from bot.chat import Address, Message, TryLater
from tests.club import new_hotline

BOT = {"id": "1", "username": "Hotline", "discriminator": "0", "avatar": None, "bot": True}
ANN = {"id": "2", "username": "ann", "discriminator": "0", "avatar": None}
APPLICATION = {"id": "1", "name": "Hotline", "description": "", "icon": None, "owner": ANN}
APPLICATION |= {"bot_public": True, "bot_require_code_grant": False, "verify_key": ""}
# View Channel, Send Messages, Attach Files, Create Public Threads, Send Messages in Threads
NEEDED = sum(1 << bit for bit in (10, 11, 15, 35, 38))


def direct_message(number, author, content):
    return {"id": number, "channel_id": "9", "type": 0, "author": author, "content": content}


def answer(body, status=200, **headers):
    """discord.py takes JSON only under exactly this content type."""
    data = json.dumps(body).encode()
    return web.Response(body=data, status=status, content_type="application/json", headers=headers)


class Loopback:
    def __init__(self):
        self.servers, self.requests, self.identified = [], [], asyncio.Queue()
        self.posts = asyncio.Queue()  # of futures, by which the test answers each
        self.close_code = None

    async def rest(self, request):
        path = request.match_info["path"]
        self.requests.append(f"{request.method} {path}")
        if request.headers["Authorization"] != "Bot good":
            return answer({"code": 0, "message": "401: Unauthorized"}, 401)
        if path == "channels/9/messages":
            self.posts.put_nowait(reply := asyncio.Future())
            return await reply
        after = int(request.query.get("after", 0))
        gateway = {"url": str(request.url.with_path("/")), "shards": 2, "session_start_limit": {}}
        known = {
            "users/@me": BOT,
            "oauth2/applications/@me": APPLICATION,
            "applications/1/commands": [],
            "gateway/bot": gateway,
            "users/@me/guilds": [each for each in self.servers if int(each["id"]) > after][:2],
        }
        return answer(known[path])

    async def gateway(self, request):
        socket = web.WebSocketResponse()
        await socket.prepare(request)
        await socket.send_json({"op": 10, "d": {"heartbeat_interval": 45000}})
        async for frame in socket:
            if (sent := frame.json())["op"] != 2:
                continue
            if self.close_code:
                await socket.close(code=self.close_code)
                break
            ready = {"user": BOT, "guilds": [], "session_id": "s", "shard": sent["d"]["shard"]}
            ready["resume_gateway_url"] = str(request.url)
            await socket.send_json({"op": 0, "t": "READY", "s": 1, "d": ready})
            self.identified.put_nowait((sent["d"]["shard"], socket))
        return socket


@pytest.fixture
async def loopback(monkeypatch):
    async def at_once(client, shard_id, *, initial):
        """Discord asks for five seconds between shards."""

    found, app = Loopback(), web.Application()
    app.add_routes([web.get("/", found.gateway), web.route("*", "/api/{path:.*}", found.rest)])
    async with TestServer(app) as found.server:
        url = found.server.make_url("/")
        monkeypatch.setattr(discord.http.Route, "BASE", f"{url}api")
        monkeypatch.setattr(discord.gateway.DiscordWebSocket, "DEFAULT_GATEWAY", url)
        monkeypatch.setattr(discord.Client, "before_identify_hook", at_once)
        yield found


@pytest.fixture
def start(store, loopback):
    def started(token="good", **shards):
        hotline, stop = new_hotline(store), asyncio.Event()
        adapter = DiscordAdapter(hotline, token, **shards)
        return adapter, stop, asyncio.create_task(serve(hotline, [adapter], stop))

    return started


async def test_it_logs_its_invite_link_and_answers_what_it_took_before_stopping(
    start, loopback, caplog
):
    caplog.set_level(logging.INFO)
    adapter, stop, running = start()
    (first, socket), (second, _socket) = [await loopback.identified.get() for _ in range(2)]
    assert (first, second) == ([0, 2], [1, 2])
    assert f"scope=bot+applications.commands&permissions={NEEDED}" in caplog.text

    asked = direct_message("5", ANN, "/games")
    await socket.send_json({"op": 0, "t": "MESSAGE_CREATE", "s": 2, "d": asked})
    reply = await loopback.posts.get()
    stop.set()
    await adapter.client.application_info()  # a round trip, in which it must not have closed
    assert not running.done() and not adapter.online
    reply.set_result(answer(direct_message("6", BOT, "")))
    await running

    assert adapter.client.is_closed() and all(
        each.is_closed() for each in adapter.client.shards.values()
    )
    assert not [each for each in caplog.records if each.levelno >= logging.WARNING]


async def test_a_process_without_the_first_shard_leaves_the_commands_alone(start, loopback):
    _adapter, stop, running = start(shard_count=4, shard_ids=[3])
    assert (await loopback.identified.get())[0] == [3, 4]
    stop.set()
    await running
    assert "PUT applications/1/commands" not in loopback.requests


@pytest.mark.parametrize("shards", [{"shard_ids": [0]}, {"shard_count": 2, "shard_ids": [2]}])
async def test_shard_ids_must_fit_the_count(start, shards):
    with pytest.raises(StartupError, match="shard count"):
        start(**shards)


@pytest.mark.parametrize("token", ["stale", "“pasted”", "two\nlines"])
async def test_a_bad_token_says_what_to_do(start, token):
    with pytest.raises(StartupError, match=r"Reset Token.*HOTLINE_DISCORD_TOKEN") as raised:
        await start(token)[2]
    assert token not in str(raised.value)


async def test_a_gateway_that_wants_more_shards_says_so(start, loopback):
    loopback.close_code = 4011
    with pytest.raises(StartupError, match="more shards"):
        await start(shard_count=1)[2]


async def test_without_a_network_it_says_so(start, loopback):
    await loopback.server.close()
    with pytest.raises(StartupError, match="Cannot reach Discord"):
        await start()[2]


async def test_a_long_rate_limit_and_a_lost_connection_go_back_to_the_outbox(store, loopback):
    adapter = DiscordAdapter(new_hotline(store), "good")
    parcel = Address("discord", "9"), Message(kind="info", text="Hello"), None, "1"
    async with adapter.client:
        await adapter.client.login("good")
        sending = asyncio.create_task(adapter.send(*parcel))
        (await loopback.posts.get()).set_result(answer({"retry_after": 90.5}, 429, Via="1.1 a"))
        with pytest.raises(TryLater) as raised:
            await sending
        assert raised.value.seconds == 90.5

        await loopback.server.close()
        with pytest.raises(TryLater):
            await adapter.send(*parcel)


async def test_examining_names_what_each_server_withholds_and_only_reads(store, loopback):
    granted = {"Full": NEEDED, "Admin": 1 << 3, "Wary": NEEDED & ~(1 << 15)}
    for number, (name, permissions) in enumerate(granted.items(), 1):
        loopback.servers.append({"id": str(number), "name": name, "permissions": str(permissions)})
    findings = await DiscordAdapter(new_hotline(store), "good").examine()
    assert [finding.ok for finding in findings] == [True, True, True, False]
    assert findings[-1].text == "In the Discord server Wary, the bot lacks Attach Files."
    assert all(request.startswith("GET") for request in loopback.requests)
    assert loopback.identified.empty()

    [finding] = await DiscordAdapter(new_hotline(store), "stale").examine()
    assert not finding.ok and "Reset Token" in finding.text
