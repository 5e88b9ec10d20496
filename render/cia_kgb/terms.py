"""The small phrases that the sentences are made of."""

import re
from collections.abc import Iterable, Sequence

from engine.cia_kgb.components import GROUPS, OBJECTIVES, SIDES, Side
from engine.cia_kgb.view import ColdWarView
from engine.contract import View
from render.cia_kgb import names
from render.language import _
from render.markup import bold

_NAMES = (
    names.SIDES
    | names.FACTIONS
    | names.WORDS
    | names.AGENTS
    | names.OBJECTIVES
    | names.GROUP_TITLES
)
_DOTS = {"cia": "🔵", "kgb": "🔴"}
_EMBLEMS = {"military": "💣", "political": "✊", "economic": "💰", "media": "📰"}


def ours(view: View) -> ColdWarView:
    assert isinstance(view, ColdWarView)
    return view


def name(thing: str) -> str:
    return str(_NAMES[thing])


def listed(things: Iterable[str]) -> str:
    return ", ".join(map(name, things))


def dot(side: Side) -> str:
    return _DOTS[side]


def flag(side: Side) -> str:
    return f"{dot(side)} {name(side)}"


def faction(which: str) -> str:
    return f"{_EMBLEMS[which]} {name(which)}"


def sign(group: str) -> str:
    """A group's faction and influence, which no other group shares."""
    return f"{_EMBLEMS[GROUPS[group].faction]}{GROUPS[group].influence}"


def title(card: str) -> str:
    """A card's name, with the figure that matters most about it."""
    if card in GROUPS:
        return f"{name(card)} {sign(card)}"
    if card in OBJECTIVES:
        return _("{objective} ({vp} VP)").format(objective=name(card), vp=OBJECTIVES[card].vp)
    return name(card)


def titles(cards: Iterable[str | None]) -> str:
    return ", ".join(title(card) if card else "?" for card in cards)


def both(figures: Sequence[int]) -> str:
    return ", ".join(f"{name(side)} {n}" for side, n in zip(SIDES, figures, strict=True))


def entry(heading: str, content: str) -> str:
    return _("{heading}: {content}").format(heading=heading, content=content)


def stakes(objective: str) -> str:
    card = OBJECTIVES[objective]
    return _("{objective} · {vp} VP · stability {stability} · population {population}").format(
        objective=bold(name(objective)),
        vp=card.vp,
        stability=card.stability,
        population=card.population,
    )


def tie_order(objective: str) -> str:
    return entry(_("Ties"), " › ".join(map(faction, OBJECTIVES[objective].tie_break)))


def percent(part: int, whole: int) -> int:
    return round(100 * part / whole)


def spelt_out(text: str) -> str:
    """For a screen reader: each emblem gives way to its faction's name, and the dots go."""
    for which, emblem in _EMBLEMS.items():
        text = re.sub(rf"{emblem}(\d)", rf"({name(which)} \1)", text).replace(f"{emblem} ", "")
    for each in _DOTS.values():
        text = text.replace(f"{each} ", "")
    return text
