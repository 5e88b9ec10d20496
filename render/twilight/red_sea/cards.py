"""What each Red Sea card does, in our own words, and where its sources leave a doubt."""

from collections.abc import Iterator

from engine.twilight.components import Card
from render.language import N_, _

SUMMARIES = {
    "peace_corps": N_(
        "USSR −1 in a country that it does not control. Then US +1 in each of two countries "
        "that the US controls."
    ),
    "zbig": N_(
        "The US coups with 3 ops in any region. DEFCON does not move, and no flashpoint card is "
        "turned."
    ),
    "ogaden_war": N_(
        "The US attacks Ethiopia and needs 5+, at −1 per Soviet neighbour. A win pays 2 VP and "
        "converts USSR influence there. 2 military ops. Barred by F-5Es."
    ),
    "usaid": N_(
        "The US spends 1 op. In a headline, it may also choose to go first in each action round "
        "of the turn."
    ),
    "albano_stalinist_economics": N_(
        "This turn, a USSR card that buys any influence in Africa is worth 1 op less, but at "
        "least 1."
    ),
    "the_victorious_leader": N_(
        "The US adds 4 influence, at most 2 a country, next to countries that the USSR "
        "controlled when the round began."
    ),
    "eritrean_popular_liberation_front": N_(
        "Only if the USSR controls Ethiopia: the US gains 1 VP, and adds 1 influence there and "
        "1 in a neighbour."
    ),
    "centcom": N_("The US picks a country. The USSR can never again coup or realign there."),
    "carter_doctrine": N_("Once this turn, the US may set a die to 1 or 6 before it is rolled."),
    "kenya_joins_rapid_deployment_force": N_(
        "US +1 in Kenya. Then USSR −1 in a country that it does not control."
    ),
    "voice_of_america_in_amharic": N_(
        "The US spends 1 op. For the rest of the turn, its 1-op cards are worth 2."
    ),
    "french_connections": N_(
        "The US wipes the USSR out of Djibouti or Madagascar, then adds 2 influence in one of "
        "the two."
    ),
    "the_events_of_86": N_(
        "The US gains 1 VP if the USSR controls South Yemen. It then removes 1 USSR influence "
        "from the Middle East for each country that it controls there."
    ),
    "hero_of_the_crossing": N_(
        "The US discards a USSR event if it holds one, then takes a US or neutral event from "
        "the discards."
    ),
    "israeli_periphery_doctrine": N_(
        "The US may realign twice in Africa at +1, whatever the DEFCON."
    ),
    "the_strongman_of_sudan": N_("US +1 in Sudan, and 1 more for each USSR influence in Ethiopia."),
    "afghanistan_invaded": N_(
        "This turn, USSR cards are worth 1 op less, but at least 1. Ends and bars Presidential "
        "Directive 30."
    ),
    "daniel_arap_moi": N_(
        "If the US controls Kenya, it gains 1 VP and moves DEFCON up or down by 1. Otherwise US "
        "+2 in Kenya."
    ),
    "soviets_airlift_cubans": N_("The USSR wipes the US out of one African country."),
    "detente": N_(
        "The USSR gains 2 military ops and the US loses 2. If the US has Romanian Autonomy, the "
        "USSR takes it face up."
    ),
    "the_lion_falters": N_(
        "If the USSR controls Ethiopia, it gains 2 VP. Otherwise the US is wiped out there, and "
        "USSR +1. Allows Mengistu."
    ),
    "dhofar_rebellion": N_(
        "Only if the USSR controls South Yemen: USSR +1 in Oman, and +1 in another Middle East "
        "country."
    ),
    "nasserism": N_("This turn, the USSR rolls at +1 in its coups."),
    "t62s_and_kalashnikovs": N_(
        "This turn, USSR cards are worth 1 op more, up to 3. A 4-op card stays at 4."
    ),
    "gosplan_advisers": N_("The USSR draws two cards, then discards any two from its hand."),
    "the_derg": N_(
        "USSR +2 in Ethiopia. If the USSR then controls it, its stability becomes 3 for good."
    ),
    "mengistu_haile_mariam": N_(
        "The USSR may play a US event from its hand as its own, with the two sides swapped. "
        "Needs The Lion Falters first."
    ),
    "us_presidential_elections": N_(
        "As the USSR headline, it goes first and cancels the US headline. Otherwise it does "
        "nothing."
    ),
    "f5es_delivered": N_(
        "The USSR may realign once in each African country, whatever the DEFCON. Bars Ogaden War."
    ),
    "marxist_leninist_vanguard_parties": N_(
        "The USSR moves up to 3 influence out of one country into others, at most 2 a country."
    ),
    "presidential_directive_30": N_(
        "The USSR may add 1 influence anywhere, and may take an eighth action round this turn. "
        "Barred by Afghanistan Invaded."
    ),
    "cyrus_vance": N_(
        "The USSR sees two random US cards and discards one of them. It gains 2 VP if that is a "
        "USSR event."
    ),
    "stagflation": N_(
        "The US shows its scoring cards, and must play one of them in its next action round. "
        "The USSR may spend 2 ops."
    ),
    "cento_collapses": N_("The USSR removes 2 US influence from the Middle East."),
    "anti_zionist_committee": N_(
        "The USSR may realign twice in the Middle East at +1, whatever the DEFCON."
    ),
    "mr_nyet": N_(
        "DEFCON drops by 1. The USSR then wipes the US out of two countries where it has "
        "influence itself, at most one a region."
    ),
    "africa_scoring": N_(
        "Presence 1, domination 3, control 4, plus 1 a battleground, then the Sea Lanes. A side "
        "with Ethiopia, Somalia and more African countries wins the game."
    ),
    "middle_east_scoring": N_(
        "Presence 3, domination 5, control 7, plus 1 a battleground, then the Sea Lanes."
    ),
    "romanian_autonomy": N_(
        "Ops only, with 1 more if you are behind in VP. Then it is the opponent's, face down "
        "until next turn. Worth 1 VP to its holder in final scoring."
    ),
    "famine": N_(
        "You mark two linked countries, then coup a marked one with 2 ops. Any coup in a marked "
        "country rolls at +1, and a success lifts its marker."
    ),
    "separatists": N_(
        "In one country that is not a battleground, your influence rises to match the enemy's."
    ),
    "arab_league": N_(
        "You gain 3 VP if you control three of Egypt, Sudan, Saudi Arabia, Oman and the two Yemens."
    ),
    "apollo_soyuz_test_project": N_("You advance one box in the space race, with its reward."),
    "indian_ocean_zone_of_peace": N_(
        "You gain 2 VP. This turn, a coup in any country lowers DEFCON as in a battleground."
    ),
    "we_are_the_world": N_(
        "Only while there is famine: the US gains 1 VP, and trades one famine marker for 2 "
        "influence in that country."
    ),
    "diego_garcia": N_("US +2 and USSR −1 in the Sea Lanes."),
    "malagasy_constitutional_referendum": N_(
        "US −1 in Madagascar. The USSR then adds what it needs to control it."
    ),
    "yemeni_presidential_assassinations": N_(
        "DEFCON drops by 1. The USSR then takes control of Yemen on a roll of 4+, at +1 for "
        "each Middle East country that it controls."
    ),
    "seychelles": N_("USSR +1 in the Sea Lanes for each Middle East country with no US influence."),
    "oau": N_(
        "You discard an enemy event from your hand, without firing it. On a roll of 4+ you "
        "spend its ops."
    ),
    "water_wars": N_(
        "Only if your opponent controls Egypt and Ethiopia: it is wiped out of the one where it "
        "has more influence. The phasing side picks on a tie."
    ),
}

