"""The presenter of each game that Hotline referees."""

from render.cia_kgb.presenter import ColdWarPresenter
from render.presenter import Presenter
from render.turmoil.presenter import TurmoilPresenter
from render.twilight.presenter import TwilightPresenter
from render.twilight.red_sea.presenter import RedSeaPresenter

PRESENTERS: dict[str, Presenter] = {
    "twilight": TwilightPresenter(),
    "redsea": RedSeaPresenter(),
    "ciakgb": ColdWarPresenter(),
    "turmoil": TurmoilPresenter(),
}
