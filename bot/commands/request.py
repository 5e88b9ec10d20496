"""One attempt to handle an input: who asks, at which table, and what they will be told."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from random import Random
from typing import Any

from bot.admission import LARGEST_UPLOAD, Admission
from bot.buttons import button_id
from bot.chat import (
    Attachment,
    Button,
    Chat,
    Input,
    Kind,
    Message,
    Platform,
    Share,
    TryLater,
    Unreachable,
    User,
)
from bot.pages.links import Links
from bot.records.people import Profile
from bot.records.table import Table
from bot.refusals import Refused
from bot.store.change import Change
from bot.store.database import Store
from bot.tables import transaction
from bot.tables.sitting import Sitting
from render.language import _, closest_language, speaking
from render.markup import inert
from render.picture import AnyPicture

_LONGEST_NAME = 40
_REMEMBERED = 10  # of a user's tables, in which a finished one is looked for

Fits = Callable[[Table], bool]


def _any(table: Table) -> bool:
    return True


class Answered(Exception):
    """The command stops here, having said what it needs to."""


@dataclass(slots=True)
class Reply:
    message: Message
    file: Attachment | None = None
    step: int | None = None  # set for a prompt


@dataclass
class Request:
    input: Input
    platforms: Mapping[str, Platform]
    store: Store
    change: Change
    entropy: Random
    kept: dict[str, Any]  # lasts from one attempt to the next, for what cannot be undone
    admission: Admission
    links: Links | None  # None if the bot serves no pages
    profile: Profile = field(init=False)
    known: bool = False  # the user has a stored profile
    seen_before: bool = False

    command: str = ""
    words: str = ""
    confirmed: bool = False  # the words ended in `confirm`, which has been taken off them
    reason: str = ""  # what followed `reason=`
    casual: bool = False  # plain words, with no command
    table_id: str | None = None  # named by a button, or by `#id`
    found: str | None = None  # the table that it turned out to be about
    private: bool = False  # whether answers are for the asker alone
    replies: list[Reply] = field(default_factory=list)
    # Writing that may be slow. While it went on, another input could overtake the commit.
    after_commit: list[Callable[[], None]] = field(default_factory=list)
    room_language: str | None = None
    listed: bool = False  # the host allows this user or this chat

    def __post_init__(self) -> None:
        self.profile = _freshen(Profile(), self.input.user)

    @property
    def platform(self) -> Platform:
        """Not for a press on a page, which may reach a process that is not on its platform."""
        return self.platforms[self.input.user.platform]

    @property
    def input_id(self) -> str:
        return f"{self.input.user.platform}:{self.input.id}"

    @property
    def user(self) -> str:
        return self.input.user.key

    @property
    def overheard(self) -> bool:
        """Whether others have seen what the asker typed."""
        return self.input.chat is not None and self.platform.public_input and not self.input.press

    async def load(self) -> None:
        self.store = self.store.for_input(self.user)
        room = self.input.chat if self.input.chat and self.platform.public_replies else None
        self.seen_before, profile, settings = await self.store.context(
            self.input_id, self.user, room
        )
        self.known, self.room_language = profile is not None, settings.language
        self.profile = _freshen(profile or Profile(), self.input.user)
        self.listed = self.admission.lists(self.input, formerly=settings.formerly)

    async def _profile_of(self, user: User) -> Profile:
        return _freshen((await self.store.profiles([user.key])).get(user.key) or Profile(), user)

    async def moderates(self, there: Chat | None) -> bool:
        """A moderator has a say only within the community in which they are speaking."""
        chat = self.input.chat
        if chat is None or there is None or not chat.shares_community(there):
            return False
        role = (await self.store.settings(chat.platform, chat.community)).moderator_role
        return (role is not None and role.id in self.input.roles) or await self.input.manages_chat()

    async def upload(self) -> bytes | None:
        """The file that came with the command, if any."""
        upload = self.input.upload
        if upload is None:
            return None
        if upload.size > LARGEST_UPLOAD:
            text = _("That file is larger than {most} MB.")
            raise Refused(text.format(most=LARGEST_UPLOAD // 10**6))
        try:
            return await upload.read()
        except TryLater:
            raise Refused(_("I could not fetch that file. Please send it again.")) from None
        except Unreachable as why:
            raise Refused(_("I cannot fetch that file: {cause}").format(cause=why)) from None

    async def require_a_voice(self) -> None:
        """Refuse to start something in a chat where the bot could not post."""
        if obstacle := await self.input.obstacle():
            raise Refused(obstacle)

    # Answering

    def answer(
        self,
        text: str,
        *,
        kind: Kind = "info",
        table: Table | None = None,
        buttons: Sequence[Button] = (),
        picture: AnyPicture | None = None,
        file: Attachment | None = None,
        replaces: bool = False,
        share: Share | None = None,
    ) -> None:
        message = Message(
            kind=kind,
            text=text,
            table=table.id if table else None,
            buttons=tuple(buttons),
            picture=picture,
            share=share,
            secret=self.private,
            replaces=replaces and self.input.press is not None,
        )
        self.replies.append(Reply(message, file))

    def keep_to_the_asker(self) -> None:
        """Answer in private, unless that would take a question's buttons out of its group."""
        self.private = self.input.chat is None or not self.platform.public_input

    def acknowledge(self, text: str, table: Table, *, replaces: bool = False) -> None:
        """Say that a command worked, unless the asker is about to see that where they asked."""
        here = self.input.chat == table.chat
        if self.input.press or not here or not self.platform.public_replies:
            self.answer(text, table=table, replaces=replaces)

    @contextmanager
    def aloud(self, sitting: Sitting | None = None) -> Iterator[None]:
        """Compose an answer in the language of those who will read it."""
        shared = self.input.chat is not None and self.platform.public_replies and not self.private
        language = self.profile.speaks
        if shared:
            language = sitting.language if sitting else self.room_language or language
        with speaking(language):
            yield

    # Finding the table

    async def sit(self, table: Table) -> Sitting:
        self.found = table.id
        sitting = await transaction.sit(self.store, self.change, table)
        sitting.zone = self.profile.zone
        return sitting

    async def sitting(self, fits: Fits = _any, *, or_just_ended: bool = False) -> Sitting:
        """The table that the input is about. In private, `fits` picks among the live ones."""
        chat = self.input.chat
        if self.table_id is not None:
            table = await self.store.table(self.table_id)
            if table is None or not self._may_see(table):
                raise Refused(_("You have no game #{id}.").format(id=self.table_id))
        elif chat is not None:
            table = await self.store.table_at(chat.address)
            if table is None:
                raise Refused(_("There is no game here. /new opens one."))
        else:
            table = await self._private_table(fits, or_just_ended)
        return await self.sit(table)

    def _may_see(self, table: Table) -> bool:
        """A table is open to its own people anywhere, and to spectators in its own room."""
        here, there = self.input.chat, table.home
        if here and there and here.shares_room(there):
            return True
        self.private = self.private or here is not None
        return self.user in table.people

    async def _private_table(self, fits: Fits, or_just_ended: bool) -> Table:
        live = await self.store.live_tables(self.user)
        candidates = [table for table in live if fits(table)]
        if or_just_ended or not live or not any(table.match for table in live):
            known = await self.store.tables(await self.store.tables_of(self.user, 0, _REMEMBERED))
            past = [table for table in known if table.state == "over" and table.match]
            mine = [table for table in past if table.seat_of(self.user) is not None]
            just_ended = or_just_ended and mine and mine[0] is known[0]
            if just_ended or not candidates:
                candidates += mine[:1]
            live = live or known[:1]
        candidates = candidates or live
        if len(candidates) > 1:
            await self._ask_which(candidates)
        if not candidates:
            raise Refused(_("You have no game. /new opens one, and /help tells more."))
        return candidates[0]

    async def _ask_which(self, tables: Sequence[Table]) -> None:
        token = f"{self.entropy.getrandbits(32):08x}"
        text = self.words if self.casual else f"/{self.command} {self.words}"
        self.change.put_pending(self.user, token, text)
        buttons = []
        for table in tables:
            sitting = await Sitting.open(self.store, self.change, table)
            label = sitting.label(self.seat_at(sitting))
            buttons.append(Button(button_id("at", table.id, token), label, "answer"))
        self.answer(_("Which game is that for?"), kind="prompt", buttons=buttons)
        raise Answered

    async def begun(self, *, or_just_ended: bool = False) -> Sitting:
        """A table whose game has started. It may be over."""
        sitting = await self.sitting(
            lambda table: table.match is not None, or_just_ended=or_just_ended
        )
        if sitting.table.match is None:
            raise Refused(_not_playing(sitting))
        return sitting

    async def playing(self, fits: Fits = _any, *, or_just_ended: bool = False) -> Sitting:
        sitting = await self.sitting(
            lambda table: table.state == "playing" and fits(table), or_just_ended=or_just_ended
        )
        if sitting.table.state != "playing":
            raise Refused(_not_playing(sitting))
        return sitting

    def seat_at(self, sitting: Sitting) -> int:
        seat = sitting.table.seat_of(self.user)
        if seat is None:
            raise Refused(_("You are not playing in {title}.").format(title=sitting.title))
        return seat

    # Saving

    async def remember(self, user: User | None = None) -> Profile:
        """Store the name and language of the asker, or of another user."""
        user = user or self.input.user
        profile = self.profile if user.key == self.user else await self._profile_of(user)
        self.change.put_profile(user.key, profile)
        return profile

    async def enrol(self, sitting: Sitting, user: User | None = None) -> int:
        """Make the asker, or another user, one of the table's people."""
        user = user or self.input.user
        profile = self.profile if user.key == self.user else await self._profile_of(user)
        if sitting.profiles.get(user.key) != profile:
            sitting.profiles[user.key] = profile
            self.change.put_profile(user.key, profile)
        return sitting.table.enrol(user.key)

    async def save(self, sitting: Sitting) -> None:
        if self.user in sitting.table.people:
            await self.enrol(sitting)  # keeps their name and language fresh
        transaction.save(sitting)


def _freshen(profile: Profile, user: User) -> Profile:
    name = (inert(user.name) or inert(user.id))[:_LONGEST_NAME]
    # A word joiner, or a chat that makes /commands tappable would do so in this name too.
    profile.name = re.sub(r"(?<!\w)/(?=\w)", "/\u2060", name)
    if user.language:
        profile.client_language = closest_language(user.language)
    return profile


def _not_playing(sitting: Sitting) -> str:
    if sitting.table.state == "open":
        return _("{title} is still waiting for a second player.").format(title=sitting.title)
    return _("{title} is over. /new opens another game.").format(title=sitting.title)
