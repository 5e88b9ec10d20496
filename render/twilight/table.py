"""How a table is set up, and how its game can end."""

from collections.abc import Mapping

from engine.twilight.red_sea.components import CROSSOVER
from render.language import N_, _
from render.twilight.red_sea import names as red_sea
from render.twilight.terms import name
from render.twilight.tracks import VARIANTS

OPTIONS = {
    "side": N_("The side you play: us, ussr, random, or bid for it"),
    "handicap": N_("Extra opening influence for one side, such as us+2, or 0"),
    "optional": N_("Play with the seven optional cards"),
    "edition": N_("The edition whose cards and set-up are used"),
    "scenario": N_("The whole game, or the Late War from turn 8"),
    "tournament": N_("Bid for sides, and check held cards at the end of each turn"),
    "civilwar": N_("The USSR must win the Chinese Civil War to get the China Card"),
    "realign_anywhere": N_("DEFCON closes no region to realignments"),
    "realign_safely": N_("The side that realigns cannot lose influence"),
    "realign_mixed": N_("One card may buy both influence and realignments"),
    "decline_space": N_("A card may go to the space race without a roll"),
    CROSSOVER: red_sea.DRAFT_INTO_TWILIGHT,
}

ENDINGS = {
    "vp": N_("by reaching 20 VP"),
    "europe_control": N_("by controlling Europe"),
    "defcon": N_("by nuclear war"),
    "missile_crisis": N_("by a coup during the Cuban Missile Crisis"),
    "held_scoring_card": N_("by a held scoring card"),
    "wargames": N_("by Wargames"),
    "final_scoring": N_("in final scoring"),
}


def handicap(options: Mapping[str, str]) -> str:
    side, _plus, amount = options["handicap"].partition("+")
    if options["side"] == "bid":
        return _("bidding for sides")
    if amount:
        return _("{side} +{amount} influence").format(side=name(side), amount=amount)
    return _("no handicap")


def table_options(options: Mapping[str, str]) -> list[str]:
    phrases = [_("2nd edition") if options["edition"] == "2nd" else _("Deluxe edition")]
    phrases.append(handicap(options))
    if options["edition"] != "2nd":
        phrases.append(
            _("optional cards") if options["optional"] == "yes" else _("no optional cards")
        )
    chosen = [
        each for each in VARIANTS if options.get(each) == "yes" or options["scenario"] == each
    ]
    chosen += [CROSSOVER] if options.get(CROSSOVER) == "yes" else []
    return phrases + [name(variant) for variant in chosen]
