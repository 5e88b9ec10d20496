"""Hotline on Telegram, through python-telegram-bot."""
