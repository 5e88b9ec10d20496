"""What the map games tell the search for dangers: about hidden cards, and picks on the map."""

from abc import abstractmethod
from collections.abc import Callable, Hashable, Iterable, Sequence
from typing import ClassVar, TypeVar

from engine.chance import DIE
from engine.decisions import DONE, Decision
from engine.facts import Question, Report
from engine.influence.board import Side
from engine.influence.position import MapGame
from engine.influence.questions import ChooseSpace
from engine.influence.reports import EventFired, OperationsBegan, Scored
from engine.influence.sweeps import ALL, Swing, tilt
from engine.lookout import Disguise, Ending, Lookout, Way
from engine.record import Outcome

G = TypeVar("G", bound=MapGame)
Likeness = Callable[[str], Hashable]  # cards with the same value fare alike

HELD = "held_scoring_card"
FACES = [Way((face,)) for face in DIE]


def side_at(game: MapGame, seat: int) -> Side:
    """Return the side of a seat, once sides are settled."""
    side = game.side_of(seat)
    assert side is not None
    return side


def stranded(scoring: int, rounds: int, ways_out: Iterable[str]) -> Ending | None:
    """Return the ending of a hand with more scoring cards than rounds, which comes after this one.

    `ways_out` are the cards in that hand that could shed several in one round, or add a round.
    """
    if scoring <= rounds:
        return None
    way_out = min(ways_out, default=None) if rounds else None
    return Ending(HELD, way_out, sure=way_out is None)


def alike(answers: Iterable[str], likeness: Likeness) -> list[tuple[str, ...]]:
    """Return the answers in groups that fare alike."""
    groups: dict[Hashable, list[str]] = {}
    for answer in answers:
        groups.setdefault(likeness(answer), []).append(answer)
    return [tuple(group) for group in groups.values()]


