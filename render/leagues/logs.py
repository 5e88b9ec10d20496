"""Checking the log of a game that was played elsewhere."""

from collections.abc import Callable
from dataclasses import dataclass

from engine.twilight.playdek import statements
from engine.twilight.playdek.grammar import parse
from render.language import speaking
from render.playdek import check_log


@dataclass(frozen=True, slots=True)
class CheckedLog:
    ok: bool
    verdict: str
    turn: int | None = None
    finished: bool = False  # many logs stop short of the result
    winner: str | None = None  # a side
    ending: str | None = None


def _playdek(text: str, language: str) -> CheckedLog:
    with speaking(language):
        ok, verdict = check_log(text)
    said = [entry.statement for entry in parse(text)]
    turns = (each.turn for each in said if isinstance(each, statements.Turn | statements.Round))
    turn = max(turns, default=None)
    end = next((each for each in said if isinstance(each, statements.Wins)), None)
    if end is None:
        return CheckedLog(ok, verdict, turn)
    return CheckedLog(ok, verdict, turn, True, end.side and str(end.side), end.ending)


# By game. Each takes the log and a language, since it runs in a worker process.
LOG_CHECKERS: dict[str, Callable[[str, str], CheckedLog]] = {"twilight": _playdek}
