"""One player's rating, game by game."""

from math import ceil, floor

from engine.facts import stored
from render.drawing.geometry import Rect
from render.drawing.glyphs import disc
from render.drawing.paint import png
from render.drawing.palette import BLUE, MUTED, RULE, WHITE
from render.drawing.shapes import Line, Panel, Scene
from render.drawing.text import label
from render.language import _
from render.leagues.lettering import HEADER, header
from render.picture import Sheet

_WIDTH, _HEIGHT = 720, 500
_PLOT = Rect(80, HEADER + 32, _WIDTH - 116, _HEIGHT - HEADER - 104)
_MOST_DOTS = 40


@stored("leagues.RatingSheet")
class RatingSheet(Sheet):
    name: str
    game: str
    ratings: tuple[int, ...]  # before the first game, and after each

    def alt_text(self) -> str:
        text = _("The rating of {name} in {game}, from {first} to {last}. Its peak is {peak}.")
        first, last, peak = self.ratings[0], self.ratings[-1], max(self.ratings)
        return text.format(name=self.name, game=self.game, first=first, last=last, peak=peak)

    def draw(self) -> bytes:
        return png(self.scene())

    def scene(self) -> Scene:
        ratings, games = self.ratings, len(self.ratings) - 1
        step = 50 * max(1, ceil((max(ratings) - min(ratings)) / 250))
        low = step * floor(min(ratings) / step)
        high = max(low + step, step * ceil(max(ratings) / step))

        def spot(game: int, rating: int) -> tuple[float, float]:
            up = (rating - low) / (high - low)
            return _PLOT.left + _PLOT.width * game / games, _PLOT.bottom - _PLOT.height * up

        subtitle = _("{game} · rating {rating} · peak {peak}")
        subtitle = subtitle.format(game=self.game, rating=ratings[-1], peak=max(ratings))
        shapes = header(_WIDTH, self.name, subtitle)
        for rating in range(low, high + 1, step):
            y = spot(0, rating)[1]
            shapes += [
                Panel(Rect(_PLOT.left, y - 0.5, _PLOT.width, 1), RULE),
                label(str(rating), Rect(8, y - 12, 60, 24), 20, MUTED, align="right"),
            ]
        for game in range(0, games + 1, ceil(games / 10)):
            room = Rect.around((spot(game, low)[0], _PLOT.bottom + 24), 52, 24)
            shapes.append(label(str(game), room, 20, MUTED))
        caption = Rect(_PLOT.left, _HEIGHT - 34, _PLOT.width, 24)
        shapes.append(label(_("Rated games"), caption, 19, MUTED, weight="Regular"))
        spots = tuple(spot(game, rating) for game, rating in enumerate(ratings))
        shapes.append(Line(spots, BLUE.solid, 3))
        shapes += [disc(each, 6, BLUE.solid) for each in spots[-1 if games > _MOST_DOTS else 0 :]]
        return Scene(_WIDTH, _HEIGHT, WHITE, shapes)
