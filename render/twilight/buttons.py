"""An option's button: its label, its submenu and how likely it is to be wanted."""

from engine.facts import Question
from engine.influence.board import Side
from engine.influence.questions import UseCard
from engine.twilight.components import ENEMY, Components
from engine.twilight.questions import EVENT, BidAmount, ChooseDefcon
from engine.twilight.view import TwilightView
from render.language import N_, _
from render.twilight.places import SIDES
from render.twilight.terms import PRINTED, card_face, country_face, dot, name

# Words that would not say enough alone.
_SPELLED_OUT = {
    "add": N_("Add 5 influence"),
    "remove": N_("Remove US influence"),
    "keep": N_("Keep and play it"),
    "return": N_("Return it for ops"),
    "defuse": N_("Defuse the Missile Crisis"),
}

# How much a country draws a player, as (another country, a battleground). The weights follow
# where people placed, couped and realigned in recorded games.
_APPEAL = {
    "open": (30, 62),
    "breakable": (25, 38),
    "lost": (20, 23),
    "held": (5, 32),
    "safe": (5, 13),
}
_CONTESTED = 5
_PER_STABILITY = -11
_EARLY_WAR = {"europe": 10, "asia": 10, "africa": -10, "central_america": -10}
_ABOUT_TO_SCORE = 8  # a guess: the records show no hands


def label(question: Question, option: str, view: TwilightView) -> str:
    if option in PRINTED:
        value = next((held.ops for held in view.hand if held.card == option), None)
        return card_face(option, value, short=True)
    if option in view.components.board.spaces:
        face = country_face(view, option)
        return f"{dot(view.control[option])} {face}" if option in view.control else face
    if option in SIDES:
        return f"{dot(option)} {name(option)}"
    if option in _SPELLED_OUT:
        return _(_SPELLED_OUT[option])
    match question:
        case UseCard(enemy_event=True) if option == EVENT:
            return _("Event first")
        case ChooseDefcon() if option.isdigit():
            return _("DEFCON {level}").format(level=option)
        case BidAmount() if option.isdigit():
            return option
    return name(option)


def group(option: str, box: Components) -> str | None:
    if option in box.cards:
        card = box.cards[option]
        return f"{card.era}_{card.side or 'neutral'}"
    if option in box.board.spaces:
        regions = box.board.spaces[option].regions
        return next((each for each in regions if each in box.board.scoring_regions), None)
    return None


def prominence(option: str, view: TwilightView) -> int:
    if view.side is None:
        return 0
    if option in PRINTED:
        card = PRINTED[option]
        return 0 if card.side == ENEMY[view.side] else card.ops
    return _appeal(option, view, view.side) if option in view.components.board.spaces else 0


def _appeal(country: str, view: TwilightView, side: Side) -> int:
    space = view.components.board.spaces[country]
    own, theirs = (view.influence[each].get(country, 0) for each in (side, ENEMY[side]))
    appeal = _APPEAL[_grip(own - theirs, space.stability)][space.battleground]
    appeal += _CONTESTED * bool(own and theirs) + _PER_STABILITY * space.stability
    if view.components.era(view.turn).name == "early":
        appeal += sum(_EARLY_WAR.get(region, 0) for region in space.regions)
    if any(PRINTED[held.card].scores in space.regions for held in view.hand):
        appeal += _ABOUT_TO_SCORE
    return appeal


def _grip(margin: int, stability: int) -> str:
    if abs(margin) < stability:
        return "open"
    if margin > 0:
        return "safe" if margin > stability else "held"
    return "lost" if -margin > stability else "breakable"
