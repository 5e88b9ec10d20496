"""The answers to /score, /cards and /odds."""

from engine.influence.aids import OddsFor
from engine.turmoil.aids import CardCount, ScoreForecast
from engine.turmoil.components import EUROPE
from engine.turmoil.reports import RegionScored
from engine.turmoil.scoring import liberal_gain, wins_outright
from render.influence.piles import deck, piles
from render.language import N_, _
from render.markup import bold
from render.turmoil.arithmetic import standings
from render.turmoil.terms import LEFT_TO_RIGHT, TERMS, dot, lead, name, titles

AIDS = {
    "score": N_("What each region would pay now, and final scoring now"),
    "cards": N_("Which cards are unseen, discarded or removed, and the next reshuffle"),
    "odds": N_("Exact odds of support checks in a space, or of naval attempts, crises and war"),
}


def odds_heading(fact: OddsFor) -> str:
    return f"{dot(fact.side)} {bold(name(fact.side))}"


def score_forecast(forecast: ScoreForecast) -> str:
    if forecast.outright_winner is None:
        text = _("Final scoring now would leave VP at {lead}.")
    else:
        text = _("In final scoring now, the Liberal would win with Control of Germany.")
    war = _("A war now would score {regions}: {lead}, before its own VP and losses.").format(
        regions=", ".join(name(each) for each in forecast.powers if each in EUROPE.board.regions),
        lead=lead(forecast.war_vp),
    )
    final = bold(text.format(lead=lead(forecast.final_vp)))
    return "\n".join([*map(_region_forecast, forecast.regions), final, war])


def _region_forecast(scored: RegionScored) -> str:
    net = lead(liberal_gain(scored)) if liberal_gain(scored) else _("even")
    if wins_outright(scored):
        net = _("the Liberal wins")
    heading = _("{region}: {net}").format(region=name(scored.region), net=net)
    return f"{bold(heading)}\n{standings(scored)}"


def card_count(count: CardCount) -> str:
    heading = deck(count.deck_size, count.reshuffle_turn)
    stability = [f"{dot(side)} {titles(count.stability[side])}" for side in LEFT_TO_RIGHT]
    available = "\n".join([bold(_("Stability cards")), *stability])
    return "\n\n".join([heading, *piles(count, TERMS), available])
