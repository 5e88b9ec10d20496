"""People in real time, who know only what their chats show them, at a real `hotline` process."""

import asyncio
import subprocess
from contextlib import asynccontextmanager

from tests.adapters.console.process import HOTLINE, environment
from tests.adapters.discord import world as discord
from tests.adapters.telegram import world as telegram

PATIENCE = 400  # seconds before a test that would hang fails instead


class Process:
    """`hotline` with its embedded server, its own pacing and real pictures."""

    def __init__(self, directory, discord_server=None, telegram_server=None):
        self.log, self._directory = directory / "hotline.log", directory
        self._settings = {"HOTLINE_MONITOR": "off"}
        if discord_server:
            self._settings["HOTLINE_DISCORD_TOKEN"] = discord.TOKEN
            self._settings["HOTLINE_DISCORD_API_URL"] = discord_server.url
        if telegram_server:
            self._settings["HOTLINE_TELEGRAM_TOKEN"] = telegram.TOKEN
            self._settings["HOTLINE_TELEGRAM_API_URL"] = telegram_server.url

    def start(self):
        with self.log.open("ab") as log:
            self._process = subprocess.Popen(
                HOTLINE,
                cwd=self._directory,
                env=environment(self._directory, **self._settings),
                stdin=subprocess.DEVNULL,
                stderr=log,
            )

    def kill(self):
        self._process.kill()
        self._process.wait()

    @asynccontextmanager
    async def running(self):
        self.start()
        try:
            yield self
            self._process.terminate()
            assert await asyncio.to_thread(self._process.wait, PATIENCE) == 0
        finally:
            self.kill()
        assert "Traceback" not in self.log.read_text()


class Person:
    """Reads each message once, in the order that they came."""

    def __init__(self, server, name):
        self.server, self.name, self._read = server, name, len(server.log)

    async def sees(self, words, *, fits=lambda shown: True):
        """The next message that has these words, and that this person can see."""

        def found():
            while self._read < len(self.server.log):
                shown, self._read = self.server.log[self._read], self._read + 1
                if shown.reader in (None, self.name) and words in shown.text and fits(shown):
                    return shown
            return None

        return await self.server.until(found, PATIENCE)

    def press(self, shown, label):
        labelled = [button for button in shown.buttons if label in button.label]
        self.server.tap(self.name, min(labelled, key=lambda button: len(button.label)))

    async def play(self):
        """In each game that comes: as the USSR set up by buttons, and as the US resign."""

        def asks_me(shown):
            picks = any(button.id.startswith("pick") for button in shown.buttons)
            return picks or (self.name in shown.alerted and "cannot write to you" in shown.text)

        while True:
            prompt = await self.sees("", fits=asks_me)
            if prompt.reader is None:
                self.press(prompt, "Play")
            elif any("Poland" in button.label for button in prompt.buttons):
                self.press(prompt, "Poland")
                self.press(await self.sees("Your move: Poland"), "5 more")
                self.press(await self.sees("Confirm this move?"), "Confirm")
            else:
                self.type("/resign", beside=prompt)
                self.press(await self.sees("Do you really resign"), "Confirm")


class OnDiscord(Person):
    def type(self, line, *, beside=None):
        """In the DM, unless a message is given in whose channel to type."""
        self.server.write(self.name, line, beside and self.server.channels[beside.channel])

    async def join(self, invitation):
        """Whoever has closed DMs opens them when told to, and closes them again afterwards."""
        me = self.server.person(self.name)
        self.press(invitation, "Join")
        if not me.takes_dms:
            refusal = await self.sees("Privacy Settings")
            me.takes_dms = True
            self.press(refusal, "Join")
            await self.sees(f"{self.name} joins")
            me.takes_dms = False
        else:
            await self.sees(f"{self.name} joins")


class OnTelegram(Person):
    def type(self, line, *, beside=None):
        self.server.write(self.name, line)

    async def join(self, invitation):
        """A newcomer's client opens the private chat, where they press Start."""
        newcomer = not self.server.person(self.name).started
        self.press(invitation, "Join")
        if newcomer:
            opened = await self.sees("?start=", fits=lambda shown: shown.pop_up == "link")
            self.type(f"/start {opened.text.partition('?start=')[2]}")
        await self.sees(f"{self.name} joins")


@asynccontextmanager
async def playing(people):
    tasks = [asyncio.create_task(person.play()) for person in people]
    try:
        yield
    finally:
        for task in tasks:
            task.cancel()
        ends = await asyncio.gather(*tasks, return_exceptions=True)
    assert all(isinstance(end, asyncio.CancelledError) for end in ends), ends
