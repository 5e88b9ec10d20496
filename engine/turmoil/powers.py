"""Who takes part in the Great War, and on which side (8.4.1, 8.4.4)."""

from engine.influence.board import Side
from engine.turmoil.components import AUTHORITARIAN, ENEMY, EUROPE, LIBERAL, Nation
from engine.turmoil.position import Turmoil


def powers(game: Turmoil) -> dict[Nation, Side]:
    """The nations that are at war, or would be if it began now."""
    markers = set(game.markers)
    at_war: dict[Nation, Side] = {"germany": AUTHORITARIAN, "france": LIBERAL}
    if markers & {"three_emperor_league", "dual_alliance"}:
        at_war["austria_hungary"] = AUTHORITARIAN
    if "russian_collapse" not in markers:
        at_war["russia"] = AUTHORITARIAN if "three_emperor_league" in markers else LIBERAL
    drawn_in = markers & {"entente_cordiale", "schlieffen_plan"}
    if (drawn_in and "splendid_isolation" not in markers) or "great_game" in game.mobilized:
        at_war["britain"] = LIBERAL
    # The cards count, not their marker: it is never placed if their own crisis starts the war.
    if "balkan_wars" in markers or {"war_in_the_balkans", "balkan_civil_war"} & {*game.removed}:
        at_war["balkans"] = at_war.get("russia", LIBERAL)
    if game.options["mobilization"] == "yes":
        if "russia" in at_war:
            at_war["ottoman_empire"] = ENEMY[at_war["russia"]]
        if markers & {"triple_alliance", "perfidious_italy"}:
            at_war["italy"] = AUTHORITARIAN if "triple_alliance" in markers else LIBERAL
    return at_war


def regions_at_war(game: Turmoil) -> dict[str, Side]:
    return {name: side for name, side in powers(game).items() if name in EUROPE.board.regions}
