"""The answers to /score, /cards and /odds."""

from engine.influence.aids import OddsFor
from engine.twilight.aids import CardCount, ScoreForecast
from engine.twilight.components import US, USSR, WORLD
from engine.twilight.reports import RegionScored
from render.influence.piles import deck, piles
from render.language import N_, _
from render.markup import bold
from render.twilight.arithmetic import standings
from render.twilight.red_sea import aids as red_sea
from render.twilight.terms import TERMS, dot, lead, name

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
    heading = deck(count.deck_size, count.reshuffle_turn)
    return "\n\n".join([heading, *red_sea.under_the_deck(count.bottom), *piles(count, TERMS)])
