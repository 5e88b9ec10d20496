"""The answers to /score, /cards and /odds."""

from collections.abc import Sequence

from engine.twilight.aids import CardCount, OddsFor, ScoreForecast
from engine.twilight.components import US, USSR, WORLD
from engine.twilight.reports import RegionScored
from render.language import N_, _, ngettext
from render.markup import bold
from render.twilight.arithmetic import standings
from render.twilight.red_sea import aids as red_sea
from render.twilight.terms import PRINTED, dot, lead, name, titles

AIDS = {
    "score": N_("What each region would pay now, and final scoring now"),
    "cards": N_("Which cards are unseen, discarded or removed, and the next reshuffle"),
    "odds": N_("Exact odds of coups, realignments and wars in a country, or of the space race"),
}


def odds_heading(fact: OddsFor) -> str:
    text = _("{side} in {country}").format(side=name(fact.side), country=name(fact.space))
    return f"{dot(fact.side)} {bold(text)}"


def score_forecast(forecast: ScoreForecast) -> str:
    if forecast.outright_winner is None:
        final = _("Final scoring now would leave VP at {lead}.").format(
            lead=lead(forecast.final_vp)
        )
    else:
        final = _("Final scoring now: the {side} would win by controlling Europe.").format(
            side=name(forecast.outright_winner)
        )
    return "\n".join(
        [*map(_region_forecast, forecast.regions), bold(final), *red_sea.final(forecast)]
    )


def _region_forecast(scored: RegionScored) -> str:
    margin = scored.vp(US) - scored.vp(USSR)
    net = lead(margin) if margin else _("even")
    if WORLD.board.regions[scored.region].control_wins:
        for each in scored.standings:
            if each.tier == "control":
                net = _("{side} wins").format(side=name(each.side))
    if scored.won_by:
        net = _("{side} wins").format(side=name(scored.won_by))
    heading = _("{region}: {net}").format(region=name(scored.region), net=net)
    return f"{bold(heading)}\n{standings(scored)}"


def card_count(count: CardCount) -> str:
    piles = (
        (_("In your opponent's hand ({count})"), count.known_in_enemy_hand),
        (_("Unseen, in the deck or a hand ({count})"), count.unseen),
        (_("Discarded ({count})"), count.discards),
        (_("Removed from the game ({count})"), count.removed),
        (_("In effect ({count})"), count.in_effect),
    )
    sections = [_pile(heading, cards) for heading, cards in piles if cards]
    return "\n\n".join([_deck(count), *red_sea.under_the_deck(count.bottom), *sections])


def _deck(count: CardCount) -> str:
    size = ngettext(
        "The deck has {count} card.", "The deck has {count} cards.", count.deck_size
    ).format(count=count.deck_size)
    if count.reshuffle_turn is None:
        reshuffle = _("No reshuffle is in sight.")
    else:
        reshuffle = _("Expect the next reshuffle in the deal of turn {turn}.")
    return f"{size} {reshuffle.format(turn=count.reshuffle_turn)}"


def _pile(heading: str, cards: Sequence[str]) -> str:
    """The scoring cards, then a line for each side's events with the highest ops first."""
    ordered = sorted(cards, key=lambda card: (-PRINTED[card].ops, name(card)))
    lines = [bold(heading.format(count=len(cards)))]
    if regions := [name(region) for card in ordered if (region := PRINTED[card].scores)]:
        lines.append(_("Scoring: {regions}").format(regions=", ".join(regions)))
    events = [card for card in ordered if card not in WORLD.scoring_cards]
    for side in (US, USSR, None):
        if own := [card for card in events if PRINTED[card].side == side]:
            lines.append(f"{dot(side)} {titles(own)}")
    return "\n".join(lines)
