from tests.bot.leagues.office import office

__all__ = ["office"]
