"""Why the computer suggests a move, in one line."""

from engine.facts import Fact
from engine.opponents.motives import Aim, Motive
from render.language import N_, _
from render.presenter import Presenter

_LINES = {
    Aim.ONLY_MOVE: N_("There is nothing else to choose."),
    Aim.LEAST_HARM: N_("Nothing gains much here, and this gives away the least."),
    Aim.WIN: N_("It can win the game."),
    Aim.POINTS: N_("It stands to gain victory points."),
}


def say_reason(reason: Fact, presenter: Presenter) -> str:
    assert isinstance(reason, Motive)
    return _(_LINES[reason.aim]).format(name=presenter.name(reason.subject or ""))
