"""The long run: python -m tests.faults --kills 1000"""

import argparse
import asyncio
import shutil
import time
from collections import Counter
from itertools import count, cycle
from pathlib import Path
from tempfile import mkdtemp

from tests.faults.stores import Embedded, Replicated, Single
from tests.faults.storm import brew

_KILLS_A_ROUND = 50
_KILLS = ("kill_bot", "kill_redis", "kill_master")
_STORES = {kind.__name__.lower(): kind for kind in (Single, Embedded, Replicated)}


def _kills(tally):
    return sum(tally[f"fault: {fault}"] for fault in _KILLS)


async def _round(kind, directory, seed, kills):
    async with brew(kind, directory, seed, games=12) as storm:
        while _kills(storm.tally) < kills:
            other = storm.rng.choice(storm.faults)
            await storm.strike(storm.rng.choice(("kill_bot", "kill_bot", other)))
        return await storm.check()


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.faults")
    parser.add_argument("--kills", type=int, default=1000, help="of bots and of Redis servers")
    parser.add_argument("--seed", type=int, default=0, help="of the first round")
    parser.add_argument("--stores", nargs="+", choices=_STORES, default=list(_STORES))
    options = parser.parse_args()
    total, started = Counter(), time.monotonic()
    try:
        for seed, store in zip(count(options.seed), cycle(options.stores)):
            if (left := options.kills - _kills(total)) <= 0:
                break
            directory = Path(mkdtemp(prefix="storm-"))  # it stays if the round fails
            print(f"{_kills(total)} kills. Seed {seed}, {store}, in {directory}", flush=True)
            total += asyncio.run(_round(_STORES[store], directory, seed, min(left, _KILLS_A_ROUND)))
            shutil.rmtree(directory)
    finally:
        print(f"Rounds that passed: {_kills(total)} kills in {time.monotonic() - started:.0f} s")
        for name, number in sorted(total.items()):
            print(f"{number:8} {name}")


if __name__ == "__main__":
    main()
