import pytest

from bot.durations import parse_duration, say_duration


@pytest.mark.parametrize(
    ("text", "seconds"),
    [("24h", 86400), ("90 min", 5400), ("1d12h", 129600), ("1.5H", 5400), ("2 jours", 172800)],
)
def test_durations_are_read_as_typed(text, seconds):
    assert parse_duration(text) == seconds


@pytest.mark.parametrize("text", ["", "24", "h", "-1h", "3 fortnights", "400d", "1h soon"])
def test_other_text_is_no_duration(text):
    assert parse_duration(text) is None


def test_durations_are_said_in_their_two_largest_units():
    said = [say_duration(seconds) for seconds in (-5, 1800, 5400, 86400, 3.5 * 86400)]
    assert said == ["0 min", "30 min", "1 h 30 min", "24 h", "3 d 12 h"]
