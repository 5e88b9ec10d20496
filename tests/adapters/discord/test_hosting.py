"""Starting, stopping and `examine`."""

import asyncio
import logging
import ssl

import certifi
import discord
import pytest
import trustme
from yarl import URL

from adapters.discord.adapter import DiscordAdapter
from adapters.hosting import StartupError, serve
from tests.adapters.discord.server import discord_api
from tests.adapters.discord.world import TOKEN
from tests.club import new_hotline

# View Channel, Send Messages, Attach Files, Create Public Threads, Send Messages in Threads
NEEDED = sum(1 << bit for bit in (10, 11, 15, 35, 38))


@pytest.fixture
async def server(monkeypatch):
    async def at_once(client, shard_id, *, initial):
        """Discord asks for five seconds between shards."""

    async with discord_api() as opened:
        monkeypatch.setattr(discord.gateway.DiscordWebSocket, "DEFAULT_GATEWAY", URL(opened.root))
        monkeypatch.setattr(discord.Client, "before_identify_hook", at_once)
        yield opened


@pytest.fixture
def start(store, server):
    def started(token=TOKEN, **shards):
        hotline, stop = new_hotline(store), asyncio.Event()
        adapter = DiscordAdapter(hotline, token, api_url=server.url, **shards)
        return adapter, stop, asyncio.create_task(serve(hotline, [adapter], stop))

    return started


async def test_it_logs_its_invite_link_and_answers_what_it_took_before_stopping(
    start, server, caplog
):
    caplog.set_level(logging.INFO)
    server.recommended_shards = 2
    adapter, stop, running = start()
    await server.until(lambda: len(server.shards) == 2)
    assert f"scope=bot+applications.commands&permissions={NEEDED}" in caplog.text

    fault = server.fail("POST", "/channels/*", "hang")
    server.write("ann", "/games", as_text=True)
    await server.until(lambda: server.log)
    stop.set()
    await adapter.client.application_info()  # a round trip, in which it must not have closed
    assert not running.done() and not adapter.online
    fault.release.set()
    await running

    assert adapter.client.is_closed()
    await server.until(lambda: not server.shards)
    assert not [each for each in caplog.records if each.levelno >= logging.WARNING]


async def test_a_process_without_the_first_shard_leaves_the_commands_alone(start, server):
    adapter, stop, running = start(shard_count=4, shard_ids=[3])
    await server.until(lambda: server.shards and "/commands" in str(server.requests))
    await adapter.client.application_info()
    assert (list(server.shards), adapter.shards) == ([3], ([3], 4))
    stop.set()
    await running
    assert {call.method for call in server.requests} == {"GET"}


@pytest.mark.parametrize("shards", [{"shard_ids": [0]}, {"shard_count": 2, "shard_ids": [2]}])
async def test_shard_ids_must_fit_the_count(start, shards):
    with pytest.raises(StartupError, match="shard count"):
        start(**shards)


@pytest.mark.parametrize("token", ["stale", "“pasted”", "two\nlines"])
async def test_a_bad_token_says_what_to_do(start, token):
    with pytest.raises(StartupError, match=r"Reset Token.*HOTLINE_DISCORD_TOKEN") as raised:
        await start(token)[2]
    assert token not in str(raised.value)


async def test_a_gateway_that_wants_more_shards_says_so(start, server):
    server.close_code = 4011
    with pytest.raises(StartupError, match="more shards"):
        await start(shard_count=1)[2]


@pytest.mark.parametrize(
    ("method", "path", "outcome"),
    [
        ("PUT", "/applications/*", 503),
        ("GET", "/users/@me", 503),
        ("GET", "/oauth2/*", 429),
        ("GET", "/gateway/bot", 503),
    ],
)
async def test_a_passing_failure_at_start_up_is_tried_again(
    start, server, caplog, method, path, outcome
):
    server.fail(method, path, outcome)
    _adapter, stop, running = start()
    await server.until(lambda: server.shards and server.commands)
    stop.set()
    await running
    assert caplog.text.count("will try again") == 1


async def test_play_goes_on_while_the_commands_cannot_be_published(start, server, caplog):
    server.fail("PUT", "/applications/*", 429, retry_after=3600)
    _adapter, stop, running = start()
    await server.until(lambda: server.shards)
    server.write("ann", "/games")
    await server.until(lambda: server.log)
    stop.set()
    await running
    assert "Could not publish the commands" in caplog.text


async def test_an_application_without_user_install_is_registered_without_it(start, server):
    server.user_install = False
    adapter, stop, running = start()
    await server.until(lambda: server.commands)
    assert "scope=bot" in adapter.address("join-abcde")
    stop.set()
    await running


async def test_examining_names_what_each_server_withholds_and_only_reads(store, server):
    granted = {"Full": NEEDED, "Admin": 1 << 3, "Wary": NEEDED & ~(1 << 15)}
    server.servers = [
        {"id": str(number), "name": name, "permissions": str(permissions)}
        for number, (name, permissions) in enumerate(granted.items(), 1)
    ]
    findings = await DiscordAdapter(new_hotline(store), TOKEN, api_url=server.url).examine()
    assert [finding.ok for finding in findings] == [True, True, True, False]
    assert findings[-1].text == "In the Discord server Wary, the bot lacks Attach Files."
    assert {call.method for call in server.requests} == {"GET"} and not server.shards

    [finding] = await DiscordAdapter(new_hotline(store), "stale", api_url=server.url).examine()
    assert not finding.ok and "Reset Token" in finding.text


async def test_a_python_that_trusts_no_authority_connects_through_certifi(
    store, tmp_path, monkeypatch
):
    authority, context = trustme.CA(), ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    authority.issue_cert("127.0.0.1").configure_cert(context)
    authority.cert_pem.write_to_path(bundle := tmp_path / "cacert.pem")
    async with discord_api(ssl=context) as server:
        adapter = DiscordAdapter(new_hotline(store), TOKEN, api_url=server.url)
        [stranger] = await adapter.examine()
        assert "certificate" in stranger.text
        monkeypatch.setattr(certifi, "where", lambda: str(bundle))
        assert all(finding.ok for finding in await adapter.examine())
