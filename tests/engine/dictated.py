"""Dice and deals that a test chooses."""


class Dictated:
    """Chance that gives the outcomes named, in order. Only a deal may go undictated."""

    def __init__(self, outcomes=()):
        self.outcomes = [str(outcome) for outcome in outcomes]

    def pick(self, purpose, outcomes):
        if purpose.startswith("deal") and not set(self.outcomes[:1]) & set(outcomes):
            return outcomes[-1]
        assert self.outcomes, f"nothing was dictated for {purpose}"
        assert self.outcomes[0] in outcomes, f"{self.outcomes[0]} cannot come of {purpose}"
        return self.outcomes.pop(0)
