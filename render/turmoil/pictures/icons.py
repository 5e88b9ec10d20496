"""Our own signs for the nine kinds of space, and for the Black Hand."""

from engine.turmoil.components import Icon
from render.drawing.geometry import Point
from render.drawing.shapes import Stencil

Ring = tuple[Point, ...]


def _ring(*figures: float) -> Ring:
    return tuple(zip(figures[::2], figures[1::2], strict=True))


def _block(left: float, top: float, right: float, bottom: float) -> Ring:
    return _ring(left, top, right, top, right, bottom, left, bottom)


def _mirrored(*rings: Ring) -> tuple[Ring, ...]:
    return *rings, *(tuple((24 - x, y) for x, y in ring) for ring in rings)


def _grain(top: float) -> Ring:
    return _ring(4, top, 9, top + 1, 11.3, top + 4, 11.3, top + 6.5, 6.5, top + 4.5)


STENCILS: dict[Icon, Stencil] = {
    # A portico.
    "government": Stencil(
        (
            _ring(1, 8.5, 12, 1.5, 23, 8.5),
            *(_block(x, 10, x + 3.6, 18.5) for x in (3.6, 10.2, 16.8)),
            _block(1, 19.5, 23, 22.5),
        )
    ),
    # A crown.
    "monarch": Stencil(
        (_ring(0.5, 5, 7, 11, 12, 2, 17, 11, 23.5, 5, 21, 17, 3, 17), _block(3, 18.5, 21, 21.5))
    ),
    # A cross.
    "church": Stencil((_block(9.7, 1, 14.3, 23), _block(4, 6, 20, 10.5))),
    # A factory.
    "worker": Stencil(
        (_ring(1, 22, 2, 2, 6.5, 2, 7, 13, 15, 8, 15, 13, 23, 8, 23, 22),),
        tuple(_block(x, 16, x + 3, 19) for x in (9, 16)),
    ),
    # A top hat.
    "bourgeoisie": Stencil(
        (_ring(5, 3, 19, 3, 18, 18, 6, 18), _ring(0.5, 17, 12, 18, 23.5, 17, 22, 21, 2, 21)),
        (_block(5, 13.5, 19, 15.5),),
    ),
    # An ear of wheat.
    "farmer": Stencil(
        (
            *_mirrored(_grain(4), _grain(9.5), _grain(15)),
            _block(11, 8, 13, 24),
            _ring(12, 0, 14.3, 3.5, 12, 7, 9.7, 3.5),
        )
    ),
    # Crossed swords.
    "army": Stencil(
        _mirrored(
            _ring(1.5, 1.5, 6, 2.5, 23, 20.5, 20.5, 23, 2.5, 6),
            _ring(13, 20, 20, 13, 22, 15, 15, 22),
        )
    ),
    # An open book.
    "intellectual": Stencil(_mirrored(_ring(1, 4, 7, 4, 11, 6.5, 11, 21.5, 7, 19, 1, 19))),
    # A flag.
    "annex": Stencil(
        (_block(3, 1, 6, 23), _ring(6, 2.5, 23, 2.5, 18, 8.5, 23, 14.5, 6, 14.5)),
    ),
}

HAND = Stencil(
    (
        *(_block(x, top, x + 3, 14) for x, top in ((6, 3), (10, 1), (14, 2), (18, 5))),
        _ring(6, 12, 21, 12, 21, 17, 18, 23, 8, 23, 1, 14, 3, 12, 6, 15),
    )
)
