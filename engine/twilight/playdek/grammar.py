"""From the text of a log to its statements."""

import re
from collections.abc import Callable, Iterator, Mapping
from typing import TypeVar

from engine.influence.board import Side
from engine.twilight.bidding import MAX_HANDICAP
from engine.twilight.components import US, USSR
from engine.twilight.playdek import statements as s
from engine.twilight.playdek import titles
from engine.twilight.questions import COUP, INFLUENCE, REALIGN, SPACE

T = TypeVar("T")

USES = {INFLUENCE: "Place Influence", COUP: "Coup", REALIGN: "Realignment", SPACE: "Space Race"}

# Real logs show only the first two, so the rest are known by a word rather than by a phrase.
_ENDINGS = {
    "victory point": "vp",
    "final scoring": "final_scoring",
    "cuban|missile": "missile_crisis",
    "defcon|nuclear": "defcon",
    "europe": "europe_control",
    "war ?games": "wargames",
    "held|hold|scoring card": "held_scoring_card",
}
_CONCEDED = "resign|forfeit|conce[ds]|time|abandon"


def _ids(names: Mapping[T, str]) -> dict[str, T]:
    return {name: each for each, name in names.items()}


_SIDES = _ids(titles.SIDES) | {"USA": US}
_CARDS = _ids(titles.CARDS)
_COUNTRIES = _ids(titles.COUNTRIES)
_REGIONS = _ids(titles.REGIONS) | {"Mideast": "middle_east"}
_USES = _ids(USES)

_PLACEHOLDERS = {
    "<side>": "(USSR|USA?)",
    "<n>": r"([0-9]{1,4})",
    "<signed>": r"([+-]?[0-9]{1,4})",
    "<modifier>": r"(?: \(([+-][0-9]{1,4})\))?",
    "<name>": "(.+)",
}

Reading = Callable[..., s.Statement]


def _pattern(shape: str) -> re.Pattern[str]:
    for placeholder, group in _PLACEHOLDERS.items():
        shape = shape.replace(placeholder, group)
    return re.compile(shape)


def _score(side: str | None, amount: str, leader: str | None, lead: str | None) -> s.Score:
    vp = int(lead or 0) * (-1 if leader and _SIDES[leader] == USSR else 1)
    return s.Score(_SIDES[side] if side and int(amount) else None, int(amount), vp)


def _coup(word: str, roll: str, ops: str, modifier: str | None, *rest: str) -> s.CoupRoll:
    return s.CoupRoll(word == "SUCCESS", int(roll), int(ops), int(modifier or 0), *map(int, rest))


def _war(success: bool) -> Reading:
    return lambda roll, by, needed: s.WarRoll(success, int(roll), int(by or 0), int(needed))


def _handicap(side: str, amount: str) -> s.Statement:
    if int(amount) > MAX_HANDICAP:
        return s.Unreadable()
    return s.Option("handicap", f"{_SIDES[side]}+{int(amount)}" if int(amount) else "0")


def _wins(side: str, how: str) -> s.Statement:
    for words, ending in _ENDINGS.items():
        if re.search(words, how.lower()):
            return s.Wins(_SIDES[side], ending)
    return s.BreakOff() if re.search(_CONCEDED, how.lower()) else s.Wins(_SIDES[side], None)


def _side_and_card(kind: Callable[[Side, str], s.Statement]) -> Reading:
    return lambda side, card: kind(_SIDES[side], _CARDS[card])


