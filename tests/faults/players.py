"""Scripted people, who know only what their chats show them."""

import asyncio
import re
from collections import defaultdict
from contextlib import suppress
from itertools import count

from bot.buttons import parse_button
from engine.games import GAMES
from tests.adapters.telegram.world import BOT
from tests.club import random_answer
from tests.faults.launcher import ONCE

REPLY = re.compile(r"‹(\d+) (\w+)› ")
PARCEL = re.compile(r"‹([0-9a-f]{20})›")
_PATIENCE = 0.3  # seconds, after which one who has had no answer asks again


def meaning(shown):
    """What a reply tells its reader about their input."""
    if "check /status" in shown.text:
        return "unsure"
    if "not saved" in shown.text:
        return "not saved"
    if "already done" in shown.text:
        return "done before"
    return "refused" if REPLY.match(shown.text)[2] == "refusal" else "done"


class Crowd:
    """Keeps a number of games going. `deliver` takes an update to the bot, and waits for it."""

    def __init__(self, server, deliver, rng, *, some_once):
        self.server, self.deliver, self.rng = server, deliver, rng
        self.parties, self.opening = [], True
        self.inputs = {}  # who sent each
        self.replies = defaultdict(list)  # by input
        self.chats = defaultdict(list)  # all that each has shown
        self._bells = defaultdict(asyncio.Event)
        self._numbers, self._tasks, self._some_once = count(), [], some_once
        server.watchers.append(self._see)

    def _see(self, shown):
        self.chats[shown.chat].append(shown)
        if reply := REPLY.match(shown.text):
            self.replies[int(reply[1])].append(shown)
        self.ring(shown.chat)

    def ring(self, chat):
        self._bells.pop(chat, asyncio.Event()).set()

    async def watch(self, chat, condition):
        while not (found := condition()):
            await self._bells[chat].wait()
        return found

    def open_game(self):
        if self.opening:
            number = next(self._numbers)
            name = f"{ONCE if self._some_once and number % 2 else 'user'}{number}"
            self.parties.append(party := Party(self, name, ("group", "match", "solo")[number % 3]))
            coroutines = [party.meet(), party.part(), *(each.play() for each in party.players)]
            self._tasks += map(asyncio.create_task, coroutines)

    async def leave(self):
        self.opening = False
        for task in self._tasks:
            task.cancel()
        for task in self._tasks:
            with suppress(asyncio.CancelledError):
                await task

    @property
    def players(self):
        return [player for party in self.parties for player in party.players]


class Party:
    """The people of one game, who play no other."""

    def __init__(self, crowd, name, kind):
        self.crowd, self.kind = crowd, kind
        self.players = [Player(crowd, name + x) for x in ("a" if kind == "solo" else "ab")]
        self.group = crowd.server.new_group() if kind == "group" else None
        self.home = (self.group or self.players[0].person).id
        self.met = self.over = False

    def _shown(self, pattern):
        return next(filter(None, (re.search(pattern, s.text) for s in self._home_chat)), None)

    @property
    def _home_chat(self):
        return self.crowd.chats[self.home]

    async def meet(self):
        crowd, opener = self.crowd, self.players[0]
        options = " opponent=easy" if self.kind == "solo" else ""
        opened = await opener.say(f"/new {crowd.rng.choice(list(GAMES))}{options}", self.group)
        if opened not in ("done", "silence"):
            await asyncio.sleep(_PATIENCE)
            crowd.open_game()  # this one may or may not come about
        if self.kind != "solo":
            pattern = r"/join(?=@)" if self.group else r"/join \w+"
            line = (await crowd.watch(self.home, lambda: self._shown(pattern)))[0]
            while await self.players[1].say(line, self.group) in ("unsure", "not saved"):  # noqa: ASYNC110
                await asyncio.sleep(_PATIENCE)
        self.met = True

    async def part(self):
        await self.crowd.watch(
            self.home, lambda: any("came from the seed" in s.text for s in self._home_chat[-3:])
        )
        self.over = True
        self.crowd.open_game()


class Player:
    """Answers each new prompt, and asks for it again only with a reason to doubt."""

    def __init__(self, crowd, name):
        self.crowd, self.name = crowd, name
        self.person = crowd.server.person(name)
        self.person.started = True
        self._read, self._in_doubt = 0, False

    def doubt(self):
        self._in_doubt = True
        self.crowd.ring(self.person.id)

    async def say(self, text, group=None):
        text = re.sub(r"^/\w+", rf"\g<0>@{BOT['username']}", text) if group else text
        return await self._send(self.crowd.server.write(self.name, text, group))

    async def _send(self, update):
        crowd = self.crowd
        crowd.inputs[update] = self
        await crowd.deliver(update, once=self.name.startswith(ONCE))
        return meaning(crowd.replies[update][0]) if crowd.replies.get(update) else "silence"

    def _new_prompt(self):
        unread = self.crowd.chats[self.person.id][self._read :]
        prompts = [s for s in unread if any(button.role == "answer" for button in s.buttons)]
        return prompts[-1] if prompts else None

    def _has_to_act(self):
        return not self.person.blocked and (self._in_doubt or self._new_prompt())

    async def play(self):
        crowd = self.crowd
        while True:
            await crowd.watch(self.person.id, self._has_to_act)
            prompt, self._in_doubt = self._new_prompt(), False
            self._read = len(crowd.chats[self.person.id])
            if prompt:
                if await self._answer(prompt) != "done":
                    self._in_doubt = True
            elif await self.say("/move") not in ("done", "refused"):
                await asyncio.sleep(_PATIENCE)
                self._in_doubt = True

    async def _answer(self, prompt):
        crowd, rng = self.crowd, self.crowd.rng
        party = next(party for party in crowd.parties if self in party.players)
        if party.group and party.group.id in crowd.server.chats and rng.random() < 0.1:
            await self.say("/hand", party.group)  # the answer must come in private
        button = random_answer(prompt.buttons, rng)
        verb, arguments = parse_button(button.id)
        # Typed words name no step, so only their id keeps them from counting twice.
        if verb in ("pick", "confirm") and rng.random() < 0.4:
            words = arguments[3].replace("_", " ") if verb == "pick" else "confirm"
            return await self.say(f"/play {words}")
        return await self._send(crowd.server.tap(self.name, button))
