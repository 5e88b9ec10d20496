"""The names on the tracks: eras, ships, alliances and war markers."""

from render.language import N_
from render.presenter import Name

ERAS = {
    "victorian": Name(N_("Victorian era")),
    "edwardian": Name(N_("Edwardian era")),
    "georgian": Name(N_("Georgian era")),
}

NAVIES = {"authoritarian": N_("German Navy"), "liberal": N_("British Navy")}
ALLIANCES = {"authoritarian": N_("Central Powers"), "liberal": N_("Entente")}

SHIPS = {
    "pre_dreadnought": N_("Pre-Dreadnought"),
    "dreadnought": N_("Dreadnought"),
    "nassau": N_("Nassau"),
    "bellerophon": N_("Bellerophon"),
    "helgoland": N_("Helgoland"),
    "colossus": N_("Colossus"),
    "kaiser": N_("Kaiser"),
    "orion": N_("Orion"),
    "moltke": N_("Moltke"),
    "king_george_v": N_("George V"),
    "konig": N_("König"),
    "queen_elizabeth": N_("Elizabeth"),
    "bayern": N_("Bayern"),
    "revenge": N_("Revenge"),
}

# What a box gives: on the board, then in a sentence.
ABILITIES = {
    "support_abroad": (N_("+2 SP"), N_("1 SP in two uncontrolled independent spaces")),
    "hamper_ops": (N_("Enemy −1 op"), N_("enemy cards of 3+ ops lose 1")),
    "extra_attempt": (N_("Extra attempt"), N_("an extra round for a naval attempt at −1")),
    "event_and_ops": (N_("Event and ops"), N_("one card a turn for both event and ops")),
    "see_hand": (N_("Sees hand"), N_("sees the enemy hand after round 2")),
    "extra_stability": (N_("+1 stability"), N_("one more stability card at each scoring")),
    "reroll": (N_("Re-roll"), N_("one re-roll a turn")),
    "exchange_cards": (N_("Swap cards"), N_("may discard 2 cards and draw 3")),
}

# The markers that do not bear the id of their card.
MARKERS = {
    "three_emperor_league": Name(N_("Three Emperor League")),
    "balkan_wars": Name(N_("Balkan Wars")),
    "schlieffen_plan": Name(N_("Schlieffen Plan")),
    "bethmann_hollweg": Name(N_("Bethmann-Hollweg")),
}
