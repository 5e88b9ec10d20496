"""The answers to /score, /cards and /odds."""

from collections.abc import Sequence

from engine.turmoil.aids import CardCount, OddsFor, ScoreForecast
from engine.turmoil.components import EUROPE
from engine.turmoil.reports import RegionScored
from engine.turmoil.scoring import liberal_gain, wins_outright
from render.language import N_, _, ngettext
from render.markup import bold
from render.turmoil.arithmetic import standings
from render.turmoil.terms import LEFT_TO_RIGHT, dot, lead, name, titles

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
    piles = (
        (_("In your opponent's hand ({count})"), count.known_in_enemy_hand),
        (_("Unseen, in the deck or a hand ({count})"), count.unseen),
        (_("Discarded ({count})"), count.discards),
        (_("Removed from the game ({count})"), count.removed),
        (_("In effect ({count})"), count.in_effect),
    )
    sections = [_pile(heading, cards) for heading, cards in piles if cards]
    stability = [f"{dot(side)} {titles(count.stability[side])}" for side in LEFT_TO_RIGHT]
    available = "\n".join([bold(_("Stability cards")), *stability])
    return "\n\n".join([_deck(count), *sections, available])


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
    ordered = sorted(cards, key=lambda card: (-EUROPE.cards[card].ops, name(card)))
    lines = [bold(heading.format(count=len(cards)))]
    if regions := [name(region) for card in ordered if (region := EUROPE.cards[card].scores)]:
        lines.append(_("Scoring: {regions}").format(regions=", ".join(regions)))
    events = [card for card in ordered if not EUROPE.cards[card].scores]
    for side in (*LEFT_TO_RIGHT, None):
        if own := [card for card in events if EUROPE.cards[card].side == side]:
            lines.append(f"{dot(side)} {titles(own)}")
    return "\n".join(lines)
