"""The names on the tracks, and those of the variants."""

from engine.twilight.view import TwilightView
from render.language import N_
from render.presenter import Name
from render.twilight.red_sea import names as red_sea

SPACE_BOXES = {
    "deluxe": (
        N_("Earth Satellite"),
        N_("Animal in Space"),
        N_("Man in Space"),
        N_("Man in Earth Orbit"),
        N_("Lunar Orbit"),
        N_("Eagle/Bear has Landed"),
        N_("Space Shuttle"),
        N_("Space Station"),
    ),
    "2nd": (
        N_("Earth Satellite"),
        N_("Animal in Space"),
        N_("Lunar Probe"),
        N_("Man in Space"),
        N_("Man in Earth Orbit"),
        N_("Space Walk"),
        N_("Lunar Orbit"),
        N_("Eagle/Bear has Landed"),
    ),
}

ERAS = {
    "early": Name(N_("Early War")),
    "mid": Name(N_("Mid War")),
    "late": Name(N_("Late War")),
}

VARIANTS = {
    "tournament": Name(N_("Tournament rules")),
    "civilwar": Name(N_("Chinese Civil War")),
    "latewar": Name(N_("Late War scenario")),
    "realign_anywhere": Name(N_("Realign anywhere")),
    "realign_safely": Name(N_("Safe realignments")),
    "realign_mixed": Name(N_("Mixed realignments")),
    "decline_space": Name(N_("Optional space roll")),
}


def space_boxes(view: TwilightView) -> tuple[str, ...]:
    return red_sea.SPACE_BOXES if view.game == "redsea" else SPACE_BOXES[view.options["edition"]]
