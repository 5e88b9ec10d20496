"""Quick answers for either side, made without trying anything."""

from collections.abc import Callable, Sequence

from engine.decisions import DONE, PASS, Decision
from engine.influence.board import Side
from engine.influence.questions import ChooseSpace, UseCard
from engine.opponents.judge import Hunch
from engine.opponents.placing import picking, spending
from engine.opponents.terrain import Survey
from engine.opponents.twilight import tracks
from engine.opponents.twilight.hand import Hand
from engine.opponents.twilight.operations import NOTHING, Planner
from engine.twilight import questions as asked
from engine.twilight.cardplay import card_ops, is_enemy_card, why_not_card_use
from engine.twilight.components import ENEMY
from engine.twilight.events.defcon import DEFUSE
from engine.twilight.operations import Ops
from engine.twilight.position import Twilight
from engine.twilight.questions import COUP, EVENT, INFLUENCE, OPERATIONS, SPACE
from engine.twilight.red_sea.facts import PlaceMarker
from engine.twilight.rolls import coup_is_fatal
from engine.twilight.scoring import outright_winner, tally

EVENT_FIRST = 0.1  # the edge of seeing an enemy event before spending the card's points


class Instinct:
    """One side's view of one position."""

    def __init__(
        self,
        game: Twilight,
        side: Side,
        survey: Survey,
        hand: Hand,
        event: Callable[[str], float],
        rate: float,
        win: float,
    ) -> None:
        self._game, self._side, self._survey, self._hand = game, side, survey, hand
        self._event, self._rate, self._win = event, rate, win
        self._planner = Planner(game, side, survey, win)

    def hunches(self, decision: Decision) -> list[Hunch]:
        game, planner, options = self._game, self._planner, decision.options
        spaces = [option for option in options if option in game.board.spaces]
        stop: list[Hunch] = [(0, [DONE])] if DONE in options else []
        match decision.question:
            case asked.PlaceInfluence() as placing:
                return planner.placing(placing, spaces)
            case asked.CoupTarget() if DEFUSE in options and coup_is_fatal(game, self._side):
                return [(0, [DEFUSE])]
            case asked.CoupTarget(ops=ops, bonus_regions=bonuses):
                return planner.coups(ops, bonuses, spaces) + stop
            case asked.RealignTarget():
                return planner.realignments(spaces) + stop
            case asked.WarTarget(card=card):
                return planner.wars(card, spaces)
            case asked.SetUp(left=left) | asked.Handicap(left=left):
                return spending(self._survey, spaces, left, dear=False)
            case ChooseSpace() as question:
                moved = question.action == "remove" and question.side == self._side
                # Influence that its owner may lift is about to be put somewhere better.
                stop = [(-self._rate * moved, line) for _, line in stop]
                return picking(self._survey, question, spaces) + stop
            case asked.UseOps():
                return self._operations(decision) + stop
            case UseCard(card=card):
                return [(gain, [use]) for use, gain in self.uses(card).items() if use in options]
            case asked.PlayCard():
                return self._quick_card(options)
            case asked.Headline():
                return [(self._headline(card), [card]) for card in options if card != DEFUSE]
            case PlaceMarker(card=card):
                return planner.markers(card, spaces)
            case asked.DraftCard():
                return [(self._draft(card), [card]) for card in options if card != DONE]
            case asked.KeepOrReturn(drawn=card):
                poor = (
                    self._scoring(card) < 0
                    if game.card(card).scores
                    else is_enemy_card(game, self._side, card)
                )
                return [(0, ["return" if poor else "keep"])]
            case asked.DiscardToAvoid():
                return []
            case other if other.kind == "card":
                return self._cards(options)
        return []

    def uses(
        self, card: str, among: Sequence[str] = (*OPERATIONS, EVENT, SPACE)
    ) -> dict[str, float]:
        """What each legal use of a card would gain now."""
        game, side = self._game, self._side
        legal = [use for use in among if why_not_card_use(game, side, card, use) is None]
        ops = card_ops(game, side, card)
        gains = {use: self._planner.gain(ops, use) for use in legal if use in OPERATIONS}
        if is_enemy_card(game, side, card):
            event = -self._win if self._hand.starts_war(card, game.defcon) else self._event(card)
            gains[EVENT] = max(gains.values(), default=0) + EVENT_FIRST
            if game.defcon == 3 and self._hand.is_fatal(card):
                gains.pop(COUP, None)
            gains = {use: gain + event for use, gain in gains.items()}
        elif EVENT in legal and not self._hand.starts_war(card, game.defcon):
            gains[EVENT] = self._scoring(card) if game.card(card).scores else self._event(card)
        if SPACE in legal:
            gains[SPACE] = tracks.space_gain(game, side)
        return gains

    def _scoring(self, card: str) -> float:
        """A scoring card that pays is played, and one that does not is put off."""
        region = self._game.card(card).scores
        assert region is not None
        scored = tally(self._game, region)
        if winner := outright_winner(self._game, scored):
            return self._win if winner == self._side else -self._win
        return scored.vp(self._side) - scored.vp(ENEMY[self._side])

    def _operations(self, decision: Decision) -> list[Hunch]:
        question = decision.question
        assert isinstance(question, asked.UseOps)
        ops = Ops(self._game, self._side, question.card, question.ops)
        hunches: list[Hunch] = []
        for use in decision.options:
            if use == COUP:
                coups = self._planner.coups(question.ops, (), question.coup_targets)
                hunches.append((max((gain for gain, _ in coups), default=NOTHING), [use]))
            elif use in OPERATIONS:
                hunches.append((self._planner.gain(ops, use), [use]))
        return hunches

    def _quick_card(self, options: Sequence[str]) -> list[Hunch]:
        """A card for the rounds that a search plays out: a scoring card, or plain operations."""
        game, side = self._game, self._side
        cards = [card for card in options if card in game.hands[side]]
        scoring = [card for card in cards if game.card(card).scores]
        due = len(scoring) > game.rounds_ahead(side)
        plays: list[Hunch] = [(self._scoring(card), [card]) for card in scoring]
        others = [card for card in cards if card not in scoring]
        if others and not due:
            card = max(others, key=self._plain_worth)
            uses = self.uses(card, (INFLUENCE, COUP, SPACE))
            use = max(uses, key=uses.__getitem__)
            plays.append((max(0, uses[use]), [card, use]))
        return plays or [(0, [PASS if PASS in options else options[0]])]

    def _plain_worth(self, card: str) -> float:
        """Three points are typical of a round, and a card with a good event is kept for that."""
        ops = self._game.card(card).ops
        if not is_enemy_card(self._game, self._side, card):
            return -abs(ops - 2.9) - max(0, self._event(card) - ops * self._rate)
        return ops / 10 - 5 + self._event(card) - self._win * self._hand.is_fatal(card)

    def _headline(self, card: str) -> float:
        if self._game.card(card).scores:
            return self._scoring(card)
        fatal = self._game.defcon <= 3 and self._hand.is_fatal(card)
        return self._event(card) - self._win * fatal

    def _draft(self, card: str) -> float:
        printed = self._game.card(card)
        return printed.ops + 4 * (printed.side == self._side)

    def _cards(self, options: Sequence[str]) -> list[Hunch]:
        """Part with one's worst card, take the best of the discards, or deny the enemy its best."""
        game, side = self._game, self._side
        hunches: list[Hunch] = []
        for card in options:
            if card not in game.components.cards:
                hunches.append((-self._win if card == DEFUSE else 0, [card]))
            elif card in game.hands[side]:
                worth = self._hand.prospect(game, card).played
                if game.card(card).scores:
                    worth = 2 * self._rate + self._scoring(card)
                hunches.append((1.5 * self._rate - worth, [card]))
            else:
                theirs = card in game.hands[ENEMY[side]] or card in game.peeked
                owner = {ENEMY[side]: theirs, side: not theirs, None: 0.6}[game.card(card).side]
                hunches.append(((1 + game.card(card).ops) * (2 * owner - 1), [card]))
        return hunches
