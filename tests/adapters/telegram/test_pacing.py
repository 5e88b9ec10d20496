import pytest

from adapters.telegram.pacing import Pace
from bot.chat import TryLater
from tests.club import Clock


def wait_for(pace, chat):
    with pytest.raises(TryLater) as later:
        pace.admit(chat)
    return later.value.seconds


def test_a_group_takes_twenty_a_minute_and_holds_up_no_other():
    pace = Pace(clock := Clock())
    for _ in range(20):
        pace.admit(-1)
        clock.now += 1
    assert wait_for(pace, -1) == 41
    pace.admit(-2)
    clock.now += 41
    pace.admit(-1)
    assert wait_for(pace, -1) == 1


def test_a_private_chat_averages_one_a_second():
    pace = Pace(Clock())
    for _ in range(10):
        pace.admit(1)
    assert wait_for(pace, 1) == 10


def test_all_chats_together_take_thirty_a_second():
    pace = Pace(Clock())
    for chat in range(1, 31):
        pace.admit(chat)
    assert wait_for(pace, 31) == 1
