"""What everything is called, and what else players type for it."""

from engine.cia_kgb.components import GROUPS
from render.language import LANGUAGES, N_, speaking
from render.presenter import Name

SIDES = {
    "cia": Name(N_("CIA"), ("blue", "bleu", "us", "usa")),
    "kgb": Name(N_("KGB"), ("red", "rouge", "ussr", "urss")),
}

FACTIONS = {
    "military": Name(N_("Military"), ("mil", "army", "militaire")),
    "political": Name(N_("Political"), ("pol", "politics")),
    "economic": Name(N_("Economic"), ("eco", "economy", "économique")),
    "media": Name(N_("Media"), ("med", "médias")),
}

WORDS = {
    "recruit": Name(N_("Recruit"), ("r", "draw", "hit", "recruter", "piocher")),
    "pass": Name(N_("Pass"), ("p", "pass and end", "stand", "keep", "no", "non", "garder")),
    "discard": Name(N_("Discard"), ("drop", "jeter")),
    "put_back": Name(N_("Put back"), ("put it back", "return", "reposer", "laisser")),
    "look": Name(N_("See Agent X"), ("see", "peek", "voir", "regarder")),
    "first": Name(N_("Act first"), ("1st", "me", "i start", "moi", "premier", "je commence")),
    "second": Name(N_("Act second"), ("2nd", "opponent", "deuxième", "adversaire")),
}

AGENTS = {
    "master_spy": Name(N_("Master Spy"), ("spy", "ms", "espion")),
    "deputy_director": Name(N_("Deputy Director"), ("deputy", "dd", "adjoint")),
    "double_agent": Name(N_("Double Agent"), ("double",)),
    "analyst": Name(N_("Analyst")),
    "assassin": Name(N_("Assassin")),
    "director": Name(N_("Director")),
}

OBJECTIVES = {
    "afghanistan": Name(N_("Afghanistan")),
    "angola": Name(N_("Angola")),
    "chile": Name(N_("Chile")),
    "congo": Name(N_("Congo")),
    "cuba": Name(N_("Cuba")),
    "czechoslovakia": Name(N_("Czechoslovakia")),
    "egypt": Name(N_("Egypt")),
    "greece": Name(N_("Greece")),
    "honduras": Name(N_("Honduras")),
    "iran": Name(N_("Iran")),
    "korea": Name(N_("Korea")),
    "libya": Name(N_("Libya")),
    "panama": Name(N_("Panama")),
    "turkey": Name(N_("Turkey")),
    "vietnam": Name(N_("Vietnam")),
    "live_benefit": Name(N_("Live Benefit"), ("live aid", "benefit", "concert")),
    "nobel_peace_prize": Name(
        N_("Nobel Peace Prize"), ("nobel", "prix nobel", "prix nobel de la paix")
    ),
    "nuclear_escalation": Name(N_("Nuclear Escalation"), ("nuke", "escalation")),
    "olympic_games": Name(N_("Olympic Games"), ("olympics", "jo")),
    "space_race": Name(N_("Space Race"), ("space", "espace", "course à l'espace")),
    "summit_meeting": Name(N_("Summit Meeting"), ("summit", "sommet")),
}

GROUP_TITLES = {
    "guerilla": Name(N_("Guerilla"), ("guerrilla",)),
    "militia": Name(N_("Militia")),
    "mercenaries": Name(N_("Mercenaries")),
    "police": Name(N_("Police")),
    "infantry": Name(N_("Infantry")),
    "generals": Name(N_("Generals")),
    "workers": Name(N_("Workers")),
    "mafia": Name(N_("Mafia")),
    "food_companies": Name(N_("Food Companies"), ("food",)),
    "industry": Name(N_("Industry")),
    "oil_tycoons": Name(N_("Oil Tycoons"), ("oil", "pétrole")),
    "bankers": Name(N_("Bankers")),
    "students": Name(N_("Students")),
    "trade_union": Name(N_("Trade Union"), ("union",)),
    "nationalists": Name(N_("Nationalists")),
    "fundamentalists": Name(N_("Fundamentalists")),
    "opposition": Name(N_("Opposition")),
    "government": Name(N_("Government")),
    "artists": Name(N_("Artists")),
    "ngos": Name(N_("NGOs")),
    "phone_company": Name(N_("Phone Company"), ("phone", "téléphone")),
    "newspapers": Name(N_("Newspapers"), ("press", "journaux")),
    "radio": Name(N_("Radio")),
    "television": Name(N_("Television"), ("tv", "télé")),
}


def cards() -> dict[str, Name]:
    return {**OBJECTIVES, **AGENTS, **{group: _with_aliases(group) for group in GROUP_TITLES}}


def _with_aliases(group: str) -> Name:
    """A group also answers to its faction and value (`eco 4`)."""
    title, card = GROUP_TITLES[group], GROUPS[group]
    faction = FACTIONS[card.faction]
    aliases = []
    for language in LANGUAGES:
        with speaking(language):
            values = [f"{word} {card.influence}" for word in (str(faction), *faction.aliases)]
            aliases += [*title.aliases, *values]
    return Name(title.text, tuple(dict.fromkeys(aliases)))
