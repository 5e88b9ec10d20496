"""Twilight Struggle: Red Sea. Rule numbers in this folder are those of its own rulebook."""
