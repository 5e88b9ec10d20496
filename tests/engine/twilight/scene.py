"""A position built for one test, played through the real runner with dictated dice."""

from engine.match import Match
from engine.twilight.components import US, USSR
from engine.twilight.effects import make_effect
from engine.twilight.game import TWILIGHT
from engine.twilight.questions import EscapeTrap, PlayCard
from tests.engine.dictated import Dictated
from tests.engine.table import Table

SEAT = {USSR: 0, US: 1}

# Dealt to a side that is given no hand, so that its action rounds wait for it.
SPARE = {USSR: ["comecon", "fidel"], US: ["truman_doctrine", "containment"]}


class Scene(Table):
    """An empty map in the first action round of turn 4, unless the test says otherwise.

    `us` and `ussr` are influence. `effects` are `card` or `(card, side, *detail)`. Other keywords
    set the position's fields. Every card that is not mentioned is in the deck.
    """

    GAME, SPARE, TURN = TWILIGHT, SPARE, 4

    def __init__(
        self,
        phasing=USSR,
        *,
        hand=None,
        enemy_hand=None,
        us=(),
        ussr=(),
        effects=(),
        chance=(),
        options=(),
        **fields,
    ):
        game = self.GAME.start(self.GAME.settle({"side": "ussr", **dict(options)}))
        game.seats = dict(SEAT)
        game.influence = {USSR: dict(ussr), US: dict(us)}
        for name, value in {"stage": "action", "turn": self.TURN, "round": 1, **fields}.items():
            setattr(game, name, value)
        game.phasing = phasing
        for effect in effects:
            card, *rest = (effect, game.card(effect).side) if isinstance(effect, str) else effect
            game.effects.append(make_effect(card, rest[0], tuple(rest[1:])))
            if game.effects[-1].keeps_card:
                game.in_play.append(card)

        taken = {*(hand or ()), *(enemy_hand or ()), *game.discards, *game.removed, *game.in_play}
        for side in SEAT:
            given = hand if side == phasing else enemy_hand
            game.hands[side] = sorted(set(self.SPARE[side]) - taken if given is None else given)
            taken.update(game.hands[side])
        if "deck" not in fields:
            game.deck = sorted(set(game.cards_by(game.turn)) - taken - set(game.bottom))

        self.chance = Dictated(chance)
        super().__init__(Match(self.GAME, game, self.chance), SEAT)

    @property
    def waiting(self):
        """The sides that must choose."""
        return {side for side in SEAT if self.options(side)}

    @property
    def to_play(self):
        """The side that is asked to begin an action round, or None in the middle of a play."""
        asked = (side for side in SEAT if isinstance(self.question(side), PlayCard | EscapeTrap))
        return next(asked, None)

    def at(self, space):
        """Influence as (US, USSR)."""
        return self.game.count(US, space), self.game.count(USSR, space)

    def pile(self, card):
        """Where a card is: a pile's name, or the side that holds it."""
        names = ("deck", "bottom", "discards", "removed", "in_play", "peeked")
        piles = {**{name: getattr(self.game, name) for name in names}, **self.game.hands}
        (place,) = (name for name, cards in piles.items() for each in cards if each == card)
        return place


def event(side, card, *choices, also=(), on=Scene, **position):
    """A scene in which a side has played a card for the event, or an enemy card event first."""
    elsewhere = [position.get(pile) or () for pile in ("enemy_hand", "discards", "removed")]
    spare = set(on.SPARE[side]).difference([card], *elsewhere)
    scene = on(side, hand=[card, *(also or spare)], **position)
    return scene.play(side, card, *([] if scene.game.card(card).scores else ["event"]), *choices)


def headlines(us_hand, ussr_hand, on=Scene, **position):
    """A scene in which each side has headlined the first card of its hand."""
    scene = on(US, hand=us_hand, enemy_hand=ussr_hand, stage="headline", round=0, **position)
    return scene.play(US, us_hand[0]).play(USSR, ussr_hand[0])
