"""The colours of the sides and the regions."""

from engine.influence.board import Side
from engine.turmoil.components import AUTHORITARIAN, LIBERAL
from render.drawing.palette import AMBER, BLUE, GREY, MUTED, RULE, TINTS, Livery, Tint
from render.turmoil.pictures.layouts import EARTH

LIVERIES: dict[Side | None, Livery] = {LIBERAL: BLUE, AUTHORITARIAN: AMBER, None: GREY}
REGION_TINTS = {region: TINTS[tint] for region, tint in EARTH.tints.items()}
INDEPENDENT = Tint(RULE, MUTED)
