"""An offline Discord on loopback, under the real HTTP and gateway code of a bot in any process.

    async with discord_api() as server:    # give the bot `server.url` and `TOKEN`
        await server.until(lambda: server.commands)
        server.write("ann", "/new twilight", server.games)
        server.fail("POST", "/channels/*", 503)
        await server.until(lambda: server.log)

A request that breaks Discord's schema or a limit gets a 400, and fails the test as it leaves the
`async with`.
"""

import asyncio
import json
import math
import time
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from fnmatch import fnmatch
from itertools import count

import jsonschema
from aiohttp import web

from bot.chat import Attachment
from tests.adapters.discord import limits
from tests.adapters.discord.composer import NotSent, compose
from tests.adapters.discord.routes import AUTOCOMPLETE, COMMAND, PRESS, ROUTES, Interaction, Routes
from tests.adapters.discord.schema import check_request
from tests.adapters.discord.world import (
    APPLICATION,
    BOT,
    DM,
    GUILD,
    TEXT,
    TOKEN,
    Refusal,
    Violation,
)
from tests.shared import SHARED

_GIVE_UP = 60  # seconds before a test that would hang fails instead
_DM_MESSAGES = 1 << 12  # an intent


@dataclass
class Call:
    method: str
    path: str
    query: dict
    json: dict | list | None = None
    file: Attachment | None = None


@dataclass
class Fault:
    method: str
    path: str
    outcome: int | str
    code: int
    times: float
    retry_after: float | None
    release: asyncio.Event = field(default_factory=asyncio.Event)


@dataclass
class Shard:
    socket: web.WebSocketResponse
    number: int
    count: int
    intents: int
    sequence: int = 0
    queue: asyncio.Queue = field(default_factory=asyncio.Queue)

    def dispatch(self, event, data):
        self.sequence += 1
        self.queue.put_nowait({"op": 0, "t": event, "s": self.sequence, "d": data})


@asynccontextmanager
async def discord_api(*, latency=0.0, haste=1, ssl=None):
    """`haste` shortens the windows of a few seconds. The bucket of threads keeps its minutes."""
    server = Server(latency, haste)
    app = web.Application(client_max_size=25 << 20)
    app.router.add_get("/", server.gateway)
    app.router.add_get("/attachments/{id}", server.download)
    app.router.add_route("*", "/api/v10{path:.*}", server.serve)
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.01)
    await runner.setup()
    await web.TCPSite(runner, "127.0.0.1", 0, ssl_context=ssl).start()
    server.root = f"http{'s' * bool(ssl)}://127.0.0.1:{runner.addresses[0][1]}"
    server.url = f"{server.root}/api/v10"
    try:
        yield server
    finally:
        await runner.cleanup()
    assert not server.violations, server.violations


