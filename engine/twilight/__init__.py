"""Twilight Struggle. Rule numbers are those of the Deluxe rulebook."""
