"""What is stored of a league. Its members, games and offers are records of their own.

People appear by their member's number, so that forgetting one is a single change.
"""

from typing import Literal, TypeAlias

from pydantic import BaseModel, Field

from bot.chat import Chat
from bot.durations import DAY
from bot.records.format import Record
from bot.records.timers import TimeControl

MOST_PLAYERS = 256
MOST_GAMES = 4000
BYE = "bye"  # an ending

Points: TypeAlias = tuple[float, float]
TieBreak: TypeAlias = Literal["h2h", "sos", "buchholz", "sb"]
Format: TypeAlias = Literal["swiss", "roundrobin", "knockout", "doubleknockout"]


class Rules(BaseModel):
    game: str
    options: dict[str, str]
    aids: bool = True
    clock: TimeControl | None = TimeControl(allowance=7 * DAY, increment=0)
    forfeits: bool = True
    pauses: bool = False

    format: Format = "swiss"
    rounds: int | None = None  # of a Swiss; by default, enough to leave one player unbeaten
    cycles: int = 1
    divisions: int = 1
    tiered: bool = False
    simultaneous: int = 1
    playoffs: int = 0
    double_playoffs: bool = False
    sides: Literal["assigned", "bid", "both"] = "assigned"
    replays: bool = False  # of a level tie in a knockout
    tie_breaks: tuple[TieBreak, ...] = ()

    cap: int = MOST_PLAYERS
    round_length: int = 14 * DAY
    automatic: bool = True  # or else each round waits for a moderator's word
    private: bool = False  # even where threads would do

    @property
    def games_a_pairing(self) -> int:
        return 2 if self.sides == "both" else 1

    @property
    def is_knockout(self) -> bool:
        return self.format in ("knockout", "doubleknockout")


class League(Record):
    id: str
    version: int = 0  # of the league with all its records
    name: str
    home: Chat
    language: str  # its founder's, for a room that has not chosen one
    created_at: float
    settings: dict[str, str]  # as typed, so that one can be changed and the rules read again
    rules: Rules
    state: Literal["signup", "running", "over", "cancelled"] = "signup"

    # The draw. Before the start it is a draft. Each list has its best seed first.
    divisions: list[list[int]] = Field(default_factory=list)
    bracket: list[int] = Field(default_factory=list)  # empty until the knockout is drawn
    imported: bool = False  # its schedule came from a file
    games: int = 0  # the last number given to one. After the start, none is given twice.
    rounds: int = 0  # before the knockout, whose rounds are numbered on from there

    round: int = 0  # the last that has begun
    deadline: float | None = None  # None once it has passed
    held: bool = False  # the moderators have been told that the next round waits for them
    released: bool = False  # a moderator has said that it may begin
    champion: int | None = None

    private: bool = False
    queue: list[int] = Field(default_factory=list)  # the games to be opened, in order
    paced_to: float = 0
    delay_told: bool = False  # those in the queue know that it waits for the platform
    news: list[int] = Field(default_factory=list)  # the games whose results wait for the digest

    @property
    def is_live(self) -> bool:
        return self.state in ("signup", "running")


Status: TypeAlias = Literal[
    "outside",  # a moderator, or somebody who left before the start
    "invited",  # a name on an imported roster, until its owner joins
    "waiting",
    "playing",
    "withdrawn",
    "replaced",
]


class Member(Record):
    number: int
    user: str | None  # None if invited or forgotten
    name: str
    status: Status = "outside"
    since: int = 0  # the league's version when they joined, which orders the waiting list
    division: int | None = None  # fixed by a roster or by the last season, from 1
    rating: tuple[float, int] | None = None  # when one was imported, and what it was
    heir: int | None = None  # who took their place, with its points
    alias: str | None = None  # stands for a forgotten user, so that others' ratings do not move

    @property
    def identity(self) -> str:
        return self.user or self.alias or ""


class Result(BaseModel):
    points: Points
    ending: str
    at: float
    turn: int | None = None
    sides: tuple[str, ...] = ()  # empty if they were never settled
    rated: bool = False

    @property
    def winner(self) -> int | None:
        """As a seat."""
        return self.points.index(1) if 1 in self.points else None


class Fixture(Record):
    """One game of a league. Its first player has the first seat."""

    number: int
    round: int
    players: tuple[int, ...]  # one alone has a bye
    tie: str | None = None  # in a knockout
    state: Literal["planned", "queued", "playing", "done"] = "planned"
    table: str | None = None
    thread: Chat | None = None
    result: Result | None = None


Verb: TypeAlias = Literal[
    "new", "set", "roster", "schedule", "unschedule", "start", "next", "postpone", "cancel",
    "swap", "extend", "result", "report", "replace", "drop",
]  # fmt: skip


class Deed(Record):
    """A moderator's act or a player's report: as it waits for consent, and in the audit log."""

    verb: Verb
    by: int
    at: float
    approver: int | None = None
    number: int = 0  # of an offer
    fixture: int | None = None
    players: tuple[int, ...] = ()
    amount: int = 0  # seconds, rows or a round
    words: str = ""
    result: Result | None = None
    was: Result | None = None
    logged: bool = False  # a report came with a log that holds


class TableDeed(Record):
    """In the audit log, what a moderator did at one of the tables: an entry of its history."""

    table: str
    entry: int