_SCORE_IS = r"Score is (?:even|<side> <n>)\."
_SHAPES: dict[str, Reading] = {
    r"<side> ([+-][0-9]{1,4}) in <name> \[<n>\]\[<n>\]": lambda side, by, country, us, ussr: (
        s.Influence(_SIDES[side], _COUNTRIES[country], int(by), int(us), int(ussr))
    ),
    r"Event: <name>": lambda card: s.Event(_CARDS[card]),
    r"<name> \(<n> Ops?\):": lambda use, ops: s.Operation(_USES[use], int(ops)),
    r"Target: <name>": lambda country: s.Target(_COUNTRIES[country]),
    r"(SUCCESS|FAILURE): <n> \[ \+ <n><modifier> - <n>x<n> = <signed> \]": _coup,
    r"<side> Military Ops to <n>": lambda side, total: s.MilitaryOps(_SIDES[side], int(total)),
    r"DEFCON (improves|degrades) to <n>": lambda way, level: s.Defcon(
        way == "improves", int(level)
    ),
    r"<side> gains <n> VPs?\. " + _SCORE_IS: _score,
    r"No VPs? awarded\. " + _SCORE_IS: lambda leader, lead: _score(None, "0", leader, lead),
    r"<side> rolls <n>": lambda side, roll: s.RealignmentRoll(
        _SIDES[side], int(roll), 0, int(roll)
    ),
    r"<side> rolls <n> \(<signed>\) = <signed>": lambda side, *figures: s.RealignmentRoll(
        _SIDES[side], *map(int, figures)
    ),
    r"War in <name>": lambda country: s.War(_COUNTRIES[country]),
    r"VICTORY: <n><modifier> >= <n>": _war(True),
    r"DEFEAT: <n><modifier> < <n>": _war(False),
    r"Die roll: <n> -- (Success|Failed)! \(Needed <n> or less\)": lambda roll, word, most: (
        s.SpaceRoll(word == "Success", int(roll), int(most))
    ),
    r"<side> advances to <n> in the Space Race\.": lambda side, box: s.Advances(
        _SIDES[side], int(box)
    ),
    r"Trap Roll: <n> <= <n> -- Trap Escaped": lambda *dice: s.TrapRoll(True, *map(int, dice)),
    r"Trap Roll: <n> > <n> -- Trap Remains in Effect": lambda *dice: s.TrapRoll(
        False, *map(int, dice)
    ),
    r"<side> Headlines <name>": _side_and_card(s.Headlines),
    r"<side> discards <name>": _side_and_card(s.Discards),
    r"<side> reveals <name> from hand": _side_and_card(s.Yields),
    r"<side> reveals <name>": _side_and_card(s.Reveals),
    r"<side> plays <name>": _side_and_card(s.Plays),
    r"<side> returns <name> to <side>": lambda side, card, to: s.Returns(
        _SIDES[side], _CARDS[card], _SIDES[to]
    ),
    r"<side> has no cards? to (reveal|discard)": lambda side, to: s.NoCards(_SIDES[side], to),
    r"<side> chooses to (participate|boycott)(?: in)? the Olympics": lambda side, way: s.Chooses(
        _SIDES[side], way
    ),
    r"<side> chooses(?: <name>)?": lambda side, region: s.Chooses(
        _SIDES[side], region and _REGIONS[region]
    ),
    r"<name> is now in play\.": lambda card: s.InPlay(_CARDS[card]),
    r"<name> is no longer in play\.": lambda card: s.OutOfPlay(_CARDS[card]),
    r"\*RESHUFFLE\*": s.Reshuffle,
    r"<side> wins by <name>": _wins,
    r"(?i)(?:the )?game (?:is|ends in) a (?:draw|tie)\.?": lambda: s.Wins(None, None),
    r"Handicap influence: <side> \+<n>": _handicap,
    r"Handicap influence: None": lambda: s.Option("handicap", "0"),
    r"Scenario: Standard": lambda: s.Option("scenario", "standard"),
    r"Optional Cards Added": lambda: s.Option("optional", "yes"),
    r"Time per Player: .+": s.Clock,
}
_READINGS = [(_pattern(shape), reading) for shape, reading in _SHAPES.items()]

_PLAYER = _pattern(r"(?:.* )?will play as <side>\.")
_TURN = _pattern(r"Turn <n>, Headline Phase: ?([^:]*): ?(.*)")
_ROUND = _pattern(r"Turn <n>, <side> AR<n>: ?([^:]*): ?(.*)")
_CLEANUP = _pattern(r"Turn <n>, Cleanup(?:: ?:?)? ?(.*)")
_EMPTY_HEADING = _pattern(r": ?: ?(.*)")
# A region that the app leaves blank lacks its line break too.
_RUN_ON = _pattern(r"(<side> chooses) (.+ is now in play\.)")


def _statements(text: str) -> Iterator[s.Statement]:
    """Raises KeyError on an unknown name."""
    if found := _PLAYER.fullmatch(text):
        yield s.Player(_SIDES[found[1]])
        return
    rest = text
    if found := _ROUND.fullmatch(text):
        turn, side, number, card, rest = found.groups()
        yield s.Round(int(turn), _SIDES[side], int(number), _CARDS[card] if card else None)
    elif found := _TURN.fullmatch(text):
        turn, cards, rest = found.groups()
        yield s.Turn(int(turn))
        for place, card in enumerate(cards.split(" & ") if cards else ()):
            yield s.Billed(place, _CARDS[card])
    elif found := _CLEANUP.fullmatch(text):
        rest = found[2]
        yield s.Cleanup()
    elif found := _EMPTY_HEADING.fullmatch(text):
        rest = found[1]
        yield s.BreakOff()
    if found := _RUN_ON.fullmatch(rest):
        yield _statement(found[1])
        rest = found[3]
    if rest:
        yield _statement(rest)


def _statement(text: str) -> s.Statement:
    for pattern, reading in _READINGS:
        if found := pattern.fullmatch(text):
            return reading(*found.groups())
    return s.Unreadable()


def parse(log: str) -> list[s.Entry]:
    """Every statement of a log. A line that is not understood is there too, as Unreadable."""
    entries = []
    for line, raw in enumerate(re.split(r"\r\n|\r|\n", log), start=1):
        if text := " ".join(raw.split()):
            try:
                statements = list(_statements(text))
            except KeyError:
                statements = [s.Unreadable()]
            entries += [s.Entry(line, text, statement) for statement in statements]
    return entries
