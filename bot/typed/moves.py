"""Matching a typed line to successive decisions. It needs no grammar of any game."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

from bot.typed.names import Found, Lexicon, Words, lexicon, lexicon_of, words_of
from engine.decisions import DONE, Decision
from engine.draft import Draft
from engine.facts import Reason
from render.presenter import Presenter

_FILLERS = frozenset(
    {"a", "and", "as", "at", "for", "from", "headline", "in", "into", "on", "op", "ops", "play"}
    | {"the", "then", "to", "with", "x", "au", "avec", "dans", "en", "et", "pour", "puis", "sur"}
)
_LONGEST_NAME = 14  # words
# A line that allows more readings than this is asked about among those found.
_MOST_BRANCHES = 64


@dataclass(frozen=True, slots=True)
class Token:
    word: str
    clause: int  # neither a name nor its number crosses a comma
    leans: int = 0  # a number written `x4` belongs to the name before it, `4x` to the one after


@dataclass(slots=True)
class Reading:
    """One way to understand a line."""

    draft: Draft
    guesses: tuple[tuple[str, str], ...] = ()  # what was typed, and what it was taken for
    left_over: str = ""
    # Choices taken automatically since the last real one, which the line may still name.
    unnamed: list[Decision] = field(default_factory=list)

    @property
    def exact(self) -> bool:
        return self.draft.decision is None and not self.left_over


@dataclass(frozen=True, slots=True)
class Misreading:
    """Where a line went wrong. With no reason, the word named nothing."""

    position: int
    typed: str
    decision: Decision
    reason: Reason | None = None
    nearest: Sequence[str] = ()


def tokenize(text: str) -> list[Token]:
    tokens: list[Token] = []
    for clause, part in enumerate(re.split(r"[,;\n]", text)):
        for chunk in re.sub(r"[×*](?=\d)|(?<=\d)[×*]", "x", part).split():
            if times := re.fullmatch(r"(.*?)x([0-9]+)|([0-9]+)x", chunk, re.IGNORECASE):
                stem = times[1] or ""
                # `mex2` is Mexico twice, but `polandx2` and `x2` hold a times sign.
                if len(stem) != 2:
                    tokens += [Token(word, clause) for word in words_of(stem)]
                    tokens.append(Token(times[2] or times[3], clause, -1 if times[2] else 1))
                    continue
            tokens += [Token(word, clause) for word in words_of(chunk)]
    return tokens


def read_move(presenter: Presenter, draft: Draft, text: str) -> list[Reading] | Misreading:
    """The best readings of a line that continues this draft, or the furthest that any got."""
    reader = _Reader(presenter, tokenize(text))
    start = Reading(draft.branch(), unnamed=list(draft.automatic))
    readings = list(reader.read(start, 0))
    if not readings:
        return max(reader.failures, key=lambda failure: failure.position)
    best = [reading for reading in readings if not reading.left_over] or readings
    return list({tuple(sorted(reading.draft.choices)): reading for reading in best}.values())


class _Reader:
    def __init__(self, presenter: Presenter, tokens: list[Token]) -> None:
        self.presenter = presenter
        self.fillers = _FILLERS | presenter.fillers
        self.tokens = tokens
        self.failures: list[Misreading] = []
        self.branches = 0

    def read(self, reading: Reading, at: int) -> Iterator[Reading]:
        if at == len(self.tokens):
            yield reading
            return
        decision = reading.draft.decision
        count, start = self._leading_count(reading, at)
        named = self._name(reading, start)
        if named is None and self.tokens[at].word in self.fillers:
            yield from self.read(reading, at + 1)
        elif named is not None:
            yield from self._take(reading, count, start, *named)
        elif decision is None:
            yield replace(reading, left_over=self._text(at))
        else:
            typed = self._phrases(start)[-1]
            nearest = self._lexicons(decision)[0].nearest(typed, decision.options)
            self.failures.append(Misreading(start, " ".join(typed), decision, nearest=nearest))

    def _text(self, start: int, end: int | None = None) -> str:
        return " ".join(token.word for token in self.tokens[start:end])

    def _phrases(self, at: int) -> list[Words]:
        """The runs of words from here that could be one name, the longest first."""
        run = self.tokens[at : at + _LONGEST_NAME]
        words = [token.word for token in run if token.clause == run[0].clause]
        return [tuple(words[:length]) for length in range(len(words), 0, -1)]

    # Numbers

    def _counts(self, reading: Reading) -> int:
        """The influence that one pick moves, where a number would count influence."""
        asked = [*reading.unnamed, reading.draft.decision]
        return next((n for each in asked if each and (n := each.question.influence_per_pick)), 0)

    def _is_count(self, at: int, clause: int, leans: int) -> bool:
        token = self.tokens[at] if at < len(self.tokens) else None
        if token is None or token.clause != clause or token.leans == -leans:
            return False
        return token.word.isdigit() and len(token.word) <= 2 and int(token.word) > 0

    def _leading_count(self, reading: Reading, at: int) -> tuple[int | None, int]:
        """The number before a name, if there is one, and where the name starts."""
        clause = self.tokens[at].clause
        if not self._counts(reading) or not self._is_count(at, clause, leans=1):
            return None, at
        for start in range(at + 1, len(self.tokens)):
            if self.tokens[start].clause != clause:
                break
            word = self.tokens[start].word
            filler = word in self.fillers or word in ("influence", "inf", "ip")
            if not filler or (word in self.fillers and self._name(reading, start)):
                return int(self.tokens[at].word), start
        return None, at

    def _trailing_counts(self, end: int) -> list[tuple[int | None, int]]:
        """The ways to read what follows a name: as its number, or as the next name's."""
        clause = self.tokens[end - 1].clause
        at = end + (self._text(end, end + 1) == "x")
        if not self._is_count(at, clause, leans=-1):
            return [(None, end)]
        own = at > end or self.tokens[at].leans < 0
        last = at + 1 == len(self.tokens) or self.tokens[at + 1].clause != clause
        return [(int(self.tokens[at].word), at + 1)] + [(None, end)] * (not own and not last)

    # Names

    def _lexicons(self, decision: Decision) -> list[Lexicon]:
        """All names of the kind asked for, legal or not, and the other options on offer."""
        kind = decision.question.kind
        own = {} if kind == "word" else self.presenter.names[kind]
        others = lexicon_of(self.presenter, tuple(o for o in decision.options if o not in own))
        return [others] if kind == "word" else [lexicon(self.presenter, kind), others]

    def _name(self, reading: Reading, at: int) -> tuple[Found, int] | None:
        """What the words from here name, and where that name ends."""
        decision = reading.draft.decision
        lexicons = self._lexicons(decision) if decision else []
        if reading.unnamed:
            taken = tuple(dict.fromkeys(each.options[0] for each in reading.unnamed))
            lexicons.append(lexicon_of(self.presenter, taken))
        words = lexicon(self.presenter, "word")
        phrases = self._phrases(at)
        for typed in phrases:
            exact = [found for each in lexicons if (found := each.exact(typed))]
            if typed == ("ops",) and len(phrases) > 1:
                return None  # `ops coup iran`: the next word says which
            if exact:
                return _union(exact), at + len(typed)
            if all(word in self.fillers for word in typed):
                return None
            # A word that is not on offer is still known, so that the rules can say why not.
            known = words.exact(typed)
            if known and (decision or DONE in known.ids):
                return known, at + len(typed)
            short = [found for each in lexicons if (found := each.prefixed(typed))]
            if short and typed[-1] not in self.fillers:
                return _union(short), at + len(typed)
        guesses = [
            (*guess, at + len(typed))
            for typed in phrases[-4:]
            for each in lexicons
            if not any(map(str.isdigit, typed[1:])) and (guess := each.guess(typed))
        ]
        return max(guesses, key=lambda guess: guess[0])[1:] if guesses else None

    # Choosing

    def _take(
        self, reading: Reading, count: int | None, start: int, found: Found, end: int
    ) -> Iterator[Reading]:
        decision = reading.draft.decision
        allowed = {*(decision.options if decision else ()), DONE}
        allowed.update(each.options[0] for each in reading.unnamed)
        ids = [each for each in found.ids if each in allowed] or found.ids[:1]
        unsure = found.how == "guess" or (found.how == "short" and len(found.ids) > 1)
        trailing = count is None and self._counts(reading) and DONE not in ids
        ways = [
            (option, *way)
            for option in ids
            for way in (self._trailing_counts(end) if trailing else [(count, end)])
        ]
        self.branches += len(ways) - 1
        for option, amount, after in ways if self.branches <= _MOST_BRANCHES else ways[:1]:
            fork = replace(reading, unnamed=reading.unnamed.copy())
            if len(ways) > 1:
                fork.draft = reading.draft.branch()
            if unsure or self.branches > _MOST_BRANCHES:
                fork.guesses += ((self._text(start, end), option),)
            if self._pick(fork, option, amount, start, end):
                if fork.left_over:
                    yield replace(fork, left_over=f"{fork.left_over} {self._text(after)}".strip())
                else:
                    yield from self.read(fork, after)

    def _pick(
        self, reading: Reading, option: str, amount: int | None, start: int, end: int
    ) -> bool:
        """Choose an option, as often as the amount of influence needs. False if that is refused."""
        typed = self._text(start, end)
        each = self._counts(reading) or 1
        picks = 1 if amount is None else -(-amount // each)
        for done in range(picks):
            decision = reading.draft.decision
            absorbed = next((d for d in reading.unnamed if d.options[0] == option), None)
            if absorbed is not None:
                reading.unnamed.remove(absorbed)
            elif decision is not None and option in decision.options:
                reading.draft.choose(option)
                reading.unnamed = list(reading.draft.automatic)
            elif option == DONE and (decision is None or end < len(self.tokens)):
                return True  # it only marks the end of picks that ran out by themselves
            elif decision is None:
                reading.left_over = f"{(picks - done) * each} {typed}" if amount else typed
                return True
            else:
                reason = decision.why_not(option)
                near = self._lexicons(decision)[0].nearest(words_of(typed), decision.options)
                self.failures.append(Misreading(start, typed, decision, reason, near))
                return False
        return True


def _union(matches: Sequence[Found]) -> Found:
    ids = tuple(dict.fromkeys(id_ for found in matches for id_ in found.ids))
    return Found(ids, matches[0].how)


def complete_move(presenter: Presenter, draft: Draft, text: str) -> list[str]:
    """Longer lines that go on from this one with a legal option."""
    chunks = text.split()
    # The name being typed is the longest run of last words that can still become an option.
    unfinished = [*range(min(len(chunks), 4), 0, -1)]
    for open_words in [0, *unfinished] if text[-1:] in " ," else unfinished:
        split = len(chunks) - open_words
        head = chunks[:split]
        counted = bool(head) and head[-1].strip("+x").isdigit()
        readings = read_move(presenter, draft, " ".join(head[:-1] if counted else head))
        if isinstance(readings, Misreading) or (decision := readings[0].draft.decision) is None:
            continue
        offered = lexicon_of(presenter, tuple(decision.options))
        if options := offered.completions(words_of(" ".join(chunks[split:]))):
            return [" ".join([*head, presenter.name(option)]) for option in options]
    return []