class Server(Routes):
    def __init__(self, latency, haste):
        super().__init__()
        self.latency, self._haste = latency, haste
        self.games = self.add_channel(TEXT, "games")
        self.thread_limit, self.buckets = limits.THREADS, {}
        self.shards, self.recommended_shards, self.close_code = {}, 1, None
        self.requests, self.violations = [], []
        self.floods = []  # the requests that went over a rate limit
        self._faults, self._files, self._tokens = [], {}, count()
        self._changed = asyncio.Event()

    # What people do. Each returns its interaction, if it made one.

    def write(self, user, line, channel=None, *, file=None, as_text=False, suggest=False):
        """In the user's DM with the bot, unless a channel is given. `file` is a name and bytes.

        `as_text` is a paste that the client does not take for a command, as on a phone.
        """
        person = self.person(user)
        channel, attachment = channel or self.dm(person), file and self._store(*file)
        among_friends = channel.type == DM and not channel.has_bot
        offered = {
            name: command
            for name, command in self.commands.items()
            if not among_friends or (person.installed and 2 in command["contexts"])
        }
        if channel.archived:
            raise NotSent("an archived thread takes no commands")
        if not as_text and (data := compose(offered, line, attachment, focused=suggest)):
            return self._interact(AUTOCOMPLETE if suggest else COMMAND, person, channel, data)
        if channel.type == DM and channel.has_bot and self._shard(channel).intents & _DM_MESSAGES:
            sent = {"id": str(self.new_id()), "channel_id": str(channel.id), "type": 0}
            sent |= {"author": person.user, "content": line}
            sent["attachments"] = [attachment] if attachment else []
            self._shard(channel).dispatch("MESSAGE_CREATE", sent)
        return None

    def tap(self, user, button):
        message, data = self.messages[button.message], {"custom_id": button.id, "component_type": 2}
        assert self.shown[button.message].reader in (user, None)
        if button.menu:
            data = {"custom_id": button.menu, "component_type": 3, "values": [button.id]}
        return self._interact(PRESS, self.person(user), message.channel, data, message)

    def _store(self, name, data):
        self._files[number := str(self.new_id())] = data
        url = f"{self.root}/attachments/{number}"
        return {"id": number, "filename": name, "size": len(data), "url": url, "proxy_url": url}

    def _interact(self, kind, person, channel, data, pressed=None):
        token = f"token{next(self._tokens)}"
        self.interactions[token] = Interaction(kind, person, channel, pressed, time.monotonic())
        event = {"id": str(self.new_id()), "application_id": str(APPLICATION), "type": kind}
        event |= {"token": token, "version": 1, "data": data, "locale": person.locale}
        event |= {"channel": channel.json, "channel_id": str(channel.id)}
        event |= {"app_permissions": str(channel.bot_may), "attachment_size_limit": 10 << 20}
        if channel.type != DM:
            assert person.in_server
            event |= {"guild_id": str(GUILD), "member": self.member_json(person), "context": 0}
            owners = {"0": str(GUILD)}
        else:
            event |= {"user": person.user, "context": 1 if channel.has_bot else 2}
            owners = {"0": "0"} if channel.has_bot and person.in_server else {"1": str(person.id)}
        event["authorizing_integration_owners"] = owners
        if pressed:
            event["message"] = pressed.json
        if shard := self._shard(channel):  # nothing is kept for a bot that is away
            shard.dispatch("INTERACTION_CREATE", event)
        return self.interactions[token]

    # What the server's admins do

    def announce(self, event, data):
        if shard := self._shard(self.games):
            shard.dispatch(event, data)

    def new_channel(self, kind, name, **facts):
        channel = self.add_channel(kind, name, **facts)
        if channel.has_bot:
            self.announce("THREAD_CREATE" if channel.parent else "CHANNEL_CREATE", channel.json)
        return channel

    def change(self, channel, **facts):
        vars(channel).update(facts)
        self.announce("THREAD_UPDATE" if channel.parent else "CHANNEL_UPDATE", channel.json)

    def new_role(self, name, granted=0):
        self.roles[role := self.new_id()] = name, granted
        self.announce("GUILD_ROLE_CREATE", {"guild_id": str(GUILD), "role": self.role_json(role)})
        return role

    # Waiting, and faults

    async def until(self, condition, patience=_GIVE_UP):
        """The condition is looked at after every request."""
        async with asyncio.timeout(patience):
            while not (found := condition()):
                await self._changed.wait()
        return found

    def _wake(self):
        self._changed.set()
        self._changed = asyncio.Event()

    def fail(self, method, path, outcome, code=0, *, times=1, retry_after=None):
        """Spoil the next requests that match. `times=None` is for ever.

        The outcome is an HTTP status, or one of:
        - "drop": the connection breaks before the request is carried out;
        - "lose": it breaks afterwards;
        - "hang": it is carried out, and the answer waits until the fault is released.
        """
        fault = Fault(method, path, outcome, code, times or math.inf, retry_after)
        self._faults.append(fault)
        return fault

    def _fault_for(self, call):
        for fault in self._faults:
            if fault.times and fault.method == call.method and fnmatch(call.path, fault.path):
                fault.times -= 1
                return fault
        return None

    # HTTP

    async def serve(self, request):
        call = await _read(request)
        await asyncio.sleep(self.latency / 2)
        self.requests.append(call)
        fault, headers = self._fault_for(call), {"Via": "1.1 google"}
        if fault and fault.outcome == "drop":
            request.transport.abort()
            return web.Response()
        try:
            status, body = self._answer(call, request.headers.get("Authorization"), fault, headers)
        except (Violation, jsonschema.ValidationError) as violation:
            self.violations.append(f"{call.method} {call.path}: {violation}")
            status, body = 400, {"code": 50035, "message": "Invalid Form Body"}
        except Refusal as refusal:
            status, body = refusal.status, {"code": refusal.code, "message": refusal.message}
        self._wake()
        await asyncio.sleep(self.latency / 2)
        if fault and fault.outcome == "hang":
            await fault.release.wait()
        if fault and fault.outcome == "lose":
            request.transport.abort()
        if body is None:
            return web.Response(status=204, headers=headers)
        # discord.py takes JSON only under exactly this content type.
        data, headers["Content-Type"] = json.dumps(body).encode(), "application/json"
        return web.Response(body=data, status=status, headers=headers)

    def _answer(self, call, authorization, fault, headers):
        by_token = call.path.startswith(("/interactions/", "/webhooks/"))
        if not by_token and authorization != f"Bot {TOKEN}":
            raise Refusal(401, 0, "401: Unauthorized")
        if fault and fault.retry_after:
            return _slow_down(headers, fault.retry_after, code=fault.code)
        if fault and isinstance(fault.outcome, int):
            if fault.outcome == 429:
                del headers["Via"]  # it comes from the edge, with no time to wait
            raise Refusal(fault.outcome, fault.code, "Injected failure")
        if call.path == "/gateway/bot":
            return 200, {"url": self.root, "shards": self.recommended_shards} | _STARTS
        for method, pattern, handler in ROUTES:
            if method == call.method and (found := pattern.fullmatch(call.path)):
                if not by_token and (refused := self._limit(call, handler.__name__, headers)):
                    self.floods.append(call)
                    return refused
                if SHARED.is_dir():
                    check_request(call.method, call.path, call.json)
                return 200, handler(self, call, *found.groups())
        raise Violation("this server has no such route")

    def _limit(self, call, name, headers):
        def bucket(key, most, seconds):
            return self.buckets.setdefault(key, limits.Bucket(most, seconds))

        overall = bucket("global", limits.GLOBAL[0], limits.GLOBAL[1] / self._haste)
        if not overall.take():
            headers["X-RateLimit-Global"] = "true"
            return _slow_down(headers, overall.wait, everywhere=True)
        if not call.path.startswith("/channels/"):
            return None
        size = limits.USUAL[0], limits.USUAL[1] / self._haste
        key = name, call.path.split("/")[2]
        own = bucket(key, *(self.thread_limit if name == "_start_thread" else size))
        fits = own.take()
        headers |= own.headers(name)
        return None if fits else _slow_down(headers, own.wait)

    async def download(self, request):
        return web.Response(body=self._files[request.match_info["id"]])

    # The gateway

    def _shard(self, channel):
        """Shard 0 has all the DMs."""
        for shard in self.shards.values():
            if shard.number == (0 if channel.type == DM else (GUILD >> 22) % shard.count):
                return shard
        return None

    async def gateway(self, request):
        socket = web.WebSocketResponse()
        await socket.prepare(request)
        await socket.send_json({"op": 10, "d": {"heartbeat_interval": 41250}})
        shard = pump = None
        try:
            async for frame in socket:
                sent = frame.json()
                if sent["op"] == 1:
                    await socket.send_json({"op": 11})
                elif sent["op"] == 6:  # no session is kept for resuming
                    await socket.send_json({"op": 9, "d": False})
                elif sent["op"] == 2 and self.close_code:
                    await socket.close(code=self.close_code)
                elif sent["op"] == 2:
                    shard = Shard(socket, *sent["d"]["shard"], sent["d"]["intents"])
                    pump = asyncio.create_task(self._pump(shard))
                    self._greet(shard)
        finally:
            if shard:
                pump.cancel()
                if self.shards.get(shard.number) is shard:
                    del self.shards[shard.number]
            self._wake()
        return socket

    async def _pump(self, shard):
        while not shard.socket.closed:
            event = await shard.queue.get()
            await asyncio.sleep(self.latency / 2)
            await shard.socket.send_json(event)

    def _greet(self, shard):
        self.shards[shard.number] = shard
        mine = self._shard(self.games) is shard
        ready = {"user": BOT, "session_id": "s", "resume_gateway_url": self.root}
        ready |= {"shard": [shard.number, shard.count]}
        ready["guilds"] = [{"id": str(GUILD), "unavailable": True}] if mine else []
        shard.dispatch("READY", ready)
        if mine:
            rooms = [c.json for c in self.channels.values() if c.type != DM and not c.parent]
            contents = {"channels": rooms, "threads": self.active_threads, "unavailable": False}
            contents |= {"members": [self.member_json(None)], "member_count": 1}
            shard.dispatch("GUILD_CREATE", self.guild_json | contents)
        self._wake()


_STARTS = {"session_start_limit": {"total": 1000, "remaining": 999, "max_concurrency": 1}}


def _slow_down(headers, seconds, *, everywhere=False, code=0):
    headers["Retry-After"] = str(math.ceil(seconds))
    body = {"message": "You are being rate limited.", "retry_after": seconds, "global": everywhere}
    return 429, body | ({"code": code} if code else {})


async def _read(request):
    call = Call(request.method, request.match_info["path"], dict(request.query))
    if request.content_type == "application/json":
        call.json = await request.json()
    elif request.content_type == "multipart/form-data":
        form = await request.post()
        call.json = json.loads(form["payload_json"])
        call.file = Attachment(form["files[0]"].filename, form["files[0]"].file.read())
    return call
