"""An option's button: its label, its submenu and how likely it is to be wanted."""

from engine.facts import Question
from engine.influence.board import Side
from engine.influence.questions import ChooseWay, UseCard
from engine.turmoil import questions as asked
from engine.turmoil.components import ENEMY, EUROPE
from engine.turmoil.view import TurmoilView
from render.language import N_, _, ngettext
from render.turmoil.deck import CARDS
from render.turmoil.terms import card_face, dot, name, regions_of, space_face, support

# Each of an event's two ways, by what it costs.
_WAYS = {
    ("second_hague_conference", "escalate"): N_("2 VP, Tension +1"),
    ("second_hague_conference", "reinforce"): N_("Add 4 SP"),
    ("belgian_rule_in_congo", "pay"): N_("Pay 2 VP"),
    ("belgian_rule_in_congo", "concede"): N_("Give up Belgium"),
    ("tangier_crisis", "pay"): N_("Pay 3 VP"),
    ("tangier_crisis", "escalate"): N_("Risk the crisis"),
    ("agadir_crisis", "concede"): N_("Give up Morocco"),
    ("agadir_crisis", "escalate"): N_("Risk the crisis"),
}

# How much a space draws a player. These are guesses: there are no records of real games.
_BATTLEGROUND = 30
_OPEN, _BREAKABLE = 25, 15
_CONTESTED = 5
_PER_STABILITY = -6
_ABOUT_TO_SCORE = 20


def label(question: Question, option: str, view: TurmoilView) -> str:
    if option in CARDS:
        value = next((held.ops for held in view.hand if held.card == option), None)
        return card_face(option, value, short=True)
    if option in EUROPE.board.spaces:
        face = space_face(view, option, short=True)
        return f"{dot(view.control[option])} {face}" if option in view.control else face
    match question:
        case UseCard(enemy_event=True) | asked.UseFirst() if option == asked.EVENT:
            return _("Event first")
        case ChooseWay(card):
            return _(_WAYS[card, option])
        case asked.ShowScoringCards() if option == asked.DECLINE:
            return _("Show nothing")
        case asked.CalmCrisis() if option == asked.PAY:
            return _("Pay 1 VP")
        case asked.ChooseRetreat():
            count = int(option)
            return ngettext("{count} box", "{count} boxes", count).format(count=count)
    return name(option)


def group(option: str) -> str | None:
    if option in EUROPE.cards:
        card = EUROPE.cards[option]
        return f"{card.era}_{card.side or 'neutral'}"
    if option in EUROPE.board.spaces:
        return next(iter(EUROPE.board.spaces[option].regions), "independent")
    return None


def prominence(option: str, view: TurmoilView) -> int:
    if view.side is None:
        return 0
    if option in EUROPE.cards:
        card = EUROPE.cards[option]
        return 0 if card.side == ENEMY[view.side] else card.ops
    return _appeal(option, view, view.side) if option in EUROPE.board.spaces else 0


def _appeal(space: str, view: TurmoilView, side: Side) -> int:
    printed = EUROPE.board.spaces[space]
    own, theirs = support(view, side, space), support(view, ENEMY[side], space)
    scoring = {view.scoring, *(EUROPE.cards[held.card].scores for held in view.hand)}
    return (
        _BATTLEGROUND * printed.battleground
        + _OPEN * (space not in view.control)
        + _BREAKABLE * (theirs - own == printed.stability)
        + _CONTESTED * bool(own and theirs)
        + _PER_STABILITY * printed.stability
        + _ABOUT_TO_SCORE * (not scoring.isdisjoint(regions_of(view, space)))
    )
