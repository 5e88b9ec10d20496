"""How a table is set up, and how its game can end."""

from collections.abc import Mapping

from engine.influence.board import Side
from render.language import N_, _
from render.turmoil.terms import points

OPTIONS = {
    "side": N_("The side you play: authoritarian, liberal or random"),
    "handicap": N_("Extra opening SP in Switzerland for one side, such as liberal+2, or 0"),
    "mobilization": N_("Fight the Great War with the mobilization cards"),
    "monarchy": N_("Bonapartism / Monarchism can make Paris a Monarch space"),
}

ENDINGS = {
    "vp": N_("by reaching 20 VP"),
    "germany_control": N_("by controlling Germany"),
    "held_scoring_card": N_("by a held scoring card"),
    "final_scoring": N_("in final scoring"),
    "great_war": N_("after the Great War"),
    "both_lose": N_("after the Great War, which both sides have lost"),
}

_VARIANTS = {"mobilization": N_("mobilization cards"), "monarchy": N_("French monarchy")}


def table_options(options: Mapping[str, str]) -> list[str]:
    side, _plus, amount = options["handicap"].partition("+")
    if amount:
        text = _("{amount} extra {points} in Switzerland")
        handicap = text.format(amount=amount, points=points(Side(side)))
    else:
        handicap = _("no handicap")
    return [handicap, *(_(words) for each, words in _VARIANTS.items() if options[each] == "yes")]
