"""Leagues: who plays whom and when, and what comes of it."""
