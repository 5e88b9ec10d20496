"""The options that are plain words, and the submenus of a long list."""

from render.language import N_
from render.presenter import Name

# Shared by the ways of doing nothing, no two of which are ever offered together.
_NOTHING = ("skip", "none", "nothing", "no", "non", "rien", "aucun", "aucune")

WORDS = {
    "event": Name(N_("Event"), ("ev", "evt", "event first", "événement d'abord")),
    "place": Name(N_("Place SP"), ("sp", "ps", "placement", "influence", "inf", "placer")),
    "check": Name(
        N_("Support checks"), ("checks", "support check", "sc", "test", "tests", "test de soutien")
    ),
    "naval": Name(
        N_("Naval attempt"), ("navy", "naval race", "fleet", "marine", "navale", "flotte")
    ),
    "both": Name(N_("Event and ops"), ("colossus", "les deux")),
    "done": Name(N_("Done"), (*_NOTHING, "stop", "finish", "finished", "fini", "terminé")),
    "pass": Name(N_("Pass"), (*_NOTHING, "passe", "passer")),
    "decline": Name(N_("Decline"), (*_NOTHING, "continue", "continuer", "refuse", "refuser")),
    "show": Name(N_("Show them"), ("reveal", "montrer", "révéler")),
    "keep": Name(N_("Keep"), ("garder",)),
    "reroll": Name(N_("Roll again"), ("roll", "relancer")),
    "bonus": Name(N_("Take the bonus")),
    "pay": Name(N_("Pay"), ("payer",)),
    "escalate": Name(N_("Escalate"), ("escalade",)),
    "reinforce": Name(N_("Reinforce"), ("renforcer",)),
    "concede": Name(N_("Give way"), ("yield", "céder")),
}

# "Ops" says that a card is not played for its event, but not what its points are to buy.
AMBIGUOUS_WORDS = {word: ["place", "check"] for word in ("ops", "operations", "support", "soutien")}

# A pile goes by era and side together: either alone would be too long for one menu.
GROUPS = {
    "independent": Name(N_("Independent")),
    "victorian_liberal": Name(N_("Victorian, Liberal")),
    "victorian_authoritarian": Name(N_("Victorian, Authoritarian")),
    "victorian_neutral": Name(N_("Victorian, neutral")),
    "edwardian_liberal": Name(N_("Edwardian, Liberal")),
    "edwardian_authoritarian": Name(N_("Edwardian, Authoritarian")),
    "edwardian_neutral": Name(N_("Edwardian, neutral")),
    "georgian_liberal": Name(N_("Georgian, Liberal")),
    "georgian_authoritarian": Name(N_("Georgian, Authoritarian")),
    "georgian_neutral": Name(N_("Georgian, neutral")),
}
