"""Which judge knows which game."""

from typing import Any

from engine.cia_kgb.position import ColdWar
from engine.match import Trial
from engine.opponents.cia_kgb import ColdWarJudge
from engine.opponents.judge import Judge
from engine.opponents.turmoil import TurmoilJudge
from engine.opponents.twilight.judge import TwilightJudge
from engine.turmoil.position import Turmoil
from engine.twilight.position import Twilight

_JUDGES: dict[type, type[Judge[Any]]] = {
    Twilight: TwilightJudge,
    ColdWar: ColdWarJudge,
    Turmoil: TurmoilJudge,
}


def judge_for(trial: Trial, seat: int, *, searching: bool) -> Judge[Any]:
    """Return a seat's judge for the game that is being played."""
    judge = next(judge for kind, judge in _JUDGES.items() if isinstance(trial.position, kind))
    return judge(trial.game, trial.position, seat, searching=searching)
