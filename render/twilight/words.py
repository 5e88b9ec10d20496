"""The options that are plain words, and the submenus of a long pile of cards."""

from render.language import N_
from render.presenter import Name

# Shared by the ways of doing nothing, no two of which are ever offered together.
_NOTHING = ("skip", "none", "nothing", "no", "non", "rien", "aucun", "aucune")
_PLACE = ("place", "placer")

WORDS = {
    "event": Name(N_("Event"), ("ev", "evt", "event first", "événement", "événement d'abord")),
    "influence": Name(
        N_("Influence"), (*_PLACE, "inf", "infl", "place influence", "placement", "poser")
    ),
    "coup": Name(N_("Coup"), ("coups", "coup d'état")),
    "realign": Name(
        N_("Realign"),
        ("realignment", "realignments", "realigns", "réalignement", "réalignements", "réaligner"),
    ),
    "space": Name(N_("Space"), ("space race", "espace", "course à l'espace")),
    "done": Name(N_("Done"), (*_NOTHING, "stop", "finish", "finished", "fini", "terminé")),
    "pass": Name(N_("Pass"), (*_NOTHING, "passe", "passer")),
    "decline": Name(N_("Decline"), (*_NOTHING, "refuse", "refuser", "décliner")),
    "roll": Name(N_("Roll"), ("lancer",)),
    "keep": Name(N_("Keep"), ("take", "garder", "prendre")),
    "return": Name(N_("Return"), ("give back", "rendre")),
    "participate": Name(N_("Participate"), ("compete", "take part", "participer")),
    "boycott": Name(N_("Boycott"), ("boycotter",)),
    "defuse": Name(N_("Defuse"), ("cancel cmc", "cancel crisis", "désamorcer")),
    "end_game": Name(N_("End the game"), ("end game", "finir la partie", "terminer la partie")),
    "add": Name(N_("Add"), (*_PLACE, "ajouter")),
    "remove": Name(N_("Remove"), ("clear", "retirer", "enlever")),
    "concentrate": Name(N_("Concentrate"), ("concentrer",)),
    "spread": Name(N_("Spread"), ("split", "répartir")),
}

# "Ops" says that a card is not played for its event, but not what its points are to buy.
AMBIGUOUS_WORDS = {
    word: ["influence", "coup", "realign"] for word in ("ops", "operations", "ops first")
}

# By era and side together: either alone would leave piles too long for one menu.
CARD_GROUPS = {
    "early_us": Name(N_("Early War, US")),
    "early_ussr": Name(N_("Early War, USSR")),
    "early_neutral": Name(N_("Early War, neutral")),
    "mid_us": Name(N_("Mid War, US")),
    "mid_ussr": Name(N_("Mid War, USSR")),
    "mid_neutral": Name(N_("Mid War, neutral")),
    "late_us": Name(N_("Late War, US")),
    "late_ussr": Name(N_("Late War, USSR")),
    "late_neutral": Name(N_("Late War, neutral")),
}
