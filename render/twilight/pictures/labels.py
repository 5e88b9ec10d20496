"""How the sides and the spaces appear: their colours, and names that fit a small box."""

from engine.influence.board import Side
from engine.twilight.components import US, USSR, WORLD
from render.drawing.palette import BLUE, GREY, RED, TINTS, Livery, Tint
from render.language import N_, _
from render.twilight.pictures.layouts import EARTH
from render.twilight.terms import name

LIVERIES: dict[Side | None, Livery] = {US: BLUE, USSR: RED, None: GREY}

# Used where the full name is too wide. About 13 letters fit.
SHORT_NAMES = {
    "united_kingdom": N_("UK"),
    "spain_portugal": N_("Spain/Port."),
    "west_germany": N_("W. Germany"),
    "east_germany": N_("E. Germany"),
    "czechoslovakia": N_("Czechoslov."),
    "gulf_states": N_("Gulf"),
    "saudi_arabia": N_("S. Arabia"),
    "laos_cambodia": N_("Laos/Camb."),
    "south_korea": N_("S. Korea"),
    "north_korea": N_("N. Korea"),
    "west_african_states": N_("West Africa"),
    "saharan_states": N_("Sahara"),
    "se_african_states": N_("SE Africa"),
    "south_africa": N_("S. Africa"),
    "dominican_republic": N_("Dom. Rep."),
    "chinese_civil_war": N_("China (war)"),
}


def forms(space: str) -> tuple[str, ...]:
    return (name(space), _(SHORT_NAMES[space])) if space in SHORT_NAMES else (name(space),)


def region_tint(region: str) -> Tint:
    """Europe has no colour of its own, and takes that of its western half."""
    return TINTS[EARTH.lands["western_europe" if region == "europe" else region].tint]


def space_tints(regions: tuple[str, ...]) -> tuple[Tint, ...]:
    subregions = [each for each in regions if WORLD.board.regions[each].within]
    return tuple(map(region_tint, subregions or regions))


def is_closed(region: str, closed_regions: tuple[str, ...]) -> bool:
    regions = WORLD.board.regions
    return region in regions and (regions[region].within or region) in closed_regions
