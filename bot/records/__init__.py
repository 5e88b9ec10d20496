"""All that `bot/` stores. A change to these models may be a change of format."""
