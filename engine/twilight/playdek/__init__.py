"""Replaying a log of the Playdek app through the rules. The rules know nothing of this."""
