"""Where no official source settles a card, the reading that the referee follows."""

from render.language import N_

_MARKER_LAST = N_("the crisis roll comes before the marker, which does not modify it.")

READINGS = {
    "eight_nation_alliance": N_("using it for a naval attempt gives away no VP."),
    "third_department_okhrana": N_("if one card is left, all ten come back at once."),
    "tsarist_repression": N_(
        "the modified roll sets both the number and the place, and the Authoritarian picks the SP."
    ),
    "legacy_of_bismarck": N_("it binds both sides, for placement and support checks."),
    "dual_alliance": N_("both SP may go to one space."),
    "scramble_for_africa": N_("Belgium counts only if the Liberal chose to give it up."),
    "two_power_standard": N_("the duty lapses once the British Navy is in the last box."),
    "belgian_rule_in_congo": N_("the Annex icon replaces Belgium's Worker icon."),
    "liberals_gain_power_in_uk": N_("the independent space may have any icon."),
    "legacy_of_1848": N_("red-titled cards of either side count."),
    "russian_collapse": _MARKER_LAST,
    "winston_churchill": N_("it acts once, although its title is underlined."),
    "von_bethmann_hollweg": N_("a forced failure turns the navy's marker to +1, like any other."),
    "jean_jaures": N_("the Liberal may pay once for each roll."),
    "georges_clemenceau": N_("only the Liberal places more cheaply."),
    "revolution_of_1905": N_("whatever changes its ops changes the number of checks."),
    "balkan_federation": N_("taking its op on a first check keeps the second in the Balkans."),
    "war_in_the_balkans": _MARKER_LAST,
    "stolypin_land_reforms": N_("the SP is added even where the Liberal has none to lose."),
    "balkan_civil_war": _MARKER_LAST,
    "preventive_war": N_("the region must be able to lose 3 SP, or as many as any can."),
    "leopold_von_berchtold": N_("it binds both sides, and only their ops."),
    "popular_uproar": N_("there is no crisis roll, and the extra round comes last."),
    "intelligentsia": N_("the card must be worth exactly 2 ops."),
    "anarchist_attack": N_("the SP removed are Authoritarian."),
    "third_balkan_war": N_("each side removes the other's SP."),
    "von_lettow_vorbeck": N_("Libya pays here, although it never does in scoring."),
    "u_boat_offensive": N_("it is never Germany's only card."),
    "great_game": N_("a Britain already at war gets no second card."),
}
