"""The search for the choices that lose the game within their round, or may.

It plays the rest of the round in every way that matters. The seat takes its safest continuation,
the opponent its deadliest, and chance gives the odds. docs/warnings.md says what is left untried.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import closing
from fractions import Fraction
from typing import NamedTuple, TypeAlias

from engine.chance import DIE
from engine.facts import Danger, Loss, Unchecked
from engine.line import Fork, Line, Path, Start
from engine.lookout import Ending, Way

# Beyond so many lines the search gives up, and warns.
MOST_LINES = 700  # for one option
_PROMPT_LINES = 3500  # shared among the options of one decision
_FEWEST_LINES = 24  # for each of very many

_SAFE, _UNCHECKED, _GAMBLE, _LOSS = range(4)
_NEVER, _ALWAYS = Fraction(0), Fraction(1)


_Size: TypeAlias = tuple[int, Fraction]


class _Risk(NamedTuple):
    gravity: int
    odds: Fraction = _NEVER  # of an ending that grave
    ending: Ending | None = None
    chosen: bool = False  # the opponent could make it less
    hidden: bool = False  # it needs a card that the opponent may not hold
    exact: bool = True  # no line that could alter it was left untried
    tied: Fraction = _NEVER  # the odds that the dice are thrown again

    @property
    def size(self) -> _Size:
        return self.gravity, self.odds

    @property
    def certain(self) -> bool:
        sure = self.ending is not None and self.ending.sure
        return sure and self.size == _FATAL and not self.chosen

    def matches(self, other: "_Risk") -> bool:
        same = self.size == other.size and self.chosen == other.chosen and self.tied == other.tied
        return self is other or same


_NONE = _Risk(_SAFE)
_TIE = _Risk(_SAFE, tied=_ALWAYS)
_UNKNOWN = _Risk(_UNCHECKED, exact=False)
_FATAL = _LOSS, _ALWAYS
_ANY = _GAMBLE, _NEVER  # less than any risk that has been found


class Dangers(Mapping[str, Danger]):
    """The dangers of the seat's options after some choices. Each is searched for when asked."""

    def __init__(self, start: Start, choices: Sequence[str] = ()) -> None:
        self._start, self._path = start, _path_of(choices)
        with closing(Line(start, self._path, set())) as line:
            decision = line.follow()
            ways = start.lookout.choices(line.position, start.seat, decision)
        self._options = decision.options
        self._ways = {option: way for way in ways for option in way.answers}
        self._limit = max(_FEWEST_LINES, min(MOST_LINES, _PROMPT_LINES // len(ways)))
        self._found: dict[str, Danger | None] = {}

    def __getitem__(self, option: str) -> Danger:
        if option not in self._found:
            search = _Search(self._start)
            for way, risk in search.each_answer(self._path, self._ways[option], self._limit):
                self._found.update(dict.fromkeys(way.answers, _danger(risk)))
        if (danger := self._found[option]) is None:
            raise KeyError(option)
        return danger

    def __iter__(self) -> Iterator[str]:
        return (option for option in self._options if option in self)

    def __len__(self) -> int:
        return sum(1 for _ in self)

    def __repr__(self) -> str:
        return repr(dict(self))


def danger_after(start: Start, choices: Sequence[str]) -> Danger | None:
    """Return the danger that is left after these choices of the seat, or None if it is safe."""
    return _danger(_Search(start).explore(_path_of(choices), MOST_LINES))


def least_of(dangers: Mapping[str, Danger], options: Sequence[str]) -> Danger | None:
    """Return the least danger of these options, which is None if one of them is safe."""

    def size(danger: Danger) -> tuple[object, ...]:
        if not isinstance(danger, Loss):
            return (_UNCHECKED,)
        return _LOSS if danger.fatal else _GAMBLE, danger.odds or _ALWAYS, danger.certain

    if any(option not in dangers for option in options):
        return None
    return min(dangers.values(), key=size)


def is_dangerous(start: Start, most_lines: int) -> bool | None:
    """Whether there is any danger, which is quicker to tell. None if the lines ran out first."""
    risk = _Search(start).explore((), most_lines, _ANY)
    return None if risk.gravity == _UNCHECKED else risk.gravity != _SAFE


def _path_of(choices: Sequence[str]) -> Path:
    return tuple(Way((option,)) for option in choices)


def _danger(risk: _Risk) -> Danger | None:
    if risk.ending is None:
        return None if risk.exact else Unchecked(certain=False)
    certain = risk.exact and risk.certain
    odds = risk.odds if risk.exact else None
    name, cause, fatal, _ = risk.ending
    return Loss(certain, name, cause, odds, risk.chosen, risk.hidden, fatal)


class _Search:
    """Two bounds are passed down.

    `limit` is the count of lines at which that part must give up. `enough` is a risk so great that
    a greater would change nothing, since the seat has a way that is no worse.
    """

    def __init__(self, start: Start) -> None:
        self._start = start
        self._lines = 0
        self._read: set[str] = set()  # within the sweep that is being tried
        self._known: dict[object, _Risk] = {}

    def each_answer(self, path: Path, way: Way, limit: int) -> Iterator[tuple[Way, _Risk]]:
        """The risk of a way of the seat's own, or of each part of it where they differ."""
        if not way.sweeps:
            yield way, self.explore((*path, way), limit)
            return
        least, most, read = self._extremes(path, way, None, limit)
        if least.matches(most):
            yield way, most
            return
        parts, risks = self._unsweep(path, way, read), []
        for done, part in enumerate(parts):
            share = max(_FEWEST_LINES, (limit - self._lines) // (len(parts) - done))
            risks.append(self.explore((*path, part), self._lines + share))
        if not least.gravity and all(risk.gravity for risk in risks):
            # The choice before this one may have been safe by a way that no share was enough for.
            limit += self._lines
            for place in [n for n, risk in enumerate(risks) if not risk.exact]:
                again = self.explore((*path, parts[place]), limit, _ANY)
                risks[place] = risks[place] if again.gravity else again
        for part, risk in zip(parts, risks, strict=True):
            yield part, most._replace(exact=False) if risk.gravity == _UNCHECKED else risk

    def explore(self, path: Path, limit: int, enough: _Size | None = None) -> _Risk:
        """The risk at the end of a path."""
        key = _in_any_order(path)
        if key in self._known:
            return self._known[key]
        if self._lines >= limit:
            return _UNKNOWN
        self._lines += 1
        with closing(Line(self._start, path, self._read)) as line:
            ending = line.finish()
        risk = _TIE if line.tied else _NONE
        if ending is not None:
            risk = _Risk(_LOSS if ending.fatal else _GAMBLE, _ALWAYS, ending)
        for depth in reversed(range(len(line.forks))):
            fork, before = line.forks[depth], (*path, *line.taken[:depth])
            # Odds and sweeps are made of what lies beyond them, so that has to be exact.
            plain = enough is _ANY or all(
                each.chooser is not None and not each.ways[0].sweeps for each in line.forks[:depth]
            )
            risk = self._settle(fork, before, risk, limit, enough if plain else None)
        if key is not None and risk.exact and (enough is None or risk.size < enough):
            self._known[key] = risk
        return risk

    def _settle(
        self, fork: Fork, path: Path, first: _Risk, limit: int, enough: _Size | None
    ) -> _Risk:
        """The risk at a fork, given that of its first way."""
        if fork.chooser is None:
            return self._by_chance(fork, path, first, limit)
        if fork.chooser == self._start.seat:
            return self._safest(path, fork.ways, first, limit, enough)
        return self._deadliest(path, fork.ways, first, limit, enough)

    # Choices

    def _safest(
        self,
        path: Path,
        ways: Sequence[Way],
        first: _Risk | None,
        limit: int,
        enough: _Size | None,
        floor: _Risk = _NONE,
    ) -> _Risk:
        best, exact = None, True
        for place, way in enumerate(ways):
            if best is not None and self._lines >= limit:
                exact = False
                break
            if best is not None and not best.certain and best.size > _ANY:
                enough = min(enough or _FATAL, best.size)
            risk = self._try(path, way, True, None if place else first, limit, enough)
            if risk.exact and _preference(risk) <= _preference(floor):
                return risk
            exact &= risk.exact
            if best is None or _preference(risk) < _preference(best):
                best = risk
        assert best is not None
        return best._replace(exact=exact)

    def _deadliest(
        self,
        path: Path,
        ways: Sequence[Way],
        first: _Risk | None,
        limit: int,
        enough: _Size | None,
        ceiling: _Size = _FATAL,
    ) -> _Risk:
        worst, chosen, exact = None, False, True
        for place, way in enumerate(ways):
            risk = self._try(path, way, False, None if place else first, limit, enough)
            exact &= risk.exact
            if way.hidden and risk.gravity:
                risk = risk._replace(hidden=True)
            chosen |= risk.chosen or (worst is not None and risk.size != worst.size)
            if worst is None or (risk.size, not risk.hidden) > (worst.size, not worst.hidden):
                worst = risk
            if enough is not None and worst.size >= enough:
                return worst._replace(chosen=chosen)
            if chosen and worst.exact and worst.size >= ceiling:
                return worst._replace(chosen=True)
        assert worst is not None
        if worst.gravity == _SAFE:
            return worst
        return worst._replace(chosen=chosen, hidden=worst.hidden and chosen, exact=exact)

    def _try(
        self, path: Path, way: Way, own: bool, first: _Risk | None, limit: int, enough: _Size | None
    ) -> _Risk:
        """The risk of one way. `first` is that of the line that has already taken it, if any."""
        if not way.sweeps or any(each.sweeps for each in path):
            return self.explore((*path, way), limit, enough) if first is None else first
        least, most, read = self._extremes(path, way, first, limit)
        if least.matches(most):
            return most
        if enough is not None and least.size >= enough:
            return least
        if self._lines >= limit:
            return most._replace(exact=False)
        parts = self._unsweep(path, way, read)
        if own:
            # It must not use up the lines that might show another way to be safe.
            limit = (self._lines + limit + 1) // 2
            risk = self._safest(path, parts, None, limit, enough, least if least.exact else _NONE)
        else:
            risk = self._deadliest(
                path, parts, None, limit, enough, most.size if most.exact else _FATAL
            )
        return most._replace(exact=False) if risk.gravity == _UNCHECKED else risk

    # Sweeps

    def _extremes(
        self, path: Path, way: Way, first: _Risk | None, limit: int
    ) -> tuple[_Risk, _Risk, set[str]]:
        """The lesser and the greater risk of a sweep's two ends, and the spaces that mattered."""
        seat = self._start.seat
        if first is None:
            first = self.explore((*path, way._replace(toward=1 - seat)), limit)
        # If the rules never looked at what was swept, the other end can be no different.
        other = self.explore((*path, way._replace(toward=seat)), limit) if self._read else first
        read, self._read = self._read, set()
        if read and way.idle and first.matches(other):
            # An ending may need the influence of both sides, and each end takes that of one.
            idle = self.explore((*path, Way((way.idle,))), limit)
            first = idle if idle.size > first.size else first
        least, most = (first, other) if first.size < other.size else (other, first)
        return least, most if least.exact else most._replace(exact=False), read

    def _unsweep(self, path: Path, way: Way, read: set[str]) -> list[Way]:
        self._lines += 1
        with closing(Line(self._start, path, set())) as line:
            decision = line.follow()
            parts = self._start.lookout.unsweep(line.position, decision, way, read)
        # What one pick has begun, another in the same space is likeliest to finish.
        return sorted(parts, key=lambda part: not path or part.answers != path[-1].answers)

    # Chance

    def _by_chance(self, fork: Fork, path: Path, first: _Risk, limit: int) -> _Risk:
        ways, risks = fork.ways, {0: first}

        def risk_of(place: int) -> _Risk:
            if place not in risks:
                risks[place] = self.explore((*path, ways[place]), limit)
            return risks[place]

        is_die = len(ways) == len(DIE) and tuple(way.answers[0] for way in ways) == DIE
        spans = [(0, len(DIE) - 1)] * is_die
        while spans:
            # A higher die only ever does more, so a face between two that agree is like them.
            low, high = spans.pop()
            if risk_of(low).matches(risk_of(high)):
                risks.update(dict.fromkeys(range(low + 1, high), risks[low]))
            elif high - low > 1:
                spans += [((low + high) // 2, high), (low, (low + high) // 2)]
        risk = _blend([(risk_of(place), way.share) for place, way in enumerate(ways)])
        if fork.first_die and 0 < risk.tied < 1:
            return risk._replace(odds=risk.odds / (1 - risk.tied), tied=_NEVER)
        return risk


def _preference(risk: _Risk) -> tuple[_Size, bool]:
    """Rather than a certain loss, the seat takes one that might still be averted."""
    return risk.size, risk.certain


def _blend(shares: Sequence[tuple[_Risk, int]]) -> _Risk:
    if all(risk is _NONE for risk, _ in shares):
        return _NONE
    whole = sum(share for _, share in shares)
    likeliest = max(shares, key=lambda each: (each[0].gravity, each[0].odds * each[1]))[0]
    gravest = [(risk, share) for risk, share in shares if risk.gravity == likeliest.gravity]
    return likeliest._replace(
        odds=_mean(((risk.odds, share) for risk, share in gravest), whole),
        chosen=any(risk.chosen for risk, _ in gravest),
        exact=all(risk.exact for risk, _ in shares),
        tied=_mean(((risk.tied, share) for risk, share in shares), whole),
    )


def _mean(shares: Iterable[tuple[Fraction, int]], whole: int) -> Fraction:
    return Fraction(sum(value * share for value, share in shares if value), whole)


def _in_any_order(path: Path) -> object:
    """A key that paths share if they end in the same run of picks. None if they end in none."""
    run = path[-1].run if path else None
    if run is None or any(way.sweeps for way in path):
        return None
    begun = len(path)
    while begun and path[begun - 1].run == run:
        begun -= 1
    return path[:begun], run, *sorted(way.answers[0] for way in path[begun:])
