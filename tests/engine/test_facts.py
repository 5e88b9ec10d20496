import pytest
from pydantic import TypeAdapter

from engine import facts
from engine.facts import Report, Stored, fact, stored

ANY_REPORT = TypeAdapter(Stored[Report])


@pytest.fixture(autouse=True)
def _own_tags(monkeypatch):
    monkeypatch.setattr(facts, "STORABLE", dict(facts.STORABLE))


def test_an_older_tag_is_read_and_never_written():
    @stored("new.Rolled", "old.Rolled")
    class Rolled(Report):
        die: int

    read = ANY_REPORT.validate_python({"type": "old.Rolled", "die": 6})
    assert read == Rolled(6)
    assert ANY_REPORT.dump_python(read) == {"type": "new.Rolled", "die": 6}


def test_a_stored_class_needs_a_tag_of_its_own():
    class Rolled(Report):
        pass

    with pytest.raises(TypeError, match="needs a tag"):
        fact(Rolled)
    with pytest.raises(ValueError, match="declared twice"):
        stored("new.Thrown", "record.Correction")(Rolled)
