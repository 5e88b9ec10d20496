"""The mobilization cards. "You" is the side that the card's nation fights on."""

from render.language import N_
from render.presenter import Name

MOBILIZATION = {
    "serbien_muss_sterbien": Name(N_("Serbien muß Sterbien"), ("serbien",)),
    "poland_campaign": Name(N_("Poland Campaign")),
    "isonzo_campaign": Name(N_("Isonzo Campaign"), ("isonzo",)),
    "third_balkan_war": Name(N_("Third Balkan War"), ("Troisième guerre balkanique",)),
    "war_of_liberation_austria": Name(
        N_("War of Liberation (Austria-Hungary)"), ("liberation (austria)", "libération (autriche)")
    ),
    "war_of_liberation_ottoman": Name(
        N_("War of Liberation (Ottoman Empire)"), ("liberation (ottomans)", "libération (ottomans)")
    ),
    "british_blockade": Name(N_("Blockade")),
    "british_expeditionary_force": Name(
        N_("British Expeditionary Force"), ("bef", "expeditionary force", "corps expéditionnaire")
    ),
    "gallipoli_allenby": Name(N_("Gallipoli / Allenby"), ("gallipoli", "allenby")),
    "salonika": Name(N_("Salonika")),
    "salerno_anzio": Name(N_("Salerno / Anzio"), ("salerno", "anzio")),
    "avenging_pavia": Name(N_("Avenging Pavia"), ("pavia",)),
    "plan_xvi": Name(N_("Plan XVI"), ("plan 16",)),
    "plan_xvii": Name(N_("Plan XVII"), ("plan 17",)),
    "colonial_sunset": Name(N_("Colonial Sunset")),
    "plan_xv": Name(N_("Plan XV"), ("plan 15",)),
    "von_lettow_vorbeck": Name(N_("Von Lettow-Vorbeck"), ("lettow",)),
    "u_boat_offensive": Name(N_("U-boat Offensive"), ("u boat", "u boats", "guerre sous-marine")),
    "east_wall_west_wall": Name(N_("East Wall / West Wall"), ("west wall", "east wall")),
    "guns_of_august": Name(N_("Guns of August"), ("guns",)),
    "two_front_war": Name(N_("Two Front War"), ("two fronts",)),
    "kaiser_wilhelms_plan": Name(
        N_("Kaiser Wilhelm's Plan"), ("tannenberg", "wilhelm's plan", "plan du kaiser")
    ),
    "tirol_war": Name(N_("Tirol War"), ("tyrol war",)),
    "neutrality": Name(N_("Neutrality")),
    "mare_nostrum": Name(N_("Mare Nostrum")),
    "savoyard_war": Name(N_("Savoyard War"), ("savoy",)),
    "balkan_reconquista": Name(N_("Balkan Reconquista"), ("reconquista",)),
    "north_african_empire": Name(N_("North-African Empire")),
    "persian_campaign": Name(N_("Persian Campaign"), ("persia",)),
    "caucasus_campaign_ottoman": Name(
        N_("Caucasus Campaign"), ("caucasus", "caucasus (ottomans)", "caucase (ottomans)")
    ),
    "great_game": Name(N_("The Great Game")),
    "day_15_attack": Name(N_("Day 15 Attack"), ("day 15",)),
    "six_weeks_attack": Name(N_("Six Weeks Attack"), ("six weeks",)),
    "galician_campaign": Name(N_("Galician Campaign")),
    "caucasus_campaign_russian": Name(
        N_("Caucasus Campaign"), ("caucasus", "caucasus (russia)", "caucase (russie)")
    ),
}

