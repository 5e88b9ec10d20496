import pytest

from engine.opponents.motives import Aim, Motive
from render.games import PRESENTERS
from render.hints import say_reason

TWILIGHT = PRESENTERS["twilight"]


def test_every_aim_has_a_sentence_of_its_own():
    lines = {say_reason(Motive(aim, "iran"), TWILIGHT) for aim in Aim}
    assert len(lines) == len(Aim)
    assert all(line.endswith(".") and "{" not in line for line in lines)


@pytest.mark.parametrize(
    ("motive", "name"),
    [
        (Motive(Aim.BATTLEGROUND, "south_korea"), "South Korea"),
        (Motive(Aim.STANDING, "middle_east"), "Middle East"),
        (Motive(Aim.RIDDANCE, "duck_and_cover"), "Duck and Cover"),
    ],
)
def test_a_reason_calls_its_subject_by_name(motive, name):
    assert name in say_reason(motive, TWILIGHT)
