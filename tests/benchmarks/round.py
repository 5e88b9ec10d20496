"""How long a round of 128 games takes to open on Discord, beside what its bucket allows.

It runs in real time, for over ten minutes, and kills the bot once on the way.
"""

import asyncio
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.adapters.discord.limits import THREADS
from tests.adapters.discord.server import discord_api
from tests.adapters.discord.world import BITS
from tests.adapters.evening import OnDiscord, Process

GAMES = 128
LATENCY = 0.1
KILLED_AT = 25  # threads


async def open_a_round(server, bot):
    server.person("mo").roles.add(server.new_role("Admins", BITS["manage_guild"]))
    await server.until(lambda: server.commands and server.shards)
    fan = OnDiscord(server, "fan")
    server.write("mo", "/league new Open", server.games)
    invitation = await fan.sees("is open for entries")
    for number in range(2 * GAMES):
        await OnDiscord(server, f"p{number:03}").join(invitation)

    def threads():
        return server.threads(server.games)

    server.write("mo", "/league start", server.games)
    began = time.monotonic()
    await server.until(lambda: len(threads()) == KILLED_AT)
    bot.kill()  # before Discord's answer reaches it, so that it never learns of that thread
    bot.start()
    await server.until(lambda: sum(len(each.people) == 2 for each in threads()) == GAMES, 3600)
    return time.monotonic() - began


async def main():
    async with discord_api(latency=LATENCY) as server:
        with TemporaryDirectory() as folder:
            async with Process(Path(folder), server).running() as bot:
                seconds = await open_a_round(server, bot)
    most, window = THREADS
    threads = server.threads(server.games)
    told = {shown.reader for shown in server.log if "games wait" in shown.text}
    late = {person.name for thread in threads[most:] for person in thread.people}
    least = (GAMES - 1) // most * window
    print(f"{GAMES} games opened in {seconds:.0f} s, with {LATENCY} s for each request.")
    print(f"A bucket of {most} in {window} s lets the last thread start after {least} s.")
    print(f"Threads: {len(threads)}. Players who waited: {len(late)}. Told: {len(late & told)}.")
    print(f"Requests: {len(server.requests)}, of which over a limit: {len(server.floods)}.")
    assert len(threads) == GAMES and told == {None, *late}


if __name__ == "__main__":
    asyncio.run(main())
