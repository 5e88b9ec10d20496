"""Which judge knows which game."""

from typing import Any

from engine.match import Trial
from engine.opponents.judge import Judge
from engine.opponents.twilight.judge import TwilightJudge
from engine.twilight.position import Twilight

_JUDGES: dict[type, type[Judge[Any]]] = {Twilight: TwilightJudge}


def judge_for(trial: Trial, seat: int) -> Judge[Any]:
    return _JUDGES[trial.game.position_type](trial.game, trial.position, seat)
