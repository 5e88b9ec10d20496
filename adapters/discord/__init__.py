"""Hotline on Discord, through discord.py."""

PLATFORM = "discord"
