"""The stability cards. A space that one "needs" must be under its owner's control."""

from render.language import N_
from render.presenter import Name

STABILITY = {
    "workers_unite": Name(N_("Workers Unite"), ("workers",)),
    "farmer_collectives": Name(N_("Farmer Collectives"), ("collectives",)),
    "testimonials": Name(N_("Testimonials")),
    "popular_uproar": Name(N_("Popular Uproar"), ("uproar",)),
    "intelligentsia": Name(N_("Intelligentsia")),
    "left_wing_governments": Name(
        N_("Left-wing Governments"), ("left", "left-wing govts", "gouv. de gauche")
    ),
    "anarchist_attack": Name(N_("Anarchist Attack"), ("anarchists",)),
    "blockade": Name(N_("Blockade")),
    "silent_majority": Name(N_("Silent Majority")),
    "most_favoured_nation_liberal": Name(
        N_("Most Favoured Nation"), ("mfn", "most favored nation")
    ),
    "support_of_the_farmers": Name(N_("Support of the Farmers"), ("farmers", "farmers' support")),
    "absolutist_rule": Name(N_("Absolutist Rule"), ("absolutist",)),
    "support_of_the_generals": Name(
        N_("Support of the Generals"), ("generals", "généraux", "generals' support")
    ),
    "secret_treaty_clauses": Name(
        N_("Secret Treaty Clauses"), ("secret treaty", "secret clauses", "clauses secrètes")
    ),
    "most_favoured_nation_authoritarian": Name(
        N_("Most Favoured Nation"), ("mfn", "most favored nation")
    ),
    "naval_law_amendment": Name(
        N_("Naval Law Amendment"), ("amendment", "naval law", "droit maritime")
    ),
    "elitist_art": Name(N_("Elitist Art")),
    "government_suppression": Name(
        N_("Government Suppression"), ("suppression", "répression d'état")
    ),
    "ecclesial_influence": Name(N_("Ecclesial Influence"), ("ecclesial",)),
    "limited_franchise": Name(N_("Limited Franchise"), ("franchise",)),
}

STABILITY_SUMMARIES = {
    "workers_unite": N_(
        "The Liberal tops up to control every Worker space of the region that the Authoritarian "
        "does not control."
    ),
    "farmer_collectives": N_("Liberal +1 in up to two Farmer spaces of the region."),
    "testimonials": N_(
        "Needs a Church space of the region. Liberal +1 in up to two of its Farmer, Worker or "
        "Annex spaces."
    ),
    "popular_uproar": N_(
        "Needs an Annex space in or next to a region that the Authoritarian is scoring. Liberal +1 "
        "there, and the scoring is off: its card goes back to hand, with an extra round to play "
        "it."
    ),
    "intelligentsia": N_(
        "Needs an Intellectual space of the region. Tension −1, and the Liberal takes a 2-op card "
        "from the discards."
    ),
    "left_wing_governments": N_(
        "Needs a Government space of the region. Liberal +1 in up to three of its uncontrolled "
        "spaces."
    ),
    "anarchist_attack": N_(
        "Needs an Intellectual or a Worker space of the region. Authoritarian −1 in one of its "
        "Monarch or Government spaces, or −3 with both kinds."
    ),
    "blockade": N_(
        "Needs the British Navy to lead. Authoritarian −1 in up to two Annex spaces anywhere."
    ),
    "silent_majority": N_("Needs four spaces of the region. Liberal +1 anywhere outside it."),
    "most_favoured_nation_liberal": N_(
        "Liberal +1 in up to two uncontrolled independent spaces next to the region."
    ),
    "support_of_the_farmers": N_(
        "For each Farmer space of the region that it controls, Authoritarian +1 in a different "
        "Church or Government space there."
    ),
    "absolutist_rule": N_(
        "Needs the region's Monarch space (Paris, in France) and another that is Government, Army "
        "or Annex. The Authoritarian gains 2 VP."
    ),
    "support_of_the_generals": N_(
        "Needs an Army space of the region. Tension +1, then an Authoritarian support check there "
        "with 3 ops."
    ),
    "secret_treaty_clauses": N_(
        "Needs two among the region's Annex spaces and independent neighbours. The Authoritarian "
        "draws a card, then discards any one."
    ),
    "most_favoured_nation_authoritarian": N_(
        "Authoritarian +1 in up to two uncontrolled independent spaces next to the region."
    ),
    "naval_law_amendment": N_(
        "Needs the German Navy to trail. It makes an extra naval attempt with 2 ops."
    ),
    "elitist_art": N_("Needs an Intellectual space of the region. The Authoritarian gains 1 VP."),
    "government_suppression": N_(
        "Needs a Government space of the region. Authoritarian +1 in up to three of its "
        "uncontrolled spaces."
    ),
    "ecclesial_influence": N_(
        "Needs the region's Church space. Authoritarian +2 in its Farmer, Worker or Army spaces."
    ),
    "limited_franchise": N_(
        "Needs a Bourgeoisie space of the region. Authoritarian +2 in its Government or Monarch "
        "spaces."
    ),
}
