"""Every language has every message, in a form that the code can fill in."""

import re
from functools import cache
from string import Formatter

import pytest

from bot.commands import COMMANDS
from render.language import (
    ENGLISH,
    LANGUAGES,
    _,
    all_of,
    closest_language,
    ngettext,
    one_of,
    speaking,
    spoken,
)
from scripts.catalogues import LOCALE, extract, forms, messages, read

TRANSLATED = [language for language in LANGUAGES if language != ENGLISH]
FILES = sorted(LOCALE.glob("*/*.po"))

each_file = pytest.mark.parametrize(
    "path", FILES, ids=lambda path: f"{path.parent.name}-{path.stem}"
)

source = cache(extract)
catalogue = cache(read)


def ids(part):
    return {forms(message.id) for message in messages(part)}


def placeholders(text):
    fields = Formatter().parse(text)
    return {tuple(field) for _literal, *field in fields if field[0] is not None}


def commands(text):
    return {name for name in re.findall(r"(?<!\w)/(\w+)", text) if name in COMMANDS}


def translations(path):
    """Each message's English forms and its translated ones, unless it has none yet."""
    pairs = ((forms(each.id), forms(each.string)) for each in messages(catalogue(path)))
    return [(english, translated) for english, translated in pairs if any(translated)]


@pytest.mark.parametrize("language", TRANSLATED)
def test_a_language_has_a_file_for_each_part(language):
    assert {path.stem for path in FILES if path.parent.name == language} == set(source())


@each_file
def test_every_message_is_translated(path):
    done = {
        forms(each.id)
        for each in messages(catalogue(path))
        if any(forms(each.string)) and not each.fuzzy
    }
    assert ids(source()[path.stem]) - done == set(), "run `make catalogues`, then translate"


@each_file
def test_no_entry_is_stale(path):
    assert ids(catalogue(path)) - ids(source()[path.stem]) == set(), "run `make catalogues`"
    assert not catalogue(path).obsolete


@each_file
def test_a_plural_has_each_form_of_its_language(path):
    wrong = [
        english
        for english, translated in translations(path)
        if len(english) > 1
        and not (all(translated) and len(translated) == catalogue(path).num_plurals)
    ]
    assert wrong == []


@each_file
def test_placeholders_match(path):
    """A plural's form may leave out only what one of the English forms leaves out."""
    wrong = []
    for english, translated in translations(path):
        given = [placeholders(form) for form in english]
        needed, known = set.intersection(*given), set.union(*given)
        wrong += [form for form in translated if not needed <= placeholders(form) <= known]
        if set.union(*map(placeholders, translated)) != known:
            wrong.append(translated)
    assert wrong == []


@each_file
def test_a_translation_cites_the_same_commands(path):
    assert [
        translated
        for english, translated in translations(path)
        if commands(" ".join(english)) != commands(" ".join(translated))
    ] == []


@pytest.mark.parametrize("path", sorted(LOCALE.glob("fr/*.po")), ids=lambda path: path.stem)
def test_french_has_its_typography(path):
    """A curly apostrophe, and no line that can break before a high mark or inside « »."""
    french = [form for _english, translated in translations(path) for form in translated]
    assert [form for form in french if re.search(r"'| [:;?!»]|« |\w[;?!]|[“”]", form)] == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_command_descriptions_fit_the_platforms(language):
    verbs = [verb for each in COMMANDS.values() for verb in each.subcommands.values()]
    described = [(each.summary, each.words) for each in COMMANDS.values()]
    described += [(each.summary, each.upload) for each in verbs]
    with speaking(language):
        texts = [_(text) for texts in described for text in texts if text]
    assert [text for text in texts if len(text) > 100] == []


@pytest.mark.parametrize(
    ("language", "counted"),
    [("en", ["0 ops", "1 op", "2 ops"]), ("fr", ["0 op", "1 op", "2 ops"])],
)
def test_counts_agree_as_each_language_has_it(language, counted):
    with speaking(language):
        said = [ngettext("{count} op", "{count} ops", n).format(count=n) for n in range(3)]
    assert said == counted


def test_lists_are_joined_in_the_language_spoken():
    with speaking("fr"):
        assert (all_of("abc"), one_of("ab")) == ("a, b et c", "a ou b")


@pytest.mark.parametrize(
    ("tag", "language"),
    [("fr", "fr"), ("fr-CA", "fr"), ("FR_be", "fr"), ("en-GB", "en"), ("tlh", "en"), (None, "en")],
)
def test_a_client_gets_the_closest_language(tag, language):
    assert closest_language(tag) == language


def test_the_language_is_restored_after_an_error():
    with pytest.raises(LookupError), speaking("fr"):
        raise LookupError
    assert spoken() == ENGLISH
