"""A position built for one test, played through the real runner with dictated dice."""

from engine.match import Match
from engine.turmoil.components import AUTHORITARIAN, EUROPE, LIBERAL
from engine.turmoil.effects import EFFECTS
from engine.turmoil.game import TURMOIL
from engine.turmoil.questions import PlayCard
from tests.engine import table
from tests.engine.dictated import Dictated

A, L = AUTHORITARIAN, LIBERAL
SEAT = {A: 0, L: 1}

# Dealt to a side that is given no hand, so that its action rounds wait for it.
SPARE = {A: ["status_quo", "military_tradition"], L: ["modernism", "socialist_movements"]}

# The track's figure is -2 with these, so at Tension 3 a 6 starts the war.
ALLIED = ["franco_russian_alliance", "entente_cordiale", "dual_alliance"]


class Table(table.Table):
    """A match with dictated chance, seen by side. Support is written (Liberal, Authoritarian)."""

    def __init__(self, game, chance):
        self.chance = Dictated(chance)
        super().__init__(Match(TURMOIL, game, self.chance), SEAT)

    def play(self, side, words=""):
        return super().play(side, *words.split())

    def dice(self, *outcomes):
        self.chance.outcomes += map(str, outcomes)
        return self

    @property
    def to_play(self):
        """The side that is asked to begin an action round, or None in the middle of a play."""
        return next((side for side in SEAT if isinstance(self.question(side), PlayCard)), None)

    def at(self, space):
        return self.game.count(L, space), self.game.count(A, space)

    @property
    def support(self):
        return {
            space: self.at(space) for placed in self.game.influence.values() for space in placed
        }

    @property
    def settled(self):
        """The whole map, once the card has asked all that it will and rolled every die."""
        assert self.to_play or self.result, "the play is not over"
        assert not self.chance.outcomes, "a die was not rolled"
        self.match.check()
        return self.support

    def pile(self, card):
        """Where a card is: a pile's name, or the side that holds it."""
        names = ("deck", "discards", "removed", "in_play")
        piles = {**{name: getattr(self.game, name) for name in names}, **self.game.hands}
        (place,) = (name for name, cards in piles.items() for each in cards if each == card)
        return place

    def dangers(self, side):
        return self.match.dangers(SEAT[side])

    def outlook(self, side, option):
        return list(self.match.outlook(SEAT[side], option))


class Scene(Table):
    """An empty map in the first action round of turn 8, unless the test says otherwise.

    `navies` is (British, German). `effects` are `card` or `(card, side)`. Other keywords set the
    position's fields. Every card that is not mentioned is in the deck.
    """

    def __init__(
        self,
        phasing=A,
        hand=None,
        *,
        enemy_hand=None,
        sp=(),
        navies=(0, 0),
        effects=(),
        dice=(),
        options=(),
        **fields,
    ):
        game = TURMOIL.start(TURMOIL.settle({"side": A, **dict(options)}))
        game.seats, game.phasing = dict(SEAT), phasing
        game.navy = {L: navies[0], A: navies[1]}
        for index, side in enumerate((L, A)):
            game.influence[side] = {s: pair[index] for s, pair in dict(sp).items() if pair[index]}
        for name, value in {"stage": "action", "turn": 8, "round": 1, **fields}.items():
            setattr(game, name, value)
        for effect in effects:
            card, side = (effect, EUROPE.cards[effect].side) if isinstance(effect, str) else effect
            game.effects.append(EFFECTS[card](card, side))

        taken = {*(hand or ()), *(enemy_hand or ()), *game.discards, *game.removed}
        for side in SEAT:
            given = hand if side == phasing else enemy_hand
            game.hands[side] = sorted(set(SPARE[side]) - taken if given is None else given)
            taken.update(game.hands[side])
        game.deck = sorted(set(EUROPE.deck(game.turn)) - taken)
        super().__init__(game, dice)


def holding(side, card, also=(), **position):
    """A scene in which a side holds this card and some others, and is to play."""
    return Scene(side, [card, *(also or set(SPARE[side]) - {card})], **position)


def event(card, choices="", *, by=None, **position):
    """A scene in which a card's own side has played it for the event."""
    side = by or EUROPE.cards[card].side
    return holding(side, card, **position).play(side, f"{card} event {choices}")


def why_no_event(card, *, by=None, **position):
    side = by or EUROPE.cards[card].side
    return holding(side, card, **position).play(side, card).refusal(side, "event")


# Stability cards that do nothing unless a test sets the map or the navies for them.
IDLE = {A: "naval_law_amendment", L: "blockade"}


def scoring(region, *, by=A, picks=(), dice=(1,), **position):
    """A scene in which a scoring card has been played, and both sides have picked."""
    card = f"{region}_scoring"
    scene = holding(by, card, dice=dice, **position).play(by, card)
    for side, picked in (IDLE | dict(picks)).items():
        scene.play(side, picked)
    return scene
