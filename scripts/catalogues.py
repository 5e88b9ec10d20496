"""Bring the catalogues in `render/locale/` up to date with the source.

.venv/bin/python scripts/catalogues.py       every language
.venv/bin/python scripts/catalogues.py de    one language, which is created if it is new
"""

from argparse import ArgumentParser
from collections.abc import Iterable, Iterator
from io import BytesIO
from pathlib import Path

from babel import Locale, UnknownLocaleError
from babel.messages import Catalog, Message
from babel.messages.extract import extract_from_file
from babel.messages.plurals import get_plural
from babel.messages.pofile import read_po, write_po

from engine.games import GAMES

ROOT = Path(__file__).parent.parent
LOCALE = ROOT / "render" / "locale"
CORE = "core"
KEYWORDS = {"_": None, "N_": None, "ngettext": (1, 2)}

_PACKAGES = ("adapters", "bot", "render")
_SOURCE_LANGUAGE = "en"
_WIDTH = 100
# Babel's rule for French has a third form, for whole millions, which no game counts.
_PLURALS = {"fr": "nplurals=2; plural=(n > 1);"}
_HEADER = """\
# Hotline in {name}: {part}.
# Model-translated, and not reviewed by a native speaker.
msgid ""
msgstr ""
"Language: {language}\\n"
"Content-Type: text/plain; charset=utf-8\\n"
"Plural-Forms: {plural}\\n"

"""


def sources(root: Path = ROOT) -> list[Path]:
    """Every module that may speak: the core's first, then each game's, in the order of `GAMES`."""
    families = [game.position_type.__module__.split(".")[1] for game in GAMES.values()]

    def rank(source: Path) -> tuple[int, tuple[str, ...], Path]:
        folder = _game_folder(source, root)
        if not folder:
            return -1, folder, source
        return [*families, folder[0]].index(folder[0]), folder, source

    found = (path for package in _PACKAGES for path in (root / package).rglob("*.py"))
    return sorted((path.relative_to(root) for path in found), key=rank)


def _game_folder(source: Path, root: Path) -> tuple[str, ...]:
    """The deepest folder of `render/` above this module that `engine/` has too."""
    package, *folder = source.parent.parts
    while folder and not root.joinpath("engine", *folder, "__init__.py").exists():
        folder.pop()
    return tuple(folder) if package == "render" else ()


def part_of(source: Path, root: Path = ROOT) -> str:
    return (CORE, *_game_folder(source, root))[-1]


def extract(root: Path = ROOT) -> dict[str, Catalog]:
    """The English messages of each part. One that several parts use belongs to the first."""
    parts: dict[str, Catalog] = {}
    for source in sources(root):
        part = parts.setdefault(part_of(source, root), Catalog())
        for _line, id_, _comments, _context in extract_from_file("python", root / source, KEYWORDS):
            home = next((each for each in parts.values() if id_ in each), part)
            home.add(id_, locations=[(source.as_posix(), 0)])
    return parts


def messages(catalogue: Catalog) -> Iterator[Message]:
    """All but the header."""
    return (message for message in catalogue if message.id)


def read(path: Path) -> Catalog:
    with path.open("rb") as file:
        return read_po(file, abort_invalid=True)


def forms(text: str | Iterable[str] | None) -> tuple[str, ...]:
    """A message or its translation as a tuple, whether it has plurals or not."""
    return (text,) if isinstance(text, str) else tuple(text or ())


def update(folder: Path, parts: dict[str, Catalog]) -> dict[str, int]:
    """Rewrite a language's files, and count what is left to translate in each."""
    locale = Locale.parse(folder.name)
    old = sorted(folder.glob("*.po"))
    # Pooled, so that a message keeps its translation when it moves to another part.
    known = {
        forms(message.id): message.string
        for path in old
        for message in messages(read(path))
        if any(forms(message.string)) and not message.fuzzy
    }
    folder.mkdir(exist_ok=True)
    missing = {}
    for part, english in parts.items():
        catalogue = Catalog(locale)
        for message in messages(english):
            catalogue.add(message.id, known.get(forms(message.id)), message.locations).flags.clear()
        _write(folder / f"{part}.po", catalogue, locale)
        missing[part] = sum(not all(forms(each.string) or [""]) for each in messages(catalogue))
    for path in old:
        if path.stem not in parts:
            path.unlink()
    return missing


def _write(path: Path, catalogue: Catalog, locale: Locale) -> None:
    plural = _PLURALS.get(locale.language, get_plural(locale).plural_forms)
    catalogue.mime_headers = [("Plural-Forms", plural)]
    # Babel's own header has dates, which would change every file at every run.
    header = _HEADER.format(
        name=locale.english_name, part=path.stem, language=locale, plural=plural
    )
    body = BytesIO()
    write_po(body, catalogue, width=_WIDTH, omit_header=True, include_lineno=False)
    path.write_bytes(header.encode() + body.getvalue().removesuffix(b"\n"))


def main() -> None:
    parser = ArgumentParser(description="Bring the catalogues up to date with the source.")
    parser.add_argument("language", nargs="?", help="a code such as fr; by default, every language")
    language = parser.parse_args().language
    if language == _SOURCE_LANGUAGE:
        parser.error("English is the language of the source, and has no catalogue")
    if language and not _is_language(language):
        parser.error(f"{language!r} is not the code of a language, such as de or pt")
    parts = extract()
    for folder in [LOCALE / language] if language else sorted(LOCALE.glob("*/")):
        for part, count in update(folder, parts).items():
            print(f"{folder.relative_to(ROOT) / part}.po: {count} to translate")


def _is_language(code: str) -> bool:
    """Without a territory: a client set to `pt-BR` is given `pt`."""
    try:
        return Locale.parse(code).language == code
    except (ValueError, UnknownLocaleError):
        return False


if __name__ == "__main__":
    main()