MOBILIZATION_SUMMARIES = {
    "serbien_muss_sterbien": N_(
        "Needs the Dual Alliance. The Authoritarian tops up to control Serbia. Cancels the War of "
        "Liberation against Austria-Hungary."
    ),
    "poland_campaign": N_(
        "Needs the Dual Alliance, Authoritarian control of Galicia, and Russia outside the Central "
        "Powers. Gain 1 VP and top up to control Poland."
    ),
    "isonzo_campaign": N_("The Authoritarian tops up to control Italy."),
    "third_balkan_war": N_(
        "Twice over: remove 2 enemy SP from the Balkans, then your opponent may remove 1 of yours "
        "there."
    ),
    "war_of_liberation_austria": N_(
        "Needs the Balkans in the Entente. The Liberal tops up to control Bosnia and Croatia."
    ),
    "war_of_liberation_ottoman": N_("Both sides are wiped out of Constantinople."),
    "british_blockade": N_(
        "Needs the British Navy to lead. Liberal +1 in every German space, and it tops up to "
        "control Kiel."
    ),
    "british_expeditionary_force": N_(
        "France First. Gain 1 VP, and Liberal +1 in three French spaces that the Authoritarian "
        "does not control. US Interventionism doubles both."
    ),
    "gallipoli_allenby": N_(
        "Needs the Ottomans in the Central Powers. The Liberal tops up to control Constantinople."
    ),
    "salonika": N_(
        "Needs the Balkans or Austria-Hungary in the Central Powers. The Liberal tops up to "
        "control one Balkan space."
    ),
    "salerno_anzio": N_("Needs Italy in the Central Powers. The Liberal tops up to control it."),
    "avenging_pavia": N_("Needs Italy in the Central Powers. The Liberal tops up to control it."),
    "plan_xvi": N_(
        "Needs Liberal control of the French Armed Forces. Guns of August and Two Front War pay 2 "
        "VP less."
    ),
    "plan_xvii": N_(
        "Gain 1 VP, and move up to 3 Liberal SP from the French Armed Forces to Alsace-Lorraine."
    ),
    "colonial_sunset": N_(
        "Needs the British Navy to lead. Liberal +8 among Colonials and its Annex neighbours. "
        "France First cards pay 1 VP more."
    ),
    "plan_xv": N_("Liberal +1 in France. France First cards pay 1 VP less."),
    "von_lettow_vorbeck": N_(
        "Needs the German Navy to lead. Gain 1 VP for each that you control of Libya, Algeria, "
        "Tunisia, Morocco and an annexed Belgium."
    ),
    "u_boat_offensive": N_(
        "May be added to Germany's card. Pay 2 VP, and the German Navy catches up with the "
        "British, with no reward on the way."
    ),
    "east_wall_west_wall": N_("No SP enters or leaves Germany any more."),
    "guns_of_august": N_(
        "France First. Needs the Schlieffen Plan. Gain 6 VP and abandon Belgium. Liberal −2 in "
        "France, and −2 each for German Army Expansion and Bethmann-Hollweg."
    ),
    "two_front_war": N_(
        "Gain 2 VP, and 1 each for German Army Expansion and Bethmann-Hollweg. Authoritarian −1 in "
        "every German space that it controls."
    ),
    "kaiser_wilhelms_plan": N_("Gain 2 VP. Cancels Six Weeks Attack and Galician Campaign."),
    "tirol_war": N_(
        "Needs Italy in the Entente and under Liberal control, and Austria-Hungary in the Central "
        "Powers. Gain 1 VP and top up to control Alto Adige."
    ),
    "neutrality": N_("Add 2 SP in Alto Adige."),
    "mare_nostrum": N_(
        "Needs the Ottomans on the other side. Add 1 SP in Libya, Tunisia, Algeria, Morocco and "
        "Spain/Portugal."
    ),
    "savoyard_war": N_(
        "France First. Needs Authoritarian control of Italy. The Authoritarian gains 1 VP and tops "
        "up to control Nice."
    ),
    "balkan_reconquista": N_(
        "Needs the Balkans at war and your control of Constantinople. Add 1 SP in Greece, "
        "Macedonia, Romania and Bulgaria."
    ),
    "north_african_empire": N_(
        "Needs Authoritarian control of Constantinople. Authoritarian +1 in Libya, Tunisia, "
        "Algeria and Morocco."
    ),
    "persian_campaign": N_("Needs your control of Constantinople. Gain 1 VP."),
    "caucasus_campaign_ottoman": N_("Needs your control of Constantinople. Gain 2 VP."),
    "great_game": N_(
        "Needs Russia in the Central Powers. The Authoritarian gains 3 VP. A neutral Britain joins "
        "the Entente, and may play a card of priority 5 or more."
    ),
    "day_15_attack": N_(
        "Needs Russia in the Entente. Pay 1 VP. Guns of August pays 2 VP less, and Kaiser "
        "Wilhelm's Plan 2 more."
    ),
    "six_weeks_attack": N_(
        "Needs Russia in the Entente. The Liberal tops up to control East Prussia."
    ),
    "galician_campaign": N_(
        "Needs Russia in the Entente and Austria-Hungary in the Central Powers. Gain 1 VP and top "
        "up to control Galicia and Budapest."
    ),
    "caucasus_campaign_russian": N_("Top up to control Constantinople."),
}
