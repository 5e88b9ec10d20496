"""What the search for dangers adds to a press, beside the same press at a table without aids."""

import asyncio
from statistics import median, quantiles

from adapters.hosting import warm_up
from engine.facts import Loss
from engine.games import GAMES
from tests.benchmarks.arena import arena

PRESSES = 5000  # at least, of each game


def gave_up(danger):
    return not isinstance(danger, Loss) or danger.odds is None


def figures(seconds):
    times = [each * 1e3 for each in seconds]
    p99 = quantiles(times, n=100)[-1]
    return f"median {median(times):.2f} ms, p99 {p99:.1f} ms, longest {max(times):.0f} ms"


async def measure(game):
    async with arena() as aided, arena() as unaided:
        pairs = []
        while len(pairs) < PRESSES:
            tables = await aided.open(game), await unaided.open(game, "aids=no")
            while timing := await aided.press(tables[0]):
                pairs.append((timing, await unaided.press(tables[1])))
    marked = [timing.dangers for timing, _ in pairs if timing.dangers]
    print(
        f"prompt, {game}, CPU of the whole press: {figures(ours.cpu for ours, _ in pairs)}; "
        f"without aids {figures(bare.cpu for _, bare in pairs)}; {len(pairs):,} presses, "
        f"{len(marked)} with a warning, {sum(any(map(gave_up, each)) for each in marked)} "
        "at the work limit"
    )


def main():
    warm_up()
    for game in GAMES.values():
        if game.lookout is not None:
            asyncio.run(measure(game.id))
