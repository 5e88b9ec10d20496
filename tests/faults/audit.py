"""After a storm: what the people saw, against what is stored."""

import re
from collections import Counter

from bot.buttons import parse_button
from bot.chat import Address
from bot.durations import DAY
from bot.records import acts
from bot.store import keys
from bot.store.change import Change
from bot.tables.prompts import say_choices
from bot.tables.sitting import Sitting
from engine.chance import KeyedChance
from engine.match import Match
from engine.record import Choice
from render.markup import plain
from tests.adapters.telegram.world import TOKEN
from tests.faults.launcher import INPUTS, PARCELS
from tests.faults.players import PARCEL, meaning
from tests.faults.stores import Replicated

_QUEUES = (keys.due, keys.leases, keys.failures, keys.jobs, keys.claims)
_NOTES_KEPT = 20


async def tables(store):
    names = await store.redis.keys(keys.table("*"))
    return await store.tables([name.removeprefix(keys.table("")) for name in names])


async def is_idle(store):
    busy = await store.redis.exists(*(queue("telegram") for queue in _QUEUES))
    return not busy and not await store.redis.keys(keys.outbox("*"))


def _choices(entry):
    return [step.option for step in entry.steps if isinstance(step, Choice)]


class Audit:
    def __init__(self, storm, store):
        self.storm, self.crowd, self.store = storm, storm.crowd, store
        self.log = storm.log.read_text()
        self.set_aside = set(re.findall(r"Set aside message (\w+)", self.log))
        self.tally = Counter()

    async def run(self):
        self.applied = [int(each) for each in await self.store.redis.lrange(INPUTS, 0, -1)]
        self.inputs_count_once()
        for table in await tables(self.store):
            sitting = await Sitting.open(self.store, Change(0), table)
            history = await self.store.history(table)
            self.moves_are_as_acknowledged(sitting, history)
            self.secrets_are_kept(sitting, history)
            self.tally.update({"games": 1, "games finished": table.state == "over"})
        for party in self.crowd.parties:
            for chat in filter(None, [party.group, *(each.person for each in party.players)]):
                await self.messages_came_in_order(chat.id)
        await self.inputs_are_forgotten_in_time()
        assert "Traceback" not in self.log, self.log[self.log.index("Traceback") - 200 :][:5000]
        assert TOKEN not in self.log
        return self.tally

    def inputs_count_once(self):
        times = Counter(self.applied)
        assert max(times.values()) == 1, f"applied twice: {times.most_common(1)}"
        for update, replies in self.crowd.replies.items():
            told = set(map(meaning, replies))
            self.tally.update(f"inputs answered: {each}" for each in told)
            if told & {"not saved", "refused"}:
                assert not times[update], f"applied after all: {[r.text for r in replies]}"
            if any("✓" in reply.text for reply in replies):
                assert times[update], f"acknowledged and lost: {replies[0].text}"

    def moves_are_as_acknowledged(self, sitting, history):
        """Between a player's acknowledged moves lie only those that had no clear answer."""
        for seat in range(len(sitting.table.seats)):
            if not (user := sitting.table.user(seat)):
                continue
            played = [entry for entry in history if entry.act == acts.Played(seat)]
            stored = iter([say_choices(sitting, _choices(entry)) for entry in played])
            acknowledged = unclear = 0
            for update in self.applied:
                if user != f"telegram:{self.crowd.inputs[update].person.id}":
                    continue
                replies = self.crowd.replies.get(update, [])
                unclear += "done" not in map(meaning, replies)
                for move in {
                    m for r in replies for m in re.findall(r"(?m)✓ (.*?)(?: ‹|$)", r.text)
                }:
                    assert move in stored, f"{move} is not in #{sitting.table.id}"
                    acknowledged += 1
            assert len(played) <= acknowledged + unclear, f"#{sitting.table.id} has extra moves"
            self.tally.update({"moves stored": len(played), "moves acknowledged": acknowledged})

    def secrets_are_kept(self, sitting, history):
        """A hand and a prompt reach their own player alone, and a game no other game's chats."""
        table = sitting.table
        seats = {int(Address.of_user(user).id): table.seat_of(user) for user in table.players}
        party = next(p for p in self.crowd.parties if p.players[0].person.id in seats)
        hands = _hands(sitting, history)
        for chat in filter(None, [party.group, *(each.person for each in party.players)]):
            mine = seats.get(chat.id)
            own = "" if mine is None else "\n".join(hands[mine])
            hidden = [hand for hand in set().union(*hands) if hand not in own]
            for shown in self.crowd.chats[chat.id]:
                assert not any(hand in shown.text for hand in hidden), f"a hand in {shown}"
                for button in shown.buttons:
                    if button.role == "answer":
                        assert parse_button(button.id)[1][1] == str(mine), f"a prompt in {shown}"
                if not isinstance(self.storm.storage, Replicated):  # which can lose a new table
                    assert set(re.findall(r"#(\w+)", shown.text)) <= {table.id}, shown
                    assert table.state == "over" or table.seed not in shown.text, shown
        assert table.seed not in self.log

    async def messages_came_in_order(self, chat):
        queued = await self.store.redis.lrange(f"{PARCELS}{chat}", 0, -1)
        posts = [shown for shown in self.crowd.chats[chat] if not shown.pop_up]
        arrivals = [found for shown in posts for found in PARCEL.findall(shown.text)]
        first = list(dict.fromkeys(arrivals))
        missing, unknown = set(queued) - set(first), set(first) - set(queued)
        assert not unknown or isinstance(self.storm.storage, Replicated), f"strays in {chat}"
        in_order = [each for each in queued if each not in missing]
        assert [each for each in first if each not in unknown] == in_order, f"disorder in {chat}"

        assert missing <= self.set_aside, f"lost on the way to {chat}"
        assert len(missing) <= self.storm.server.turned_down[chat], f"given up lightly in {chat}"
        notes = await self.store.outbox.parked(Address("telegram", str(chat), chat > 0))
        reasons = [note for note in notes if re.search("blocked|kicked|not found", note["reason"])]
        assert len(reasons) >= min(len(missing), _NOTES_KEPT), f"no reason kept for {chat}"
        self.tally["messages queued"] += len(queued)
        self.tally["messages set aside"] += len(missing)
        self.tally["messages repeated"] += len(arrivals) - len(first)
        self.tally["messages about a commit that a failover lost"] += len(unknown)

    async def inputs_are_forgotten_in_time(self):
        lives = self.store.redis.pipeline(transaction=False)
        for key in await self.store.redis.keys(keys.seen("*")):
            lives.ttl(key)
        lives = await lives.execute()
        assert min(lives) > DAY and max(lives) <= 2 * DAY, "Telegram may repeat an input for a day"


def _hands(sitting, history):
    """For each seat, every hand that it has held, in the words of a prompt and of /hand."""
    table = sitting.table
    hands = [set() for _seat in table.seats]
    match = Match.start(sitting.game, table.options, KeyedChance(bytes.fromhex(table.seed)))
    for entry in history:
        for option in _choices(entry):
            match.choose(entry.act.seat, option)
        for seat, held in enumerate(hands):
            view = match.view(seat)
            for brief in (True, False):
                held.add(plain(sitting.presenter.hand(view, brief=brief, aids=table.aids)))
    return hands
