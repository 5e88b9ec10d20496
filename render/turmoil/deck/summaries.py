"""What each strategy card does. "You" is the side that carries out a neutral event."""

from render.language import N_

STRATEGY_SUMMARIES = {
    "admiral_von_tirpitz": N_(
        "Tension +1 and a crisis roll. The Authoritarian may then give up 1 or 2 SP in Germany, to "
        "advance its navy a box for each."
    ),
    "state_secularism_in_france": N_(
        "The French Catholic Church leaves the map, with its SP and its links."
    ),
    "second_international": N_(
        "Needs Tension 2 or less. Liberal +1 in up to four spaces that have no Authoritarian SP."
    ),
    "franz_ferdinand": N_(
        "Authoritarian +1 in up to three spaces of Austria-Hungary that the Liberal does not "
        "control. Until Gavrilo Princip, Authoritarian control of Vienna and Budapest caps Tension "
        "at 3."
    ),
    "dreyfus_affair": N_(
        "Add 2 SP in France. This turn, your opponent's ops buy SP there at twice the price."
    ),
    "france_scoring": N_(
        "Stability cards, then presence 3, domination 6, control 9, +1 for each battleground and "
        "independent neighbour. Then a crisis roll."
    ),
    "austria_hungary_scoring": N_(
        "Stability cards, then presence 2, domination 4, control 6, +1 for each battleground and "
        "independent neighbour. Then a crisis roll."
    ),
    "russia_scoring": N_(
        "Stability cards, then presence 3, domination 6, control 9, +1 for each battleground and "
        "independent neighbour. Then a crisis roll."
    ),
    "russo_japanese_war": N_(
        "The Authoritarian loses 4 SP among the Tsarist Army, Nicolas II, St Petersburg and "
        "Moscow, at most 2 a space."
    ),
    "entente_cordiale": N_(
        "Liberal +4 in French spaces that the Authoritarian does not control, at most 2 a space. "
        "Its marker joins the Great War track: Britain will fight, for +2 on the Liberal war roll."
    ),
    "foreign_investments": N_(
        "The Liberal moves up to 4 SP from French or German Worker spaces to Russia, "
        "Austria-Hungary or the Balkans, at most 2 into a space."
    ),
    "magyarization": N_(
        "Liberal +3 in Budapest, then a support check in Austria-Hungary with this card's ops."
    ),
    "traditionalism": N_("Authoritarian +4 in Farmer spaces, at most 2 a space."),
    "radical_party_founded": N_(
        "Liberal +1 in up to four French spaces that the Authoritarian does not control."
    ),
    "lord_fisher": N_(
        "The British Navy reaches HMS Dreadnought if it has not yet. From now on, Liberal naval "
        "attempts get +1."
    ),
    "stymied": N_("This turn, your opponent's cards lose 1 op, but keep at least 1."),
    "eight_nation_alliance": N_(
        "Pair it with an enemy card, to use that card's ops without its event. Spending this "
        "card's own ops gives your opponent 1 VP."
    ),
    "bernhard_von_bulow": N_(
        "Needs three Monarch spaces under Authoritarian control. The Authoritarian may fire the "
        "event of any discard but a scoring card."
    ),
    "union_of_liberation": N_(
        "The Authoritarian loses 2 SP in Russia, then the Liberal makes a support check there with "
        "this card's ops. Allows Victor Chernov."
    ),
    "bonapartism_monarchism": N_(
        "The Authoritarian tops up to control the French Armed Forces, then makes a support check "
        "in France with this card's ops."
    ),
    "prussian_spirit": N_("Authoritarian +3 in Germany."),
    "socialist_movements": N_("Liberal +2 in Worker spaces."),
    "third_department_okhrana": N_(
        "The Authoritarian makes one Liberal stability card unavailable."
    ),
    "tsarist_repression": N_(
        "Roll, at +1 in the Edwardian era or +2 in the Georgian. That many Liberal SP in Russia go "
        "to Siberia, or to St Petersburg on 6+."
    ),
    "legacy_of_bismarck": N_(
        "This turn, nobody spends ops in the Balkans, and the two Balkan war cards skip their "
        "crisis roll."
    ),
    "franco_russian_alliance": N_(
        "Liberal +2 in French or Russian spaces that the Authoritarian does not control. Its "
        "marker replaces the Three Emperor League: Russia will join the Entente."
    ),
    "dual_alliance": N_(
        "Authoritarian +2 in German or Austro-Hungarian spaces that the Liberal does not control. "
        "Its marker joins the Great War track: +2 on the Authoritarian war roll."
    ),
    "scramble_for_africa": N_(
        "Authoritarian +3 among Morocco, Algeria, Tunisia and Libya, and Belgium once it is an "
        "Annex space."
    ),
    "two_power_standard": N_(
        "The Liberal's next two action rounds must be naval attempts, or three if the German Navy "
        "leads. A scoring card that cannot wait comes first."
    ),
    "military_tradition": N_("Authoritarian +2 in Army spaces."),
    "status_quo": N_("Authoritarian +3 in Bourgeoisie spaces."),
    "copenhagenization": N_(
        "Tension +1 and a crisis roll. The German Navy then falls back two boxes."
    ),
    "modernism": N_("Liberal +4 in Intellectual spaces, at most 2 a space."),
    "government_sponsored_art": N_(
        "Authoritarian +1 in every Intellectual space but Bosnia and Siberia."
    ),
    "absolutism": N_("This turn, the Authoritarian's later cards have 1 more op."),
    "march_of_history": N_("This turn, the Liberal's later cards have 1 more op."),
    "ferdinand_esterhazy": N_(
        "The Liberal loses a card at random. If it is an Authoritarian event, it fires."
    ),
    "kulturkampf": N_(
        "Two Liberal support checks in Intellectual or Church spaces with this card's ops. Enemy "
        "neighbours do not count."
    ),
    "spiritism_and_mysticism": N_(
        "Authoritarian −1 in up to four Church, Monarch or Bourgeoisie spaces, at most two in a "
        "region."
    ),
    "indecisiveness": N_("Tension −1. Add 1 SP anywhere."),
    "dreyfus_rehabilitated": N_(
        "Needs Liberal control of French Writers as the round began. Authoritarian −2 in the "
        "French Armed Forces and −2 elsewhere in France, then a Liberal support check in France "
        "with this card's ops."
    ),
    "kaiser_intervenes": N_("Tension +1. Authoritarian +1 anywhere."),
    "balkans_scoring": N_(
        "Stability cards, then presence 2, domination 4, control 6, +1 for each battleground and "
        "independent neighbour. Then a crisis roll."
    ),
    "second_hague_conference": N_(
        "The Authoritarian takes either 2 VP with Tension +1, or +1 in four Army or Monarch spaces."
    ),
    "belgian_rule_in_congo": N_(
        "The Liberal either pays 2 VP, or lets the Authoritarian top up to control Belgium, which "
        "becomes an Annex space."
    ),
    "liberals_gain_power_in_uk": N_(
        "Liberal +1 in one Government space of each region, and in one independent space."
    ),
    "young_turk_revolution": N_(
        "Liberal +1 in two spaces among Constantinople and the Balkans, then two support checks in "
        "the Balkans with this card's ops."
    ),
    "enver_pasha": N_(
        "Authoritarian +2 in Constantinople. At the next Balkans Scoring, control of Macedonia "
        "gives it one more stability card."
    ),
    "austria_annexes_bosnia": N_(
        "Tension +1 and a crisis roll. Then Authoritarian +3 in Bosnia, which now lies in "
        "Austria-Hungary as well as the Balkans."
    ),
    "schlieffen_plan_adopted": N_(
        "Authoritarian +1 in Belgium, and +1 on its war roll. Britain will fight, barring Splendid "
        "Isolation."
    ),
    "norwegian_independence": N_("Norway opens to play, with 2 Liberal SP."),
    "conrad_von_hotzendorf": N_(
        "Authoritarian +1 in every Army and Government space of Austria-Hungary. Tension +1."
    ),
    "germany_scoring": N_(
        "Stability cards, then presence 3, domination 6, control 9, +1 for each battleground and "
        "independent neighbour. Then a crisis roll. Liberal control wins the game."
    ),
    "traditionalists_gain_power": N_(
        "The Authoritarian moves up to 4 SP from Farmer or Army spaces to Government spaces of the "
        "same region."
    ),
    "viscount_grey": N_(
        "The Liberal gets 3 ops, or 4 in the Georgian era. They ignore Authoritarian control, for "
        "placing as for support checks."
    ),
    "control_of_the_channel": N_(
        "Needs your navy to lead. Fire the event of any discard but a scoring card."
    ),
    "naval_bill_fleet_law": N_("Tension +1 and a crisis roll. Your navy then advances a box."),
    "us_interventionism": N_(
        "The Liberal gets all its stability cards back, and +2 on its war roll if Britain fights."
    ),
    "declaration_of_independence": N_(
        "The Authoritarian tops up to control one Balkan space that the Liberal does not control."
    ),
    "legacy_of_1848": N_(
        "The Authoritarian shows its red-titled cards. The Liberal fires one of them, or spends "
        "this card's ops."
    ),
    "russian_collapse": N_(
        "Needs three Russian battlegrounds under Liberal control. Tension +1 and a crisis roll. "
        "Its marker then takes Russia out of the Great War."
    ),
    "jozef_pilsudski": N_(
        "Liberal +2 in or next to Poland, then a support check in Poland with this card's ops."
    ),
    "october_manifesto": N_("Needs Revolution of 1905. Liberal +5 in Russia, at most 2 a space."),
    "diagonal_politics": N_("Liberal +1 in every German space that the Authoritarian controls."),
    "second_duma_disbanded": N_(
        "Needs October Manifesto or Victor Chernov. All Liberal SP of one Russian space go to "
        "Siberia."
    ),
    "henry_wilson": N_(
        "Needs Entente Cordiale. One Authoritarian SP in the French Armed Forces turns Liberal, "
        "then a Liberal support check in France with this card's ops."
    ),
    "landslide_electoral_victory": N_("Liberal +1 in four spaces that it controls."),
    "triple_alliance": N_(
        "The Authoritarian tops up to control Italy. Its marker joins the Great War track: +2 on "
        "the Authoritarian war roll."
    ),
    "prince_heinrich": N_(
        "Needs the German Navy to lead. The Authoritarian gains 1 VP for each box of that lead."
    ),
    "winston_churchill": N_(
        "Needs the British Navy to lead. For each box of that lead, the Liberal may swap a card "
        "for a new one."
    ),
    "local_uprising": N_("Tension +1. Liberal +3 in Annex spaces."),
    "military_parade": N_(
        "Authoritarian +1 in every neighbour of one Army space that it controls."
    ),
    "central_authority": N_("Authoritarian +1 in every space that it controls in one region."),
    "von_bethmann_hollweg": N_(
        "The Authoritarian gets a second naval attempt each turn, but fails whenever its navy does "
        "not show +1. Its war roll gets +1."
    ),
    "jean_jaures": N_(
        "Tension −1. Until Raoul Villain, the Liberal may pay 1 VP before any crisis roll for "
        "Tension −1."
    ),
    "georges_clemenceau": N_(
        "Authoritarian −1 in every French space where both sides have SP. Until Aristide Briand, "
        "Authoritarian control in France adds nothing to the cost of SP."
    ),
    "alsace_lorraine_card": N_(
        "The Authoritarian gains 2 VP if it controls Alsace-Lorraine. Either way, it adds 2 SP "
        "there, with Tension +1."
    ),
    "revolution_of_1905": N_(
        "Tension +1. One Liberal support check in Russia for each op of this card, adding Tension "
        "instead of ops. Then a crisis roll."
    ),
    "victor_chernov": N_(
        "Needs Union of Liberation. One Authoritarian SP turns Liberal in each of three Russian "
        "spaces. The Liberal must play two stability cards at the next Russia Scoring."
    ),
    "tangier_crisis": N_(
        "The Liberal pays 3 VP, or else: Authoritarian +2 in the French Armed Forces (any French "
        "space, if it controls them), Tension +1 and a crisis roll."
    ),
    "raoul_villain": N_("The Authoritarian gains 1 VP. Ends and bars Jean Jaurès."),
    "agadir_crisis": N_(
        "The Liberal either pays 1 VP and lets the Authoritarian top up to control Morocco, or "
        "gains 1 VP with Tension +2 and a crisis roll."
    ),
    "gavrilo_princip": N_(
        "Ends and bars Franz Ferdinand. Tension +2 and a crisis roll. Barred once the "
        "Authoritarian has won or tied the roll for Yugoslavia."
    ),
    "balkan_federation": N_(
        "Liberal +1 in the Balkans. This turn, a Liberal card spent entirely there has 1 more op."
    ),
    "patriotism_nationalism": N_(
        "One Liberal SP turns Authoritarian in each of three Worker spaces."
    ),
    "parliament_act_of_1911": N_(
        "The Liberal gains 1 VP, and 1 for each that it controls of Belgium, the Netherlands, "
        "Spain/Portugal, Denmark, Norway and Sweden."
    ),
    "war_in_the_balkans": N_(
        "Tension +1 and a crisis roll. Then Liberal −3 in the Balkans, and the Balkan Wars marker "
        "joins the Great War track."
    ),
    "us_non_interventionism": N_(
        "The Authoritarian gets all its stability cards back. Ends and bars US Interventionism."
    ),
    "stolypin_land_reforms": N_("Liberal −1 and Authoritarian +1 in every Russian Farmer space."),
    "balkan_civil_war": N_(
        "Tension +1 and a crisis roll. Then the Liberal matches the Authoritarian's SP in one "
        "Balkan space, and the Balkan Wars marker joins the Great War track."
    ),
    "funeral_of_edward_vii": N_("Tension −1. Liberal +1 in every Monarch space."),
    "freedom_and_accord_party": N_(
        "Needs Young Turk Revolution or Enver Pasha. The Liberal adds SP to break Authoritarian "
        "control of Constantinople, then as many in the Balkans as it has there, up to 4."
    ),
    "raid_on_the_sublime_porte": N_(
        "Needs Young Turk Revolution or Enver Pasha. A crisis roll, then the Liberal is wiped out "
        "of Constantinople, and up to 4 Authoritarian SP move from there to the Balkans."
    ),
    "perfidious_italy": N_(
        "Liberal +2 in Italy and +2 in Libya. Its marker joins the Great War track, in place of "
        "any Triple Alliance."
    ),
    "splendid_isolation": N_(
        "Liberal −1 in the Netherlands, Belgium, Norway, Sweden and Paris. Its marker joins the "
        "Great War track, in place of any Entente Cordiale: Britain stays out."
    ),
    "yugoslavia": N_(
        "Both roll, at +1 for each they control of Serbia, Montenegro, Bosnia, Croatia and "
        "Macedonia. Unless beaten, the Authoritarian converts all Liberal SP in one of them and "
        "bars Gavrilo Princip."
    ),
    "exiles_escape_return": N_(
        "The Liberal may move up to 4 SP from Siberia to other Russian spaces, 1 into each."
    ),
    "reinhold_von_sydow": N_("From now on, Authoritarian naval attempts get +2."),
    "franco_british_naval_cooperation": N_(
        "Needs the Entente Cordiale marker. The British Navy advances a box, or two if it trails."
    ),
    "arms_traders_industry": N_(
        "The Authoritarian gains as many VP as there is Tension. Barred while US Interventionism "
        "is in effect."
    ),
    "aristide_briand": N_(
        "Liberal +1 in two French Worker or Farmer spaces. If it controls Paris, in four, with 1 "
        "VP. Ends and bars Georges Clemenceau."
    ),
    "german_army_expansion": N_(
        "Authoritarian +1 in every German Army space that the Liberal does not control, and +1 on "
        "its war roll. Tension +1."
    ),
    "black_hand": N_(
        "Serbia, Bosnia, Montenegro or Macedonia gets 2 Authoritarian SP that nothing removes, and "
        "is closed to support checks."
    ),
    "attempted_neutrality": N_("Liberal +1 in three independent spaces."),
    "rosa_luxemburg": N_(
        "Roll, at +1 for each German Intellectual or Worker space under Liberal control. On 5+, "
        "fire a red-titled Liberal event from the discards."
    ),
    "preventive_war": N_(
        "The Authoritarian gains 2 VP and gives up 3 SP in one region. Tension −2."
    ),
    "mitteleuropa": N_(
        "The German Navy may fall back one or two boxes. Each gives 4 ops to place in Germany, "
        "Austria-Hungary, the Balkans, Denmark, Italy or Constantinople."
    ),
    "weltpolitik": N_(
        "The Authoritarian gains 4 VP. The Liberal may remove 1 Authoritarian SP from each of up "
        "to four spaces. Tension −1."
    ),
    "leopold_von_berchtold": N_(
        "Authoritarian +1 in the Balkans. Until the Balkan Wars marker is placed, ops buy SP there "
        "at twice the price."
    ),
    "istvan_tisza": N_("Liberal +1 in Transylvania, Budapest and Galicia. Tension −1."),
}
