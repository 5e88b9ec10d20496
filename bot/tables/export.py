"""A game's record as a file, and the check that anyone can run on a finished one."""

import re
from collections.abc import Sequence
from itertools import zip_longest

from pydantic import ValidationError

from bot.records import acts
from bot.records.format import NewerFormat, Record
from bot.records.table import Entry
from bot.refusals import because
from bot.tables.sitting import Sitting
from engine.chance import KeyedChance, commitment
from engine.decisions import Illegal
from engine.games import GAMES
from engine.match import Match
from engine.record import Choice, Outcome, Progress, Roll, SavedMatch
from render.games import PRESENTERS
from render.language import _

_TABLE_ENDINGS = (
    acts.RESIGNATION,
    acts.TIMEOUT,
    acts.AGREEMENT,
    acts.ADJUDICATION,
    acts.DOUBLE_FORFEIT,
    acts.ABORTED,
    acts.ABANDONED,
)


class Export(Record):
    table: str
    game: str
    rules_version: int
    options: dict[str, str]
    people: list[str]  # acts refer to these by number
    seats: list[int]
    seed_sha256: str
    seed: str | None  # once the game is over
    outcome: Outcome | None
    entries: list[Entry]


def write_export(sitting: Sitting, history: Sequence[Entry], seat: int | None) -> bytes:
    """JSON with one entry a line. Before the end it holds only what the seat may see."""
    table = sitting.table
    over = table.state == "over"
    if not over:
        history = [
            entry.model_copy(
                update={"steps": [], "told": [t for t in entry.told if t.reaches(seat)]}
            )
            for entry in history
        ]
    header = Export(
        table=table.id,
        game=table.game,
        rules_version=table.rules_version,
        options=table.options,
        people=[sitting.person(person) for person in range(len(table.people))],
        seats=[place.person for place in table.seats],
        seed_sha256=commitment(bytes.fromhex(table.seed)),
        seed=table.seed if over else None,
        outcome=table.outcome,
        entries=[],
    ).model_dump_json(exclude={"entries"})
    entries = ",\n".join(entry.model_dump_json() for entry in history)
    return f'{header[:-1]},"entries":[\n{entries}\n]}}\n'.encode()


class _Divergence(Exception):
    def __init__(self, says: str, gives: str) -> None:
        super().__init__(says, gives)
        self.says, self.gives = says, gives


def check_export(text: str) -> tuple[bool, str]:
    """Replay a finished game from its seed. Returns whether it holds, and a line that says so."""
    try:
        export = Export.model_validate_json(text)
        seed = bytes.fromhex(export.seed or "")
    except NewerFormat:
        return False, _("this export comes from a newer Hotline")
    except ValidationError as error:
        first = error.errors()[0]
        where = ".".join(map(str, first["loc"]))
        return False, _("not a readable Hotline export: {cause}").format(
            cause=f"{where}: {first['msg']}" if where else first["msg"]
        )
    except ValueError:
        return False, _("not a readable Hotline export: {cause}").format(cause="seed")
    if export.game not in GAMES:
        return False, _("this Hotline does not know the game {game}").format(game=export.game)
    if export.seed is None:
        return False, _("the game is not over, so its seed is still secret and cannot be checked")

    checker = _Checker(export, seed)
    try:
        checker.run()
    except _Divergence as divergence:
        starts = [found.start() for found in re.finditer(r'"act"\s*:', text)]
        at = starts[checker.number] if checker.number in range(len(starts)) else 0
        verdict = _("line {line}: {says}; {gives}").format(
            line=text.count("\n", 0, at) + 1, says=divergence.says, gives=divergence.gives
        )
        if export.rules_version != checker.game.rules_version:
            note = _("(played under rules version {then}; this is version {now})")
            verdict += " " + note.format(then=export.rules_version, now=checker.game.rules_version)
        return False, verdict
    moves = sum(isinstance(entry.act, acts.Played) for entry in export.entries)
    return True, _("ok, {moves} moves").format(moves=moves)


class _Checker:
    def __init__(self, export: Export, seed: bytes) -> None:
        self.export = export
        self.game = GAMES[export.game]
        self.chance = KeyedChance(seed)
        self.number = -1  # the entry being checked
        self.positions: dict[int, SavedMatch] = {}

    def run(self) -> None:
        export = self.export
        if (actual := commitment(self.chance.seed)) != export.seed_sha256:
            raise _Divergence(
                _("the seed's hash is {hash}").format(hash=export.seed_sha256),
                _("the seed gives {hash}").format(hash=actual),
            )
        try:
            match = Match.start(self.game, export.options, self.chance)
            for self.number, entry in enumerate(export.entries):
                match = self._apply(match, entry)
        except Illegal as illegal:
            why = because(illegal.reason, PRESENTERS[export.game])
            raise _Divergence(_("the record has a move that is not legal"), why) from None
        ends = [entry.act for entry in export.entries if isinstance(entry.act, acts.Ended)]
        if len(ends) != 1 or export.entries[-1].act != ends[0] or ends[0].outcome != export.outcome:
            raise _Divergence(
                _("the record does not close with its result"), _("a finished game does")
            )

    def _apply(self, match: Match, entry: Entry) -> Match:
        act = entry.act
        match act:
            case acts.Played(seat):
                for step in entry.steps:
                    if isinstance(step, Choice):
                        match.choose(seat, step.option)
            case acts.Corrected(correction):
                match.correct(correction)
            case acts.TookBack(to) if to in self.positions and match.outcome is None:
                return Match.load(self.game, self.positions[to], self.chance)
            case acts.TookBack() | acts.Mended():
                raise _Divergence(_("play went back"), _("the rules give no such position"))
            case acts.Ended(outcome):
                by_table = outcome.ending in _TABLE_ENDINGS and outcome.winner in (0, 1, None)
                if match.outcome != (None if by_table else outcome):
                    raise _Divergence(_recorded(outcome), _ruled(match.outcome))
        _compare(entry, match.take_progress())
        self.positions[self.number] = match.save()
        return match


def _compare(entry: Entry, progress: Progress) -> None:
    pairs = [
        *zip_longest(entry.steps, progress.steps),
        *zip_longest(entry.told, progress.told),
    ]
    for recorded, ruled in pairs:
        if recorded != ruled:
            raise _Divergence(_recorded(recorded), _ruled(ruled))


def _describe(item: object) -> str:
    if isinstance(item, Roll):
        return f"{item.purpose} = {item.outcome}"
    return _("nothing") if item is None else str(getattr(item, "report", item))


def _recorded(item: object) -> str:
    return _("the record says {item}").format(item=_describe(item))


def _ruled(item: object) -> str:
    return _("the seed and the rules give {item}").format(item=_describe(item))
