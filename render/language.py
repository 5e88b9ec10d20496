"""The language being spoken, and the catalogue from which every sentence comes."""

import gettext
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from importlib.resources import files
from io import BytesIO

from babel.lists import format_list
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

ENGLISH = "en"

_CATALOGUES = files("render") / "locale"
_spoken: ContextVar[str] = ContextVar("language", default=ENGLISH)

LANGUAGES = (ENGLISH, *sorted(each.name for each in _CATALOGUES.iterdir() if each.is_dir()))


@cache
def _catalogue(language: str) -> gettext.NullTranslations:
    """Compiled in memory, so that no build step can leave a stale one behind."""
    merged = gettext.NullTranslations()
    for part in () if language == ENGLISH else (_CATALOGUES / language).iterdir():
        if part.name.endswith(".po"):
            compiled = BytesIO()
            with part.open("rb") as source:
                write_mo(compiled, read_po(source))
            compiled.seek(0)
            merged.add_fallback(gettext.GNUTranslations(compiled))
    return merged


def closest_language(tag: str | None) -> str:
    """The language that we speak to a client set to this tag, such as `fr-CA`."""
    language = (tag or "").replace("_", "-").partition("-")[0].lower()
    return language if language in LANGUAGES else ENGLISH


@contextmanager
def speaking(language: str) -> Iterator[None]:
    token = _spoken.set(language)
    try:
        yield
    finally:
        _spoken.reset(token)


def spoken() -> str:
    return _spoken.get()


def _(message: str) -> str:
    return _catalogue(_spoken.get()).gettext(message)


def ngettext(singular: str, plural: str, count: int) -> str:
    return _catalogue(_spoken.get()).ngettext(singular, plural, count)


def N_(message: str) -> str:
    """Mark a constant for the catalogue. It is translated with `_` where it is used."""
    return message


def all_of(items: Iterable[str]) -> str:
    return format_list(list(items), locale=_spoken.get())


def one_of(items: Iterable[str]) -> str:
    return format_list(list(items), "or", locale=_spoken.get())
