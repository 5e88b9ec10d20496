"""Finding what a name refers to, in any language and as players really write it."""

import re
import unicodedata
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Literal

from rapidfuzz import fuzz

from render.language import LANGUAGES, speaking
from render.presenter import Name, Presenter

Words = tuple[str, ...]

_ARTICLES = frozenset({"the", "an", "le", "la", "les", "l"})
_SHORTEST_PREFIX = 2
_GUESS_SCORE = 80
_GUESS_LEAD = 5
_SUGGEST_SCORE = 55


def words_of(text: str) -> Words:
    """Runs of letters and of digits, without case or accents."""
    decomposed = unicodedata.normalize("NFKD", text.casefold().replace("œ", "oe"))
    bare = "".join(char for char in decomposed if not unicodedata.combining(char))
    return tuple(re.findall(r"[0-9]+|[^\W\d_]+", bare))


@dataclass(frozen=True, slots=True)
class Found:
    ids: tuple[str, ...]
    # "exact" may still name several things, which the names' author says are never offered
    # together. "short" is a prefix or an abbreviation that may have several meanings.
    how: Literal["exact", "short", "guess"]


class Lexicon:
    def __init__(
        self, names: Mapping[str, Name], ambiguous: Mapping[str, Sequence[str]] | None = None
    ) -> None:
        self._spellings = [
            (words, id_) for id_, name in names.items() for words in _spell(id_, name)
        ]
        self._exact: dict[str, dict[str, None]] = {}
        for words, id_ in self._spellings:
            self._exact.setdefault("".join(words), {})[id_] = None
        self._ambiguous = {
            short: ids
            for short, meanings in (ambiguous or {}).items()
            if (ids := tuple(each for each in meanings if each in names))
        }

    def exact(self, typed: Words) -> Found | None:
        joined = "".join(typed)
        if joined in self._ambiguous:
            return Found(self._ambiguous[joined], "short")
        return Found(tuple(self._exact[joined]), "exact") if joined in self._exact else None

    def prefixed(self, typed: Words) -> Found | None:
        """The names whose words begin as the typed ones do: `e germ`, `five year`."""
        if len("".join(typed)) < _SHORTEST_PREFIX or typed[-1].isdigit():
            return None
        ids = self.completions(typed)
        return Found(ids, "short") if ids else None

    def completions(self, typed: Words) -> tuple[str, ...]:
        found = (
            id_
            for words, id_ in self._spellings
            if len(words) >= len(typed) and all(map(str.startswith, words, typed))
        )
        return tuple(dict.fromkeys(found))

    def scores(self, typed: Words) -> list[tuple[float, str]]:
        """How near each thing's nearest name is, the best first."""
        best: dict[str, float] = {}
        joined = "".join(typed)
        for words, id_ in self._spellings:
            score = _GUESS_SCORE if joined in words else fuzz.ratio(joined, "".join(words))
            best[id_] = max(score, best.get(id_, 0))
        return sorted(((score, id_) for id_, score in best.items()), key=lambda pair: -pair[0])

    def guess(self, typed: Words) -> tuple[float, Found] | None:
        """A near miss, with its score: the nearest name and any that are almost as near."""
        scores = self.scores(typed)
        if not scores or scores[0][0] < _GUESS_SCORE or len("".join(typed)) < 4:
            return None
        top = scores[0][0]
        return top, Found(tuple(id_ for score, id_ in scores if score > top - _GUESS_LEAD), "guess")

    def nearest(self, typed: Words, among: Collection[str] | None = None) -> list[str]:
        scores = self.scores(typed)
        near = [id_ for score, id_ in scores if score >= _SUGGEST_SCORE]
        return [id_ for id_ in near if among is None or id_ in among][:3]

    def find(self, text: str) -> tuple[str, ...]:
        """What a whole argument names for certain, or the several things that it could."""
        typed = words_of(text)
        found = (self.exact(typed) or self.prefixed(typed)) if typed else None
        return found.ids if found else ()


def _spell(id_: str, name: Name) -> Iterable[Words]:
    texts = [id_, *name.aliases]
    for language in LANGUAGES:
        with speaking(language):
            texts.append(str(name))
    spellings = [words for text in texts if (words := words_of(text))]
    bare = [words[1:] for words in spellings if words[0] in _ARTICLES and words[1:]]
    return dict.fromkeys(spellings + bare)


@cache
def lexicon(presenter: Presenter, kind: str) -> Lexicon:
    return Lexicon(presenter.names[kind], presenter.ambiguous)


@lru_cache(maxsize=256)
def lexicon_of(presenter: Presenter, ids: tuple[str, ...]) -> Lexicon:
    """The names of just these things, of whatever kinds."""
    known = {id_: name for names in presenter.names.values() for id_, name in names.items()}
    return Lexicon({id_: known.get(id_, Name(id_)) for id_ in ids})
