"""A log made ready for replay: its table options, and its play in the order of the rules."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import takewhile

from engine.options import SIDE
from engine.twilight.components import SIDES, USSR
from engine.twilight.playdek import statements as s
from engine.twilight.playdek.habits import DEFUSED
from engine.twilight.playdek.verdicts import Diverged, Omits, Unfounded
from engine.twilight.questions import COUP


@dataclass(frozen=True, slots=True)
class Log:
    options: dict[str, str]
    entries: Sequence[s.Entry]


def is_log(entries: Sequence[s.Entry]) -> bool:
    return any(isinstance(entry.statement, s.Player | s.Heading) for entry in entries)


def prepare(entries: Sequence[s.Entry]) -> Log:
    preamble = list(takewhile(lambda entry: isinstance(entry.statement, s.Setting), entries))
    play = _without_break_off(entries[len(preamble) :])
    options = {SIDE: USSR, "handicap": "0", "optional": "no"}
    settled: set[object] = set()
    for entry in preamble:
        setting = entry.statement
        subject = setting.name if isinstance(setting, s.Option) else setting
        if subject in settled:
            raise Diverged(entry, Unfounded())
        settled.add(subject)
        if isinstance(setting, s.Option):
            options[setting.name] = setting.value
    for side in SIDES:
        if play and s.Player(side) not in settled:
            raise Diverged(play[0], Omits(s.Player(side)))
    return Log(options, _defusing_first(_without_unshown_headlines(play)))


def _last_heading(entries: Sequence[s.Entry]) -> int:
    headings = (at for at, entry in enumerate(entries) if isinstance(entry.statement, s.Heading))
    return max(headings, default=0)


def _without_break_off(entries: Sequence[s.Entry]) -> list[s.Entry]:
    """It claims nothing but that no play follows, so it stays only where that is false."""
    last = _last_heading(entries)
    return [
        entry for at, entry in enumerate(entries) if at < last or entry.statement != s.BreakOff()
    ]


def _without_unshown_headlines(entries: list[s.Entry]) -> list[s.Entry]:
    """A log may stop between the heading that names a headline and the line that says whose."""
    last = _last_heading(entries)
    shown = sum(isinstance(entry.statement, s.Headlines) for entry in entries[last:])
    return entries[:last] + [
        entry
        for entry in entries[last:]
        if not (isinstance(entry.statement, s.Billed) and entry.statement.place >= shown)
    ]


def _defusing_first(entries: list[s.Entry]) -> list[s.Entry]:
    """The app opens a round or a coup before it takes the price of the Missile Crisis."""
    for at, entry in enumerate(entries):
        line, after = entry.statement, [each.statement for each in entries[at + 1 : at + 2]]
        if isinstance(line, s.Influence) and line.change < 0 and after in ([DEFUSED], []):
            start, end = at, at + 1 + len(after)
            while start and _opens(entries[start - 1].statement):
                start -= 1
            entries[start:end] = entries[at:end] + entries[start:at]
    return entries


def _opens(statement: s.Statement) -> bool:
    coup = isinstance(statement, s.Operation) and statement.use == COUP
    return coup or isinstance(statement, s.Round)
