"""Reading what players type: names, moves and settings."""
