"""A game played from its very start, with dictated deals and dice."""

from itertools import zip_longest

from engine.match import Match
from engine.twilight.components import US, USSR
from engine.twilight.game import TWILIGHT
from tests.engine.dictated import Dictated
from tests.engine.table import Table
from tests.engine.twilight.scene import SEAT, Scene


def deal(ussr, us):
    """Two lists of cards, in the order in which they leave the deck."""
    return [card for pair in zip_longest(ussr.split(), us.split()) for card in pair if card]


class Opening(Scene):
    """Seat 0 is the USSR, unless the options say otherwise."""

    def __init__(self, chance=(), **options):
        self.chance = Dictated(chance)
        Table.__init__(self, Match.start(TWILIGHT, {"side": "ussr", **options}, self.chance), SEAT)

    def move(self, side, words, *chance, vp=None, defcon=None, milops=None, **influence):
        """Play, then compare the figures named. Pairs are (US, USSR), and the US leads above 0."""
        self.chance.outcomes += map(str, chance)
        self.play(side, *words.split())
        game = self.game
        assert not self.chance.outcomes, "a dictated outcome was never asked for"
        assert {space: self.at(space) for space in influence} == influence
        assert vp in (None, game.vp)
        assert defcon in (None, game.defcon)
        assert milops in (None, (game.military_ops[US], game.military_ops[USSR]))
        self.match.check()
        return self

    def us(self, words, *chance, **figures):
        return self.move(US, words, *chance, **figures)

    def ussr(self, words, *chance, **figures):
        return self.move(USSR, words, *chance, **figures)
