"""A game's record as a file, and the check that anyone can run on a finished one."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from pydantic import ValidationError

from bot.records import acts
from bot.records.format import NewerFormat, Record
from bot.records.table import Entry
from bot.refusals import because, quote
from bot.release import FIRST_RELEASE
from bot.tables.history import Difference, replay
from bot.tables.sitting import Sitting
from engine.chance import KeyedChance, commitment
from engine.decisions import Illegal
from engine.facts import Reason
from engine.games import GAMES
from engine.match import Match
from engine.record import Outcome, Roll
from render.games import PRESENTERS
from render.language import _
from render.markup import plain

_LONGEST_QUOTE = 300


class Export(Record):
    table: str
    game: str
    rules_version: int
    release: str = FIRST_RELEASE  # one that has those rules
    options: dict[str, str]
    people: list[str]  # acts refer to these by number
    seats: list[int]
    seed_sha256: str
    seed: str | None  # once the game is over
    outcome: Outcome | None
    entries: list[Entry]


def write_export(sitting: Sitting, history: Sequence[Entry], seat: int | None) -> bytes:
    """Return JSON with one entry a line. Before the end it holds only what the seat may see."""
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
        release=table.release,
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


class Verdict(NamedTuple):
    ok: bool
    text: str
    older: bool = False  # it holds as far as today's rules can tell, and is not ok for that alone


def check_export(text: str) -> Verdict:
    """Replay a finished game from its seed, and return whether it holds."""
    try:
        export = Export.model_validate_json(text)
        seed = bytes.fromhex(export.seed or "")
    except NewerFormat:
        return Verdict(False, _("this export comes from a newer Hotline"))
    except ValueError as error:
        return Verdict(
            False, _("not a readable Hotline export: {cause}").format(cause=_cause(error))
        )
    if export.game not in GAMES:
        said = _("this Hotline does not know the game {game}").format(game=quote(export.game))
    elif export.rules_version > GAMES[export.game].rules_version:
        said = _("this export comes from a newer Hotline")
    elif export.seed is None:
        said = _("the game is not over, so its seed is still secret and cannot be checked")
    elif (actual := commitment(seed)) != export.seed_sha256:
        says = _("the seed's hash is {hash}").format(hash=_short(export.seed_sha256))
        said = _at(text, None, says, _("the seed gives {hash}").format(hash=actual))
    else:
        return _judge(text, export, KeyedChance(seed))
    return Verdict(False, said)


def _cause(error: ValueError) -> str:
    if not isinstance(error, ValidationError):
        return "seed"
    first = error.errors()[0]
    return ": ".join(filter(None, [_short(".".join(map(str, first["loc"]))), first["msg"]]))


def _judge(text: str, export: Export, chance: KeyedChance) -> Verdict:
    game, entries = GAMES[export.game], export.entries
    difference: Difference | None
    try:
        difference = replay(Match.start(game, export.options, chance), chance, enumerate(entries))[
            1
        ]
    except Illegal as illegal:
        difference = Difference(0, export.options, illegal.reason)
    ends = [entry.act for entry in entries if isinstance(entry.act, acts.Ended)]
    closes = len(ends) == 1 and entries[-1].act == ends[0] and ends[0].outcome == export.outcome
    if difference and closes and (rules := _older_rules(export, difference.entry)):
        said = _(
            "sound up to entry {entry}, which was played under older rules (version {version}); "
            "check it with Hotline {release}"
        )
        said = said.format(entry=difference.entry, version=rules[0], release=_short(rules[1]))
        return Verdict(False, said, older=True)
    if difference:
        return Verdict(False, _at(text, difference.entry, *_both_sides(export, difference)))
    if not closes:
        says = _("the record does not close with its result")
        return Verdict(False, _at(text, len(entries) - 1, says, _("a finished game does")))
    moves = sum(isinstance(entry.act, acts.Played) for entry in entries)
    return Verdict(True, _("ok, {moves} moves").format(moves=moves))


def _older_rules(export: Export, entry: int) -> tuple[int, str] | None:
    """The version and the release under which an entry was played, unless they are today's."""
    for later in export.entries[entry:]:
        if isinstance(later.act, acts.Mended):
            return later.act.old_rules, later.act.old_release
    older = export.rules_version < GAMES[export.game].rules_version
    return (export.rules_version, export.release) if older else None


def _both_sides(export: Export, difference: Difference) -> tuple[str, str]:
    if isinstance(difference.ruled, Reason):
        why = because(difference.ruled, PRESENTERS[export.game])
        return _("the record has a move that is not legal"), _short(plain(why))
    if isinstance(difference.recorded, acts.Act):
        return _("play went back"), _("the rules give no such position")
    return (
        _("the record says {item}").format(item=_describe(difference.recorded)),
        _("the seed and the rules give {item}").format(item=_describe(difference.ruled)),
    )


def _at(text: str, entry: int | None, says: str, gives: str) -> str:
    starts = dict(enumerate(found.start() for found in re.finditer(r'"act"\s*:', text)))
    line = text.count("\n", 0, 0 if entry is None else starts.get(entry, 0)) + 1
    return _("line {line}: {says}; {gives}").format(line=line, says=says, gives=gives)


def _describe(item: object) -> str:
    if isinstance(item, Roll):
        return _short(f"{item.purpose} = {item.outcome}")
    return _("nothing") if item is None else _short(str(getattr(item, "report", item)))


def _short(text: str) -> str:
    return text if len(text) <= _LONGEST_QUOTE else f"{text[:_LONGEST_QUOTE]}…"