# Shown while the card has anything under `unsure` in its data.
DOUBTS = {
    "ogaden_war": N_("One source alone gives the number of military ops."),
    "albano_stalinist_economics": N_("Two sources give it 2 ops, and the rulebook's draft list 1."),
    "centcom": N_("The sources disagree on whether it leaves the game."),
    "gosplan_advisers": N_("The sources disagree on whether it leaves the game."),
    "french_connections": N_("One source has both halves happen in the same country."),
    "afghanistan_invaded": N_(
        "One source alone gives the minimum of 1 op. We keep an eighth round that the USSR needs "
        "for a scoring card."
    ),
    "daniel_arap_moi": N_("We take it that the US cannot leave DEFCON alone, except at 5."),
    "voice_of_america_in_amharic": N_("We take it that the event's own op stays at 1."),
    "dhofar_rebellion": N_("One source alone says that the second country cannot be Oman."),
    "presidential_directive_30": N_(
        "One source allows the Sea Lanes, and the other only countries."
    ),
    "stagflation": N_("An example in the rulebook gives the ops only if a scoring card is shown."),
    "indian_ocean_zone_of_peace": N_("One source alone gives the VP."),
    "carter_doctrine": N_("No source says whether it can set an enemy die."),
    "zbig": N_("We take it that the coup earns military ops and turns no card."),
    "famine": N_(
        "We take it that the coup is an ordinary one, with military ops and DEFCON limits."
    ),
    "mr_nyet": N_("We take it that Egypt, where it lies in two regions, uses up both picks."),
    "hero_of_the_crossing": N_(
        "We take it that the discard is not a price, and that scoring cards cannot be taken."
    ),
    "the_victorious_leader": N_("In a headline, we look at control as this card begins."),
    "mengistu_haile_mariam": N_(
        "We take it that the countries and cards named in the event stay the same."
    ),
    "africa_scoring": N_(
        "We take it that the outright win needs this card, and does not apply in final scoring."
    ),
    "israeli_periphery_doctrine": N_(
        "We take its realignments to be free ones, which DEFCON does not limit."
    ),
    "f5es_delivered": N_("We take its realignments to be free ones, which DEFCON does not limit."),
    "anti_zionist_committee": N_(
        "We take its realignments to be free ones, which DEFCON does not limit."
    ),
}


def doubts(card: str, printed: Card) -> Iterator[str]:
    if printed.unsure:
        doubt = _(DOUBTS[card]) if card in DOUBTS else _("Check it against your copy.")
        yield _("† Not confirmed. {doubt}").format(doubt=doubt)


def guest_note(price: int) -> str:
    text = _("It comes from the other game: with crossover=yes, it can be drafted for {price}.")
    return text.format(price=price)
