"""What Twilight Struggle and Red Sea tell the search for dangers."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import replace
from functools import partial
from typing import ClassVar

from engine.contract import View
from engine.dangers import is_dangerous
from engine.decisions import DONE, PASS, Decision, Flow, Play
from engine.facts import Question, Report
from engine.influence.board import Side
from engine.influence.lookout import Likeness, MapLookout, alike, side_at, stranded
from engine.influence.questions import UseCard
from engine.influence.reports import FinalScoringBegan
from engine.influence.sweeps import ALL, Swing, tilt
from engine.line import Start
from engine.lookout import Ending, Way
from engine.record import Outcome
from engine.twilight.cardplay import play_event, why_no_event
from engine.twilight.components import ENEMY, US, USSR
from engine.twilight.effects import Effect
from engine.twilight.operations import value_in
from engine.twilight.position import Twilight
from engine.twilight.questions import (
    COUP,
    EVENT,
    INFLUENCE,
    SPACE,
    ChooseCard,
    CoupTarget,
    DiscardHeld,
    DiscardToAvoid,
    Headline,
    KeepOrReturn,
    PlaceInfluence,
    RealignTarget,
    WarTarget,
)
from engine.twilight.red_sea.facts import DiscardDrawn, FlashpointCardTurned
from engine.twilight.red_sea.rules import SAFE_OPS
from engine.twilight.reports import CoupRolled
from engine.twilight.rolls import coup_degrades_defcon, coup_hazard, total, war_modifiers
from engine.twilight.turn import end_turn
from engine.twilight.view import TwilightView

FLAG_LINES = 200  # for the flag on a held card, which is only a hint

# Causes of a loss that are no card.
FLASHPOINT = "flashpoint"
MILITARY_OPS = "military_ops"

# The events that take a card from one place to another, and do not play it.
_MOVE_A_CARD = ("aldrich_ames", "ask_not", "hero_of_the_crossing", "salt_negotiations", "terrorism")
# Those whose outcome rests on a card that they take from a hand or the discards.
_USE_A_CARD = {"five_year_plan", "grain_sales_to_soviets", "missile_envy", "star_wars"}
_USE_A_CARD |= {"cyrus_vance", "mengistu_haile_mariam", "oau"}
# Those whose chooser answers from its own hand.
_FROM_THE_HAND = ("ask_not", "mengistu_haile_mariam", "missile_envy", "un_intervention")
# Those that can shed several scoring cards in one round, or add a round.
_WAYS_OUT = {
    US: {"ask_not", "north_sea_oil"},
    USSR: {"gosplan_advisers", "presidential_directive_30"},
}


class TwilightLookout(MapLookout[Twilight]):
    WORDS: ClassVar[Sequence[str]] = (DONE, PASS, "return", "defuse", INFLUENCE, EVENT)

    def watches(self, position: Twilight) -> bool:
        return position.stage in ("headline", "action")

    def flag(self, position: Twilight, view: View) -> View:
        assert isinstance(view, TwilightView)
        if (side := view.side) is None:
            return view
        risks = [starts_war(position, side, held.card, view.defcon) for held in view.hand]
        hand = (replace(held, dangerous=risk) for held, risk in zip(view.hand, risks, strict=True))
        return replace(view, hand=tuple(hand))

    # Cards

    def weakness(self, game: Twilight, side: Side, card: str) -> tuple[bool, int, bool]:
        printed = game.card(card)
        return printed.scores is not None, printed.ops, printed.side != side

    def picks_from_hand(self, question: Question) -> bool:
        if isinstance(question, ChooseCard):
            return question.card in _FROM_THE_HAND
        return not isinstance(question, KeepOrReturn)

    def likeness(
        self, game: Twilight, side: Side, chooser: Side, question: Question
    ) -> Likeness | None:
        match question:
            case ChooseCard(card="aldrich_ames_2e" | "our_man_in_tehran"):
                return lambda card: None
            case ChooseCard(card="ask_not") | DiscardDrawn() if chooser != side:
                return _scoring_cards_seen(game, side).__contains__
            case ChooseCard(card="un_intervention") if chooser != side:
                return lambda card: (game.card(card).ops, game.card(card).war is None)
            case ChooseCard(card=card) if card in _MOVE_A_CARD:
                return _moved(game, side, chooser)
            case DiscardToAvoid() | DiscardDrawn() | DiscardHeld():
                return _moved(game, side, chooser)
        return None

    def drawn_likeness(self, game: Twilight, side: Side, purpose: str, of: Side) -> Likeness | None:
        if purpose == FLASHPOINT:
            return lambda card: game.card(card).scores or game.card(card).ops >= SAFE_OPS
        if purpose == "peek" or (purpose == "draw" and of != side):
            return lambda card: None
        if purpose == "cyrus_vance" and of != side:
            return lambda card: game.card(card).side == side
        moved = _moved(game, side, of)
        if purpose == "five_year_plan" and moved is not None:
            return lambda card: card if game.card(card).side == ENEMY[of] else moved(card)
        return moved if purpose in ("draw", *_MOVE_A_CARD) else None

    def outcomes(
        self, position: Twilight, seat: int, purpose: str, offered: Sequence[str]
    ) -> list[Way]:
        dealing = purpose.startswith("deal")
        return [] if dealing else super().outcomes(position, seat, purpose, offered)

    def choices(self, position: Twilight, seat: int, decision: Decision) -> list[Way]:
        question = decision.question
        if isinstance(question, Headline) and decision.seat != seat:
            # Nobody could know of a headline from among the unseen cards, so that is a blank.
            enemy = side_at(position, decision.seat)
            known = [card for card in decision.options if card in position.known[enemy]]
            blank = [DONE] * (len(known) < len(decision.options))
            return [Way((card,)) for card in blank + known]
        ways = super().choices(position, seat, decision)
        if isinstance(question, UseCard) and question.enemy_event:
            ways.sort(key=lambda way: way.answers != (SPACE,))
        return ways

    # The map

    def swings(
        self, game: Twilight, side: Side, decision: Decision, spaces: Sequence[str]
    ) -> list[Swing]:
        question, enemy = decision.question, ENEMY[side]
        if not isinstance(question, PlaceInfluence | RealignTarget):
            return []
        if any(effect.switches(INFLUENCE) for effect in game.effects):
            anywhere = list(game.board.spaces)
            return [Swing(side, anywhere, ALL, question.left + 2), Swing(enemy, anywhere, ALL)]
        if isinstance(question, PlaceInfluence):
            return [Swing(side, spaces, rise=question.left + question.bonus)]
        return [Swing(side, spaces, fall=ALL), Swing(enemy, spaces, fall=ALL)]

    def on_the_map(self, game: Twilight, side: Side, decision: Decision) -> list[Way]:
        question = decision.question
        if isinstance(question, WarTarget) and not (game.headlines or game.components.flashpoints):
            # Nothing that follows looks at the map, so only the odds count.
            def odds(option: str) -> Hashable:
                on_map = option in game.board.spaces
                return total(war_modifiers(game, side, question.card, option)) if on_map else option

            return [Way(group) for group in alike(decision.options, odds)]
        if not isinstance(question, CoupTarget):
            return super().on_the_map(game, side, decision)

        def likeness(space: str) -> Hashable:
            """All that a coup does off the map."""
            degrades = coup_degrades_defcon(game, side, space)
            turns_a_card = coup_hazard(game, side, space, side) is not None
            if question.card == "che" and (degrades or turns_a_card):
                return space  # a sweep would leave its second coup no such target
            bonuses = question.bonus_regions
            ops = bonuses and value_in(game, side, question.ops, bonuses, space)
            return degrades, turns_a_card, ops

        spaces = [option for option in decision.options if option in game.board.spaces]
        words = [Way((option,)) for option in decision.options if option not in spaces]
        return words + [Way(group, sweeps=True) for group in alike(spaces, likeness)]

    def sweep(
        self, position: Twilight, decision: Decision, way: Way, favoured: bool, read: set[str]
    ) -> str:
        side, question = side_at(position, decision.seat), decision.question
        if isinstance(question, CoupTarget):
            swings = [Swing(side, way.answers, rise=ALL), Swing(ENEMY[side], way.answers, fall=ALL)]
            coup = _SweptCoup(COUP, side)
            coup.result = partial(tilt, position, swings, side if favoured else ENEMY[side], read)
            position.effects = [*position.effects, coup]
            return way.answers[0]
        answer = super().sweep(position, decision, way, favoured, read)
        if isinstance(question, PlaceInfluence):
            for effect in position.effects:
                effect.after_placing(position, side, way.answers[-1])
        return answer

    # The end of a round

    def sequel(self, position: Twilight, seat: int) -> Play | None:
        """A turn's last round answers for the checks that follow it, up to the next deal."""
        if position.stage != "turn_end":
            return None
        enemy, scoring = ENEMY[side_at(position, seat)], position.components.scoring_cards
        # The seat cannot count on the opponent to lose first, by a card that it may not hold.
        hand, known = position.hands[enemy], position.known[enemy]
        hand[:] = [card for card in hand if card in known or card not in scoring]
        return end_turn(position)

    def ending(
        self, position: Twilight, seat: int, outcome: Outcome | None, reports: Sequence[Report]
    ) -> Ending | None:
        if outcome is not None and FinalScoringBegan() in reports:
            return None  # the game has run its course, and no one move has lost it
        return super().ending(position, seat, outcome, reports)

    def aftermath(self, game: Twilight, side: Side) -> Ending | None:
        # The next round is already the phasing side's, though it has not begun.
        rounds = game.rounds_ahead(side) + (game.phasing == side)
        return stranded(
            len(game.scoring_cards(side)), rounds, _WAYS_OUT[side] & {*game.hands[side]}
        )

    def cause(
        self, game: Twilight, side: Side, ending: str, reports: Sequence[Report]
    ) -> str | None:
        if game.stage == "turn_end":
            return MILITARY_OPS if ending == "vp" else None
        coups = [each for each in reports if isinstance(each, FlashpointCardTurned | CoupRolled)]
        if coups and isinstance(last := coups[-1], FlashpointCardTurned):
            return FLASHPOINT if ending == "defcon" else last.card
        return super().cause(game, side, ending, reports)


