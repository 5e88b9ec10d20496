import pytest
from pydantic import TypeAdapter, ValidationError

from engine.facts import Report, Stored
from engine.influence.facts import InfluenceChanged

REPORT = TypeAdapter(Stored[Report])


def test_a_report_is_stored_under_its_package_and_class():
    stored = {"type": "influence.InfluenceChanged", "side": "us", "space": "iran"}
    stored |= {"change": -1, "total": 0}
    assert REPORT.validate_python(stored) == InfluenceChanged("us", "iran", -1, 0)
    assert REPORT.dump_python(InfluenceChanged("us", "iran", -1, 0)) == stored


@pytest.mark.parametrize(
    "stored", ["text", {}, {"type": "influence.Unheard"}, {"type": "influence.InfluenceChanged"}]
)
def test_what_is_no_known_report_is_refused(stored):
    with pytest.raises(ValidationError):
        REPORT.validate_python(stored)
