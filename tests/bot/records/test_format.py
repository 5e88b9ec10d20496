import json

from bot.records.format import FORMAT
from bot.records.people import Profile
from bot.records.table import Save


def test_an_old_record_is_written_back_in_todays_format():
    read = Profile.model_validate_json('{"format": 1, "name": "ann"}')
    assert json.loads(read.model_dump_json()).items() >= {"format": FORMAT, "name": "ann"}.items()


def test_a_position_with_no_format_is_of_the_first():
    bare = {"game": "twilight", "checkpoint": {"turn": 3}, "steps": []}
    save = Save.model_validate_json(json.dumps(bare))
    assert (save.match.model_dump(), save.rules_version) == (bare, 1)
    assert Save.model_validate_json(save.model_dump_json()) == save
