"""The presenter of each game that Hotline referees."""

from render.presenter import Presenter
from render.twilight.presenter import TwilightPresenter

PRESENTERS: dict[str, Presenter] = {"twilight": TwilightPresenter()}
