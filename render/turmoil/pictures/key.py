"""How to read a box, and what its icons mean."""

from engine.turmoil.components import AUTHORITARIAN, LIBERAL
from render.drawing.country_box import CountryBox, Holding
from render.drawing.geometry import Point, Rect
from render.drawing.palette import SLATE, Colour
from render.drawing.shapes import Icon, Shape
from render.drawing.text import label
from render.language import _
from render.turmoil.pictures.colours import LIVERIES, REGION_TINTS
from render.turmoil.pictures.icons import STENCILS
from render.turmoil.places import ICONS

_SIZE = 14


def specimen(centre: Point, size: Point) -> list[Shape]:
    """A box with each of its parts named."""
    rect = Rect.around(centre, *size)
    liberal, authoritarian = LIVERIES[LIBERAL], LIVERIES[AUTHORITARIAN]
    holdings = (Holding(liberal, 3, controls=True), Holding(authoritarian, 1))
    tints, icons = (REGION_TINTS["balkans"],), (STENCILS["government"],)
    box = CountryBox(rect, (_("Battleground"),), tints, 2, True, holdings, icons=icons)
    below = Rect.around((centre[0] + 11, rect.bottom + 11), 100, 16)
    left, right = (Rect(x, rect.top + 23, 104, 16) for x in (rect.left - 110, rect.right + 6))
    return [
        *box.shapes(),
        label(_("Liberal control"), left, _SIZE, liberal.text, align="right"),
        label(_("Authoritarian SP"), right, _SIZE, authoritarian.text, align="left"),
        label(_("Stability"), below, _SIZE, SLATE),
    ]


def icon_key(rect: Rect, columns: int, size: float, colour: Colour) -> list[Shape]:
    rows = -(-len(STENCILS) // columns)
    shapes: list[Shape] = []
    for index, (icon, stencil) in enumerate(STENCILS.items()):
        row, column = divmod(index, columns)
        cell = rect.rows(row / rows, (row + 1) / rows)
        cell = cell.columns(column / columns, (column + 1) / columns)
        square = Rect(cell.left, cell.centre[1] - 0.6 * size, 1.2 * size, 1.2 * size)
        room = Rect(square.right + 5, cell.top, cell.right - square.right - 7, cell.height)
        shapes += [
            Icon(square, colour, stencil),
            label(_(ICONS[icon]), room, size, colour, align="left"),
        ]
    return shapes
