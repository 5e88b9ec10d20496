"""What Europe in Turmoil tells the search for dangers."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from itertools import combinations
from typing import ClassVar

from engine.chance import DIE
from engine.contract import View
from engine.dangers import is_dangerous
from engine.decisions import DONE, PASS, Decision, Play
from engine.facts import Question, Report
from engine.influence.board import Side
from engine.influence.lookout import Likeness, MapLookout, side_at, stranded
from engine.influence.reports import EventFired
from engine.influence.sweeps import ALL, Swing
from engine.line import Start
from engine.lookout import Disguise, Ending, Way
from engine.record import Outcome
from engine.turmoil.cardplay import call_event, is_enemy_card, why_no_event
from engine.turmoil.components import ENEMY, EUROPE, LIBERAL, SIDES
from engine.turmoil.position import Turmoil
from engine.turmoil.questions import (
    KEEP,
    NAVAL,
    PLACE,
    CancelEvent,
    CheckTarget,
    DisableStability,
    DiscardCard,
    PickStability,
    PlaceSupport,
    RevealStability,
    TakeDiscard,
)
from engine.turmoil.stability import STABILITY, available
from engine.turmoil.tension import WarBreaksOut, war_faces
from engine.turmoil.view import TurmoilView
from engine.turmoil.war import GREAT_WAR


class TurmoilLookout(MapLookout[Turmoil]):
    WORDS: ClassVar[Sequence[str]] = (DONE, PASS, KEEP, PLACE, NAVAL)

    def watches(self, position: Turmoil) -> bool:
        return position.stage in ("action", "naval_round")

    def flag(self, position: Turmoil, view: View) -> View:
        assert isinstance(view, TurmoilView)
        if (side := view.side) is None:
            return view
        risks = [_may_end_the_game(position, side, held.card) for held in view.hand]
        hand = (replace(held, dangerous=risk) for held, risk in zip(view.hand, risks, strict=True))
        return replace(view, hand=tuple(hand))

    # Cards

    def disguise(self, position: Turmoil, seat: int) -> Disguise:
        disguise, enemy = super().disguise(position, seat), ENEMY[side_at(position, seat)]
        if not (picks := len(position.picked[enemy])):
            return disguise
        each_way = combinations(available(position, enemy), picks)
        return disguise._replace(guesses=[partial(_guess, enemy, cards) for cards in each_way])

    def weakness(self, game: Turmoil, side: Side, card: str) -> tuple[bool, int, bool]:
        printed = EUROPE.cards[card]
        return printed.scores is not None, printed.ops, printed.side != side

    def picks_from_hand(self, question: Question) -> bool:
        return isinstance(question, DiscardCard | CancelEvent)

    def likeness(
        self, game: Turmoil, side: Side, chooser: Side, question: Question
    ) -> Likeness | None:
        match question:
            case DiscardCard() if chooser == side:
                return _scores
            case DiscardCard() | TakeDiscard() | DisableStability():
                return lambda card: None
            case PickStability(region=region, left=1) if not game.picked[chooser]:
                # Only a side's own first card could meet the condition of its second.
                return lambda card: STABILITY[card].when(game, chooser, region) and card
        return None

    def choices(self, position: Turmoil, seat: int, decision: Decision) -> list[Way]:
        question, side = decision.question, side_at(position, decision.seat)
        if decision.seat == seat or not isinstance(question, PickStability | RevealStability):
            return super().choices(position, seat, decision)
        cards = [card for card in decision.options if card != DONE]
        live = [card for card in cards if STABILITY[card].when(position, side, question.region)]
        idle = [card for card in cards if card not in live]
        # A pair is tried once. A card that would do nothing can only be woken by the other.
        if isinstance(question, RevealStability):
            worth_trying = live or idle[:1]
        elif not position.picked[side]:
            worth_trying = live + idle[:1]
        elif STABILITY[first := position.picked[side][0]].when(position, side, question.region):
            worth_trying = [card for card in live if card > first] + idle
        else:
            worth_trying = []
        worth_trying += [DONE] * (DONE in decision.options)
        return [Way((card,)) for card in worth_trying or (idle + live)[:1]]

    def drawn_likeness(self, game: Turmoil, side: Side, purpose: str, of: Side) -> Likeness | None:
        if purpose == "draw":
            return _scores if of == side else lambda card: None
        return lambda card: card if is_enemy_card(of, card) else of == side and _scores(card)

    def outcomes(
        self, position: Turmoil, seat: int, purpose: str, offered: Sequence[str]
    ) -> list[Way]:
        if not purpose.startswith("crisis"):
            return super().outcomes(position, seat, purpose, offered)
        calm = len(DIE) - war_faces(position, position.tension)
        return [Way(faces[:1], share=len(faces)) for faces in (DIE[:calm], DIE[calm:]) if faces]

    # The map

    def swings(
        self, game: Turmoil, side: Side, decision: Decision, spaces: Sequence[str]
    ) -> list[Swing]:
        match decision.question:
            case PlaceSupport(left=left, bonus=bonus):
                return [Swing(side, spaces, rise=left + bonus)]
            case CheckTarget():
                return [Swing(side, spaces, rise=ALL), Swing(ENEMY[side], spaces, fall=ALL)]
        return [Swing(each, game.board.countries, ALL, ALL) for each in SIDES]

    # The end of a round

    def ending(
        self, position: Turmoil, seat: int, outcome: Outcome | None, reports: Sequence[Report]
    ) -> Ending | None:
        if outcome is not None or position.stage != "war":
            return super().ending(position, seat, outcome, reports)
        card = next(each.card for each in reversed(reports) if isinstance(each, EventFired))
        return Ending(GREAT_WAR, card, fatal=False)

    def aftermath(self, game: Turmoil, side: Side) -> Ending | None:
        enemy = ENEMY[side]
        if game.stage == "turn_end" and any(map(_scores, game.known[enemy])):
            return None  # if both hold one, it is a draw
        # The next round is already the phasing side's, though it has not begun.
        rounds = game.rounds_ahead(side) + (game.stage == "action" and game.phasing == side)
        ways_out = {"winston_churchill"} & {*game.hands[side]} if side == LIBERAL else ()
        return stranded(len(game.scoring_cards(side)), rounds, ways_out)


def _scores(card: str) -> bool:
    return EUROPE.cards[card].scores is not None


def _guess(side: Side, cards: Sequence[str], game: Turmoil) -> None:
    game.picked[side][:] = cards


class _EventLookout(TurmoilLookout):
    """It judges an event by itself, whatever else the hand holds."""

    def aftermath(self, game: Turmoil, side: Side) -> Ending | None:
        return None


LOOKOUT = TurmoilLookout()
_EVENT_LOOKOUT = _EventLookout()


def _may_end_the_game(game: Turmoil, side: Side, card: str) -> bool:
    """Whether this held card's event is dangerous, set off by the side in its own round."""
    if why_no_event(game, side, card) is not None:
        return False
    alone = game.copy()
    alone.stage, alone.phasing, alone.scoring = "action", side, None
    alone.picked = {each: [] for each in SIDES}
    alone.take(side, card)
    start = Start(_EVENT_LOOKOUT, game.seats[side], alone, partial(_event_alone, side, card))
    return is_dangerous(start) is not False


def _event_alone(side: Side, card: str, game: Turmoil) -> Play:
    try:
        yield from call_event(game, side, card)
    except WarBreaksOut:
        game.stage = "war"
    game.check_victory()
