"""Pairing, ranking and rating. Pure functions that know no game and no chat: players are numbers.

In a pairing, the first player takes the game's first side.
"""
