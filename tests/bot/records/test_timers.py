from datetime import datetime, time
from zoneinfo import ZoneInfo

from bot.durations import HOUR
from bot.records.timers import GRACE, QuietHours, Timer, overlap

NIGHT = QuietHours(start=time(23), end=time(7), zone="Europe/Paris")


def paris(month, day, hour):
    return datetime(2027, month, day, hour, tzinfo=ZoneInfo("Europe/Paris")).timestamp()


def test_quiet_hours_end_on_the_right_morning():
    assert NIGHT.end_of(paris(1, 4, 23)) == NIGHT.end_of(paris(1, 5, 3)) == paris(1, 5, 7)
    assert NIGHT.end_of(paris(1, 5, 7)) == paris(1, 5, 7)
    assert NIGHT.end_of(paris(1, 5, 22)) == paris(1, 5, 22)


def test_quiet_hours_follow_the_wall_clock_when_summer_time_begins():
    assert NIGHT.end_of(paris(3, 27, 23)) - paris(3, 27, 23) == 7 * HOUR


def test_quiet_hours_may_lie_within_one_day():
    work = QuietHours(start=time(9), end=time(17), zone="Europe/Paris")
    assert work.end_of(paris(1, 4, 10)) == paris(1, 4, 17)
    assert work.end_of(paris(1, 4, 18)) == paris(1, 4, 18)


def test_a_deadline_in_the_night_waits_until_an_hour_after_it():
    assert Timer(left=4 * HOUR, since=paris(1, 4, 22), quiet=NIGHT).deadline == paris(1, 5, 8)


def test_only_the_overtime_really_used_comes_out_of_the_grace():
    timer = Timer(left=4 * HOUR, since=paris(1, 4, 22), quiet=NIGHT)
    timer.stop(paris(1, 5, 5))
    assert (timer.left, timer.grace) == (0, GRACE - 3 * HOUR)


def test_a_deadline_waits_no_longer_than_the_grace_that_is_left():
    timer = Timer(left=4 * HOUR, since=paris(1, 4, 22), quiet=NIGHT, grace=HOUR)
    assert timer.deadline == paris(1, 5, 3)


def test_outages_of_two_platforms_count_once_where_they_overlap():
    assert overlap([(30, 60), (0, 20), (40, 70), (95, float("inf"))], 10, 100) == 10 + 40 + 5