class MapLookout(Lookout[G]):
    WORDS: ClassVar[Sequence[str]]  # some plain answers, the likeliest to be safe first

    # What each game adds

    @abstractmethod
    def weakness(self, game: G, side: Side, card: str) -> tuple[bool, int, bool]:
        """Whether a card scores, its value, and whether it is not the side's own."""

    @abstractmethod
    def swings(self, game: G, side: Side, decision: Decision, spaces: Sequence[str]) -> list[Swing]:
        """What the side's run of picks could do to the map. Empty if it may do more than that."""

    @abstractmethod
    def likeness(self, game: G, side: Side, chooser: Side, question: Question) -> Likeness | None:
        """Which cards fare alike as answers, for the side to be warned. None keeps all apart."""

    @abstractmethod
    def drawn_likeness(self, game: G, side: Side, purpose: str, of: Side) -> Likeness | None:
        """The same, for a card that is drawn by or from the side `of`."""

    @abstractmethod
    def picks_from_hand(self, question: Question) -> bool:
        """Whether the chooser answers with a card of its own hand."""

    @abstractmethod
    def aftermath(self, game: G, side: Side) -> Ending | None:
        """The ending that a finished round has set in train against the side, if any."""

    # Hidden cards

    def disguise(self, position: G, seat: int) -> Disguise:
        """The opponent is dealt the lowest cards, beside which any other can be its highest."""
        side = side_at(position, seat)
        enemy = position.ENEMY[side]
        pool = sorted(position.unseen_by(side), key=lambda c: self.weakness(position, side, c))
        # Some events need a card of the other side in the hand.
        ours = next((card for card in pool if not self.weakness(position, side, card)[2]), None)
        pool.sort(key=lambda card: card != ours)
        known = position.known[enemy]
        held = len(position.hands[enemy]) - len(known)
        peeks = len(position.peeked) if position.peeker != side else 0
        hand, deck = sorted(known + pool[:held]), sorted(pool[held + peeks :])

        def put_on(game: G) -> None:
            game.hands[enemy][:], game.deck[:] = hand, deck
            if peeks:
                game.peeked[:] = pool[held : held + peeks]

        return Disguise(put_on, frozenset(pool[:held]))

    def suppose(self, position: G, seat: int, card: str, instead_of: str) -> None:
        hand = position.hands[position.ENEMY[side_at(position, seat)]]
        other = {card: instead_of, instead_of: card}
        for pile in (hand, position.deck, position.peeked):
            if card in pile or instead_of in pile:
                pile[:] = [other.get(each, each) for each in pile]

    def outcomes(self, position: G, seat: int, purpose: str, offered: Sequence[str]) -> list[Way]:
        if offered is DIE:
            return FACES
        side, (kind, _, of) = side_at(position, seat), purpose.partition(":")
        likeness = self.drawn_likeness(position, side, kind, Side(of)) or str
        unseen = position.unseen_by(side)
        hidden = sorted(set(offered).intersection(unseen))
        # Each hidden place is as likely to hold one unseen card as another.
        shares = {card: len(unseen) or 1 for card in offered if card not in hidden}
        shares |= dict.fromkeys(unseen if hidden else (), len(hidden))
        return [
            Way(
                cards[:1],
                instead_of=None if cards[0] in offered else hidden[0],
                share=sum(shares[card] for card in cards),
                run=purpose if kind == "draw" else None,
            )
            for cards in alike(shares, likeness)
        ]

    def _held_in_secret(
        self, game: G, seat: int, decision: Decision, likeness: Likeness
    ) -> list[Way]:
        """The opponent's answers, with those that other unseen cards would give it."""
        side = side_at(game, seat)
        enemy = game.ENEMY[side]
        hidden = [card for card in game.hands[enemy] if card not in game.known[enemy]]
        ways: dict[Hashable, Way] = {}
        for option in sorted(decision.options, key=hidden.__contains__):
            kind = likeness(option) if option in game.hands[enemy] else option
            ways.setdefault(kind, Way((option,), hidden=option in hidden))
        if not hidden or decision.relist is None:
            return list(ways.values())
        highest = max(hidden, key=lambda card: self.weakness(game, side, card)[1])
        for card in game.unseen_by(side):
            if likeness(card) not in ways:
                self.suppose(game, seat, card, highest)
                if card in decision.relist():
                    ways[likeness(card)] = Way((card,), instead_of=highest, hidden=True)
                self.suppose(game, seat, card, highest)
        return list(ways.values())

    # Choices

    def choices(self, position: G, seat: int, decision: Decision) -> list[Way]:
        side, chooser = side_at(position, seat), side_at(position, decision.seat)
        question, options = decision.question, decision.options
        if question.kind == "space":
            return self.on_the_map(position, chooser, decision)
        words = [word for word in self.WORDS if word in options]
        rest = [option for option in options if option not in words]
        likeness = None
        if question.kind == "card":
            likeness = self.likeness(position, side, chooser, question)
            if chooser != side and self.picks_from_hand(question):
                return self._held_in_secret(position, seat, decision, likeness or str)
        return [*(Way((word,)) for word in words), *map(Way, alike(rest, likeness or str))]

    def on_the_map(self, game: G, side: Side, decision: Decision) -> list[Way]:
        """The ways of answering a question about spaces."""
        on_map = game.board.spaces
        spaces = [option for option in decision.options if option in on_map]
        swings = self._swings(game, side, decision, spaces) if spaces else []
        if not swings:
            return [Way((option,)) for option in decision.options]
        if DONE in decision.options and not _pays_with_influence(side, decision.question):
            spaces.insert(0, DONE)  # to stop is within any swing
        words = [option for option in decision.options if option not in spaces]
        idle = DONE if len({swing.side for swing in swings if swing.fall}) > 1 else None
        return [Way(tuple(spaces), sweeps=True, idle=idle), *(Way((word,)) for word in words)]

    def _swings(
        self, game: G, side: Side, decision: Decision, spaces: Sequence[str]
    ) -> list[Swing]:
        question = decision.question
        if not isinstance(question, ChooseSpace):
            return self.swings(game, side, decision, spaces)
        most = question.left * question.amount if question.action in ("add", "remove") else ALL
        fall, rise = (most, 0) if question.removes else (0, most)
        return [Swing(question.side, spaces, fall, rise)]

    def sweep(
        self, position: G, decision: Decision, way: Way, favoured: bool, read: set[str]
    ) -> str:
        side, question = side_at(position, decision.seat), decision.question
        spaces = [answer for answer in way.answers if answer != DONE]
        if _pays_with_influence(side, question):
            read.update(spaces)
            if favoured:  # it gets all that it could buy, for nothing
                position.add(side, spaces[0], question.influence_per_pick)
                return spaces[0]
        toward = side if favoured else position.ENEMY[side]
        tilt(position, self._swings(position, side, decision, spaces), toward, read)
        return DONE  # which ends any run of picks, even one that may not be declined

    def unsweep(self, position: G, decision: Decision, way: Way, read: set[str]) -> list[Way]:
        question, spaces = decision.question, position.board.spaces
        enemy = position.ENEMY[side_at(position, decision.seat)]
        run = question.subject if question.influence_per_pick else None
        near = read
        if run is None:  # a roll in one space may change the odds of the next, beside it
            near = read.union(*(spaces[space].neighbours for space in read))

        def likeness(space: str) -> Hashable:
            """Of the rest, all that can matter is what they cost."""
            return space if space in near or space == DONE else position.controls(enemy, space)

        groups = sorted(alike(way.answers, likeness), key=lambda group: group[0] not in near)
        groups.sort(key=lambda group: group[0] != DONE)
        return [Way(group, run=None if group[0] == DONE else run) for group in groups]

    # The end of a round

    def ending(
        self, position: G, seat: int, outcome: Outcome | None, reports: Sequence[Report]
    ) -> Ending | None:
        side = side_at(position, seat)
        if outcome is None:
            return self.aftermath(position, side)
        if outcome.winner in (seat, None):
            return None
        return Ending(outcome.ending, self.cause(position, side, outcome.ending, reports))

    def cause(self, game: G, side: Side, ending: str, reports: Sequence[Report]) -> str | None:
        """The card, or else the rule, that has just lost the side the game."""
        source = None
        for report in reversed(reports):
            match report:
                case Scored() if ending == "vp" and source is None and report.side != side:
                    source = report.source
                    if source in (*game.in_play, *game.discards, *game.removed):
                        return source
                case EventFired(card=card) if card in game.in_play:
                    return card
                case OperationsBegan() if report.side == side:
                    break
        return source


def _pays_with_influence(side: Side, question: Question) -> bool:
    """Whether the side gives up its own influence, so that how much it gives may count."""
    return isinstance(question, ChooseSpace) and question.removes and question.side == side
