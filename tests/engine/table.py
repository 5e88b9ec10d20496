"""A match as the tests of any game play it and look at it: by side, not by seat."""

import pytest

from engine.decisions import Illegal


class Table:
    def __init__(self, match, seats):
        self.match = match
        self.seats = seats
        self.told = []

    @property
    def game(self):
        return self.match._position

    def play(self, side, *options):
        for option in options:
            self.match.choose(self.seats[side], option)
        return self

    def options(self, side):
        decision = self.match.decision(self.seats[side])
        return set(decision.options) if decision else set()

    def question(self, side):
        decision = self.match.decision(self.seats[side])
        return decision and decision.question

    def refusal(self, side, option):
        with pytest.raises(Illegal) as refused:
            self.match.choose(self.seats[side], option)
        return refused.value.reason

    def view(self, side=None):
        return self.match.view(self.seats.get(side))

    def reports(self, kind=object, viewer=None):
        self.told += self.match.take_progress().told
        seen = [told.report for told in self.told if told.reaches(self.seats.get(viewer))]
        return [report for report in seen if isinstance(report, kind)]

    @property
    def result(self):
        """(winning side or None, ending), or None while the game goes on."""
        outcome = self.match.outcome
        return outcome and (self.game.side_of(outcome.winner), outcome.ending)
