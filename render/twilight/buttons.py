"""An option's button: its label, its submenu and how likely it is to be wanted."""

from engine.facts import Question
from engine.twilight.components import ENEMY, WORLD
from engine.twilight.questions import EVENT, BidAmount, ChooseDefcon, UseCard
from engine.twilight.view import TwilightView
from render.language import N_, _
from render.twilight.places import SIDES
from render.twilight.terms import card_face, country_face, dot, name

# Words that would not say enough alone.
_SPELLED_OUT = {
    "add": N_("Add 5 influence"),
    "remove": N_("Remove US influence"),
    "keep": N_("Keep and play it"),
    "return": N_("Return it for ops"),
    "defuse": N_("Defuse the Missile Crisis"),
}


def label(question: Question, option: str, view: TwilightView) -> str:
    if option in WORLD.cards:
        value = next((held.ops for held in view.hand if held.card == option), None)
        return card_face(option, value, short=True)
    if option in WORLD.board.spaces:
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


def group(option: str) -> str | None:
    if option in WORLD.cards:
        card = WORLD.cards[option]
        return f"{card.era}_{card.side or 'neutral'}"
    if option in WORLD.board.spaces:
        regions = WORLD.board.spaces[option].regions
        return next(region for region in regions if region in WORLD.board.scoring_regions)
    return None


def prominence(option: str, view: TwilightView) -> int:
    if view.side is None:
        return 0
    if option in WORLD.cards:
        card = WORLD.cards[option]
        return 0 if card.side == ENEMY[view.side] else card.ops
    if option not in WORLD.board.spaces:
        return 0
    space = WORLD.board.spaces[option]
    own, theirs = (view.influence[side].get(option, 0) for side in (view.side, ENEMY[view.side]))
    if own - theirs > space.stability:
        need = 0
    elif own - theirs == space.stability:
        need = 15
    elif theirs - own >= space.stability:
        need = 20
    else:
        need = 35
    return 40 * space.battleground + need - 3 * space.stability + 15
