import pytest

from scripts import catalogues
from scripts.catalogues import extract, forms, messages, read, update


@pytest.fixture
def write(tmp_path):
    def write(path, text=""):
        (tmp_path / path).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / path).write_text(text, "utf-8")

    for game in ("twilight", "twilight/red_sea", "cia_kgb"):
        write(f"engine/{game}/__init__.py")
    write("bot/core.py", '_("Yes"); ngettext("{n} day", "{n} days", n)')
    write("render/twilight/pictures/map.py", 'N_("Cuba"); _("Yes")')
    write("render/twilight/red_sea/places.py", 'N_("Yemen"); N_("Cuba")')
    write("render/cia_kgb/names.py", 'N_("Cuba"); N_("Agent X")')
    return write


@pytest.fixture
def refresh(tmp_path, write):
    return lambda language: update(tmp_path / language, extract(tmp_path))


def entries(path):
    return {forms(each.id)[0]: forms(each.string) for each in messages(read(path))}


def translate(path, english, translated):
    entry = f'msgid "{english}"\nmsgstr '
    path.write_text(
        path.read_text("utf-8").replace(entry + '""', f'{entry}"{translated}"'), "utf-8"
    )


def test_a_shared_message_belongs_to_the_core_or_else_the_first_game(tmp_path, write):
    parts = extract(tmp_path)
    assert {part: [forms(each.id)[0] for each in messages(parts[part])] for part in parts} == {
        "core": ["Yes", "{n} day"],
        "twilight": ["Cuba"],
        "red_sea": ["Yemen"],
        "cia_kgb": ["Agent X"],
    }


@pytest.mark.parametrize(("language", "count"), [("ja", 1), ("de", 2), ("fr", 2), ("pl", 3)])
def test_a_new_language_gets_every_part_and_its_plural_forms(tmp_path, refresh, language, count):
    assert refresh(language) == {"core": 2, "twilight": 1, "red_sea": 1, "cia_kgb": 1}
    assert entries(tmp_path / language / "core.po")["{n} day"] == ("",) * count


def test_a_second_run_keeps_translations_and_changes_no_byte(tmp_path, refresh):
    refresh("fr")
    core = tmp_path / "fr" / "core.po"
    translate(core, "Yes", "Oui, c’est ça")
    text = core.read_text("utf-8").replace('[0] ""', '[0] "{n} jour"')
    core.write_text(text.replace('[1] ""', '[1] "{n} jours"'), "utf-8")
    before = core.read_bytes()
    assert refresh("fr")["core"] == 0
    assert core.read_bytes() == before


def test_a_translation_follows_its_message_and_what_is_gone_is_dropped(tmp_path, write, refresh):
    refresh("de")
    translate(tmp_path / "de" / "red_sea.po", "Yemen", "Jemen")
    (tmp_path / "render/twilight/red_sea/places.py").unlink()
    write("bot/core.py", '_("Yemen")')
    refresh("de")
    assert entries(tmp_path / "de" / "core.po") == {"Yemen": ("Jemen",)}
    assert not (tmp_path / "de" / "red_sea.po").exists()


@pytest.mark.parametrize("code", ["en", "pt-BR", "pt_BR", "german", "../de"])
def test_what_is_not_a_new_language_is_refused(tmp_path, monkeypatch, capsys, code):
    monkeypatch.setattr(catalogues, "LOCALE", tmp_path)
    monkeypatch.setattr("sys.argv", ["catalogues.py", code])
    with pytest.raises(SystemExit):
        catalogues.main()
    assert "language" in capsys.readouterr().err.partition("error:")[2]
    assert not list(tmp_path.iterdir())
