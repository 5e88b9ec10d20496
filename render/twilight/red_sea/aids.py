"""What Red Sea adds to a region's score, to /score and to /cards."""

from collections.abc import Iterator, Sequence

from engine.twilight.aids import ScoreForecast
from engine.twilight.components import WORLD
from render.language import _, all_of
from render.twilight.terms import name, titles


def sea_lanes(standing: str, bonus: int, total: int) -> str:
    text = _("{standing} + {bonus} for the Sea Lanes = {total}")
    return text.format(standing=standing, bonus=bonus, total=total)


def final(forecast: ScoreForecast) -> Iterator[str]:
    items = [
        _("{source} ({side} +{vp})").format(
            source=name(each.source), side=name(each.side), vp=each.vp
        )
        for each in forecast.final_bonuses
        if each.source != WORLD.china_card
    ]
    if items:
        yield _("That counts {items} after the regions.").format(items=all_of(items))


def under_the_deck(cards: Sequence[str]) -> Iterator[str]:
    if cards:
        yield _("Under the deck, in order: {cards}").format(cards=titles(cards))
