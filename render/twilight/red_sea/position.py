"""What Red Sea's cards and rules add to the public position in words."""

from collections.abc import Iterator

from engine.twilight.red_sea.components import HORN
from engine.twilight.view import ActiveEffect, TwilightView
from render.language import _
from render.twilight.red_sea.aids import under_the_deck
from render.twilight.terms import name, titles


def autonomy(view: TwilightView) -> str | None:
    if view.china is None or view.components.china_card != HORN.china_card:
        return None
    text = (
        _("Romanian Autonomy: {side}, face up")
        if view.china_face_up
        else _("Romanian Autonomy: {side}, face down")
    )
    return text.format(side=name(view.china))


def piles(view: TwilightView) -> Iterator[str]:
    yield from under_the_deck(view.bottom)
    if view.drafted:
        yield _("Drafted: {cards}").format(cards=titles(view.drafted))


def detail(effect: ActiveEffect) -> str | None:
    """What an effect's title alone would not say."""
    match effect.card:
        case "famine" | "centcom":
            return ", ".join(map(name, effect.detail))
        case "afghanistan_invaded" if effect.detail:
            return _("{side} −1 op this turn").format(side=name(effect.side))
        case "usaid":
            return _("{side} goes first").format(side=name(effect.side))
        case "carter_doctrine" | "deep_space_probe":
            return name(effect.side)
    return None