def _moved(game: Twilight, side: Side, holder: Side) -> Likeness | None:
    """A card that only changes places matters if it scores, or if a headline may yet use it."""
    if not _USE_A_CARD.isdisjoint(game.headlines.values()):
        return None
    scoring = game.components.scoring_cards if holder == side else _scoring_cards_seen(game, side)
    return scoring.__contains__


def _scoring_cards_seen(game: Twilight, side: Side) -> frozenset[str]:
    return game.components.scoring_cards & {*game.hands[side], *game.known[ENEMY[side]]}


class _SweptCoup(Effect):
    """The next coup does all that it would off the map, and fails. Then `result` is put there."""

    result: Callable[[], None]

    def fixes_dice(
        self, game: Twilight, purpose: str, sides: Sequence[Side], space: str | None
    ) -> Flow[dict[Side, int]]:
        yield from ()
        return {self.side: 1} if purpose == COUP else {}

    def coup_modifier(self, game: Twilight, side: Side, space: str) -> int:
        return -ALL

    def after_coup(self, game: Twilight, side: Side, space: str, succeeded: bool) -> None:
        game.effects = [each for each in game.effects if each is not self]
        self.result()


class _WarLookout(TwilightLookout):
    """It heeds nuclear war alone."""

    def ending(
        self, position: Twilight, seat: int, outcome: Outcome | None, reports: Sequence[Report]
    ) -> Ending | None:
        war = outcome is not None and outcome.ending == "defcon"
        return super().ending(position, seat, outcome, reports) if war else None


LOOKOUT = TwilightLookout()
_WAR_LOOKOUT = _WarLookout()


def starts_war(
    game: Twilight, side: Side, card: str, defcon: int, most_lines: int = FLAG_LINES
) -> bool:
    """Whether this card's event could start nuclear war, set off by the side in its own round.

    An event that takes more lines to tell is feared at DEFCON 2.
    """
    alone = game.copy()
    alone.defcon = defcon
    if why_no_event(alone, side, card) is not None:
        return False
    alone.vp, alone.headlines = 0, {}  # so that nothing else ends the game first
    if alone.stage != "headline":
        alone.stage = "action"
    # The side may only be thought to hold it, and a second copy could set itself off for ever.
    held = *alone.hands.values(), *alone.known.values()
    for pile in (*held, alone.deck, alone.bottom, alone.peeked, alone.discards, alone.in_play):
        if card in pile:
            pile.remove(card)
    alone.in_play.append(card)
    start = Start(_WAR_LOOKOUT, game.seats[side], alone, partial(_event_alone, side, card))
    found = is_dangerous(start, most_lines)
    return defcon == 2 if found is None else found


def _event_alone(side: Side, card: str, game: Twilight) -> Play:
    game.start_round(side)
    return play_event(game, side, card)
