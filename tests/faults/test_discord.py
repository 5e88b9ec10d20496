"""Discord's failures, in this process: the real adapter and discord.py against the rig."""

from collections import defaultdict
from operator import length_hint
from random import Random

import pytest

from bot.chat import Address
from bot.store.change import Change
from tests.adapters.discord.rig import discord_rig
from tests.adapters.discord.server import Fault
from tests.club import new_hotline

# As a status and Discord's code for it, or as what the connection does
PASSING = [(429, 0), (503, 0), ("drop", 0), ("lose", 0)]
LASTING = {"closed DMs": (403, 50007), "no access": (403, 50001), "deleted channel": (404, 10003)}


class Weather:
    """Spoils posts, and notes by channel which parcels were posted or turned down for good."""

    def __init__(self, faults):
        self.faults = faults
        self.settled, self.turned_down = defaultdict(list), defaultdict(set)

    def fault_for(self, call):
        if call.method != "POST" or not call.path.endswith("/messages"):
            return None
        channel, parcel = int(call.path.split("/")[2]), call.json["nonce"].partition("-")[0]
        fault = next(self.faults, None)
        if fault in LASTING.values():
            self.turned_down[channel].add(parcel)
        if fault not in PASSING[:3]:
            self.settled[channel].append(parcel)
        return fault and Fault(call.method, call.path, *fault, 1, None)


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
        weather = Weather(iter(faults))
        monkeypatch.setattr(rig.server, "_fault_for", weather.fault_for)
        for _round in range(200):
            if not length_hint(weather.faults):
                break
            for user in ("ann", "bob"):
                if not await rig.advance(user, rng):
                    await rig.say(user, "/move")  # their prompt may have been set aside
            rig.hotline.clock.now += 1  # less than some retries wait, so that messages pile up
        await rig.wait("4d")

        channels = {Address("discord", str(rig.channel.id)): rig.channel.id}
        for user in ("ann", "bob"):
            channels[Address.of_user(rig.key(user))] = rig.server.dm(rig.person(user)).id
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
