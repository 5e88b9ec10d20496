"""One league, loaded for one input or job. Only the records that change are written back."""

import asyncio
from collections.abc import Iterable
from typing import Self

from bot.buttons import command_button
from bot.chat import Address, Button, Message, Tone
from bot.leagues.arithmetic.scores import DRAW, Score
from bot.records.league import Deed, Fixture, League, Member, Status
from bot.records.parcel import Parcel
from bot.records.people import Profile
from bot.store import leagues as stored
from bot.store.change import Change
from bot.store.database import Store
from bot.tables import transaction
from bot.tables.sitting import Compose, Sitting
from bot.typed.settings import words_key
from engine.games import GAMES
from render.games import PRESENTERS
from render.language import _, speaking
from render.markup import bold, mention

_WRITES_AT_ONCE = 400


def name_key(name: str) -> str:
    """The same for a name with other case, accents or spacing. One of symbols alone is itself."""
    return words_key(name) or name


class Season:
    def __init__(self, store: Store, change: Change, league: League) -> None:
        self.store = store
        self.change = change
        self.league = league
        self.game = GAMES[league.rules.game]
        self.presenter = PRESENTERS[league.rules.game]
        self.language = league.language
        self.members: dict[int, Member] = {}
        self.fixtures: dict[int, Fixture] = {}
        self.offers: dict[int, Deed] = {}
        self._changed: dict[tuple[type, int], stored.Part] = {}

    @classmethod
    async def open(cls, store: Store, change: Change, league: League) -> Self:
        season, leagues = cls(store, change, league), stored.Leagues(store)
        room = await store.settings(league.home.platform, league.home.room)
        season.language = room.language or league.language
        # Members are never removed, so read last they include all whom the others name.
        season.offers = await leagues.parts(league.id, Deed)
        season.fixtures = await leagues.parts(league.id, Fixture)
        season.members = await leagues.parts(league.id, Member)
        return season

    @property
    def now(self) -> float:
        return self.change.now

    async def sit(self, fixture: Fixture) -> Sitting | None:
        return await transaction.load(self.store, self.change, fixture.table)

    # People

    def member(self, user: str) -> Member | None:
        return next((each for each in self.members.values() if each.user == user), None)

    def enrol(self, user: str | None, name: str) -> Member:
        """The user's member, made if need be, and marked as changed."""
        member = self.member(user) if user else None
        member = member or Member(number=len(self.members), user=user, name=name)
        member.name, self.members[member.number] = name, member
        self.touch(member)
        return member

    def having(self, status: Status) -> list[Member]:
        """In the order of joining."""
        found = (each for each in self.members.values() if each.status == status)
        return sorted(found, key=lambda member: member.since)

    def is_playing(self, member: int) -> bool:
        return self.members[member].status == "playing"

    def holder(self, member: int) -> int:
        """Who has this member's place now."""
        while (heir := self.members[member].heir) is not None:
            member = heir
        return member

    def name(self, member: int) -> str:
        return self.members[member].name or _("Anonymous")

    def call(self, member: int) -> str:
        user = self.members[member].user
        return mention(self.name(member), user) if user else self.name(member)

    @property
    def title(self) -> str:
        return bold(self.league.name)

    # Games

    def plan(self, round_: int, players: Iterable[int], tie: str | None = None) -> None:
        number = self.league.games = self.league.games + 1
        self.fixtures[number] = Fixture(
            number=number, round=round_, players=tuple(players), tie=tie
        )
        self.touch(self.fixtures[number])

    @property
    def unfinished(self) -> list[Fixture]:
        """The games of the rounds that have begun."""
        begun = self.league.round
        return [f for f in self.fixtures.values() if f.state != "done" and f.round <= begun]

    @property
    def upcoming(self) -> list[Fixture]:
        """The games of the rounds that have not."""
        begun = self.league.round
        return [f for f in self.fixtures.values() if f.state != "done" and f.round > begun]

    def scores(self, fixtures: Iterable[Fixture]) -> list[Score]:
        """For those who now hold the places. An unfinished game counts as a draw."""
        holders = {member: self.holder(member) for member in self.members}
        return [
            Score(
                holders[each.players[0]],
                holders[each.players[1]] if each.players[1:] else None,
                each.result.points if each.result else (DRAW, DRAW),
            )
            for each in fixtures
        ]

    # Writing

    def touch(self, part: stored.Part) -> None:
        self._changed[type(part), part.number] = part

    def remove(self, part: Fixture | Deed) -> None:
        self._changed.pop((type(part), part.number), None)
        stored.drop_part(self.change, self.league, part)
        del (self.fixtures if isinstance(part, Fixture) else self.offers)[part.number]
        if isinstance(part, Fixture):
            self.release(part)

    def release(self, fixture: Fixture) -> None:
        """Call off whatever was about to happen to a game."""
        if fixture.number in self.league.queue:
            self.league.queue.remove(fixture.number)
        self.drop_offers(fixture)

    def drop_offers(self, fixture: Fixture) -> None:
        for offer in [each for each in self.offers.values() if each.fixture == fixture.number]:
            self.remove(offer)

    def audit(self, deed: Deed) -> None:
        stored.put_audit(self.change, self.league.id, deed)

    def later(self, job: str, at: float | None = None) -> None:
        self.change.schedule(self.league.home.platform, (job, self.league.id), at)

    async def save(self) -> None:
        stored.put_league(self.change, self.league)
        parts = list(self._changed.values())
        self._changed.clear()
        for start in range(0, len(parts), _WRITES_AT_ONCE):
            stored.put_parts(self.change, self.league, parts[start : start + _WRITES_AT_ONCE])
            await asyncio.sleep(0)  # a whole schedule is thousands

    # Messages

    def button(self, label: str, *words: str | int, tone: Tone = "plain") -> Button:
        return command_button(label, "league", self.league.id, *words, tone=tone)

    def tell_chat(self, compose: Compose) -> None:
        with speaking(self.language):
            self.change.post(self.league.home.address, Parcel(message=compose()))

    async def tell(
        self, member: int, compose: Compose, *, or_chat: bool = False, alert: bool = True
    ) -> None:
        """Write to a member in private. `or_chat` falls back on the league's chat."""
        user = self.members[member].user
        if user is None:
            return
        profile = (await self.store.profiles([user])).get(user) or Profile()
        notify = (user,) if alert and profile.awake_from(self.now) == self.now else ()

        def write(language: str) -> Message:
            with speaking(language):
                return compose().model_copy(update={"notify": notify})

        fallback = (self.league.home, write(self.language)) if or_chat else None
        parcel = Parcel(message=write(profile.speaks), fallback=fallback, language=self.language)
        self.change.post(Address.of_user(user), parcel)
