"""What a storm's process runs: the real `hotline` command, in a hurry and keeping a ledger.

Each message is stamped, so that what a chat shows can be traced. A reply begins with its input's id
and its kind. A message from the outbox ends with its parcel's id. The ledger lists the inputs and
the parcels, and is written by the very commits that it describes.
"""

import asyncio
import os
import sys
from dataclasses import replace
from io import BytesIO
from threading import Thread

from PIL import Image
from pytest import MonkeyPatch

from adapters import cli
from adapters.telegram.pacing import Pace
from bot.background.workers import _die_with_parent
from bot.core import Hotline
from bot.store import keys
from bot.store.change import Change
from bot.store.database import Store
from render.games import PRESENTERS

INPUTS = f"{keys.PREFIX}ledger:inputs"
PARCELS = f"{keys.PREFIX}ledger:parcels:"
# Telegram may deliver any input again. Those of users named so come once, as on Discord.
ONCE = "once"

# A send or a job may outlast its short lease here. Otherwise a busy machine would finish none.
_HURRY = {
    "adapters.telegram.client._TIMEOUT": 5,
    "adapters.telegram.polling._PATIENCE": 0.1,
    "adapters.telegram.retrying._PAUSES": (0, 0.1),
    "adapters.telegram.webhook._CHECK_EVERY": 0.5,
    "bot.core.POLL": 0.2,
    "bot.background.delivery._LONGEST_BACKOFF": 0.2,
    "bot.background.loops.POLL": 0.2,
    "bot.store.connection._PATIENCE": 2.0,
    "bot.store.jobs.JOB_LEASE": 2,
    "bot.store.outbox.LEASE": 2,
}


def run(arguments, settings, log):
    os.chdir(log.parent)
    with log.open("ab") as file:
        os.dup2(file.fileno(), 1)
        os.dup2(file.fileno(), 2)
    for name in [name for name in os.environ if name.startswith("HOTLINE_")]:
        del os.environ[name]
    os.environ.update(settings)
    Thread(target=_die_with_parent, daemon=True).start()
    _hurry(MonkeyPatch())
    _keep_a_ledger()
    sys.argv = ["hotline", *arguments]
    cli.main()


def _hurry(patch):
    for name, value in _HURRY.items():
        patch.setattr(name, value)
    patch.setattr(Pace, "admit", Pace.check_hold)
    # Starting a worker takes longer than a bot lives here.
    patch.setattr("bot.tables.computer.compute", asyncio.to_thread)
    pixel = BytesIO()
    Image.new("1", (1, 1)).save(pixel, "PNG")
    for presenter in PRESENTERS.values():
        patch.setattr(presenter, "draw", lambda picture: pixel.getvalue())


def _keep_a_ledger():
    handle, post, commit = Hotline.handle, Change.post, Store.commit

    async def stamping_handle(hotline, event, respond):
        async def stamped(message, file):
            text = f"‹{event.id} {message.kind}› {message.text}"
            return await respond(message.model_copy(update={"text": text}), file)

        once = event.user.name.startswith(ONCE)
        await handle(hotline, replace(event, only_once=once), stamped)

    def stamping_post(change, to, parcel):
        if message := parcel.message:
            parcel.message = message.model_copy(update={"text": f"{message.text} ‹{parcel.id}›"})
            change.do("RPUSH", PARCELS + to.id, parcel.id)
        post(change, to, parcel)

    async def noting_commit(store, change, input_id=None):
        if input_id and any(command[1].startswith(keys.table("")) for command in change.commands):
            change.do("RPUSH", INPUTS, input_id.partition(":")[2])
        await commit(store, change, input_id)

    Hotline.handle, Change.post, Store.commit = stamping_handle, stamping_post, noting_commit
