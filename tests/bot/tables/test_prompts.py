from collections import deque
from itertools import takewhile

from engine.chance import KeyedChance
from engine.record import Choice, Roll
from engine.referee import Referee
from render.games import PRESENTERS
from render.twilight.playdek import check_log
from tests.shared import SHARED, needs_shared


def steps_of(log, monkeypatch):
    """The choices, deals and dice with which the replayer gets through a log."""
    steps, record = {}, Referee.record

    def listening(referee, step):
        steps.setdefault(referee, []).append(step)
        record(referee, step)

    with monkeypatch.context() as patch:
        patch.setattr(Referee, "record", listening)
        assert check_log(log).ok
    return max(steps.values(), key=len)  # the other matches try a wrong reading, or one round


def best_button(prompt, choices):
    """The button that gets furthest through the choices, and how many of them it makes."""
    wanted = choices[0].option
    run = len(list(takewhile(lambda choice: choice == choices[0], choices)))
    ids = {tuple(button.id.split("-")[4:]): button.id for button in prompt.buttons}
    for times in range(run, 0, -1):
        if (wanted, str(times)) in ids:
            return ids[wanted, str(times)], times
    return ids[PRESENTERS["twilight"].group(wanted),], 0


@needs_shared
async def test_set_up_and_two_turns_of_a_real_game_take_about_130_presses(club, monkeypatch):
    log = (SHARED / "logs" / "game_14.txt").read_text().partition("Turn 3, Headline")[0]
    steps = steps_of(log, monkeypatch)
    rolls = deque(step.outcome for step in steps if isinstance(step, Roll))
    choices = deque(step for step in steps if isinstance(step, Choice))
    monkeypatch.setattr(KeyedChance, "pick", lambda *asked: rolls.popleft())

    await club.start()
    presses = 0
    while choices:
        user = ("ann", "bob")[choices[0].seat]
        button, made = best_button(club.prompt(user), choices)
        (shown,) = await club.press(user, button)
        presses += 1
        for _ in range(made):
            choices.popleft()
        if shown.buttons[0].label == "Confirm":
            await club.tap(user, "Confirm")
            presses += 1
    assert (await club.view()).turn == 3
    assert presses <= 135
