"""Discord's failures, in this process: the real adapter and discord.py against simcord."""

import json
from collections import defaultdict
from operator import length_hint
from random import Random

import aiohttp
import pytest

from bot.chat import Address
from bot.store.change import Change
from tests.adapters.discord.rig import discord_rig
from tests.club import new_hotline

# As a status and Discord's code for it, or as what the connection does
PASSING = [(429, 0), (500, 0), (503, 0), "timeout", "answer lost"]
LASTING = {"closed DMs": (403, 50007), "no access": (403, 50001), "deleted channel": (404, 10003)}


class Weather:
    """Spoils posts, and notes by channel which parcels were posted or turned down for good."""

    def __init__(self, rig, faults):
        self.faults, self._env = faults, rig.env
        self.settled, self.turned_down = defaultdict(list), defaultdict(set)
        self._send = rig.adapter.client.http.send_message

    async def send_message(self, channel, *, params):
        payload = params.payload or json.loads(params.multipart[0]["value"])
        parcel, fault = payload["nonce"].partition("-")[0], next(self.faults, None)
        if fault == "timeout":
            raise TimeoutError
        if isinstance(fault, tuple):
            self._env.inject_error("POST", f"/channels/{channel}/*", status=fault[0], code=fault[1])
        if fault in LASTING.values():
            self.turned_down[channel].add(parcel)
        if fault not in PASSING[:3]:
            self.settled[channel].append(parcel)
        sent = await self._send(channel, params=params)
        if fault == "answer lost":
            raise aiohttp.ServerDisconnectedError
        return sent


@pytest.fixture
def queued(monkeypatch):
    parcels, post = defaultdict(list), Change.post

    def noting(change, to, parcel):
        parcels[to] += [parcel.id] if parcel.message else []
        post(change, to, parcel)

    monkeypatch.setattr(Change, "post", noting)
    return parcels


async def test_each_message_arrives_in_order_or_is_set_aside_with_its_reason(
    store, quick_pictures, queued, monkeypatch, caplog
):
    rng = Random(1)
    faults = [*PASSING, *LASTING.values(), *[None] * 4] * 2
    rng.shuffle(faults)
    async with discord_rig(new_hotline(store)) as rig:
        await rig.start("ciakgb")
        queued.clear()
        weather = Weather(rig, iter(faults))
        monkeypatch.setattr(rig.adapter.client.http, "send_message", weather.send_message)
        for _round in range(200):
            if not length_hint(weather.faults):
                break
            for user in ("ann", "bob"):
                if not await rig.advance(user, rng):
                    await rig.say(user, "/move")  # their prompt may have been set aside
            rig.hotline.clock.now += 1  # less than some retries wait, so that messages pile up
        await rig.wait("1h")

        channels = {Address("discord", str(rig.channel.id)): rig.channel.id}
        for user in ("ann", "bob"):
            channels[Address.of_user(rig.key(user))] = rig.member(user).user.dm_channel.id
        for to, channel in channels.items():
            # A retry has the same nonce, so that Discord drops the second copy.
            assert list(dict.fromkeys(weather.settled[channel])) == queued[to]
            reasons = [note["reason"] for note in await store.outbox.parked(to)]
            assert len(reasons) == len(weather.turned_down[channel])
            assert all(reason.startswith(("403", "404")) for reason in reasons)
        assert sum(map(len, weather.turned_down.values())) == 2 * len(LASTING)
        assert not [b for shown in rig.public for b in shown.buttons if b.id.startswith("pick")]
    assert list(await store.next_due("discord")) == ["deadlines"]
    assert "Traceback" not in caplog.text
