from bot.background.jobs import job
from bot.chat import TryLater
from bot.store.change import Change

DONE = []


@job("test")
async def _test_job(work, behaviour):
    DONE.append(work.change.now)
    if len(DONE) > 1:
        return
    if behaviour == "fails":
        raise KeyError
    if behaviour == "waits":
        raise TryLater(5)
    if behaviour == "repeats":
        work.change.schedule("console", ("test", behaviour), work.change.now + 3600)


async def run(club, *behaviours):
    """The seconds from now at which the job ran, over a day."""
    DONE.clear()
    change = Change(club.console.now())
    for behaviour in behaviours:
        change.schedule("console", ("test", behaviour))
    await club.store.commit(change)
    await club.wait("1d")
    return [round(at - change.now) for at in DONE]


async def test_a_job_asked_for_twice_is_done_once(club):
    assert await run(club, "works", "works") == [0]


async def test_a_job_that_fails_is_tried_again_when_its_lease_ends(club, caplog):
    assert await run(club, "fails") == [0, 60]
    assert "test fails" in caplog.text


async def test_a_job_waits_as_long_as_the_platform_asks(club):
    assert await run(club, "waits") == [0, 5]


async def test_a_job_may_queue_itself_again(club):
    assert await run(club, "repeats") == [0, 3600]
