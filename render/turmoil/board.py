"""The board in words."""

from engine.influence.board import Side
from engine.turmoil.components import EUROPE, SIDES
from engine.turmoil.view import TurmoilView
from render.language import N_, _
from render.markup import bold
from render.turmoil.places import ICONS
from render.turmoil.position import status
from render.turmoil.terms import (
    BATTLEGROUND,
    LEFT_TO_RIGHT,
    dot,
    icons_of,
    is_gone,
    name,
    neighbours,
    regions_of,
    space_face,
    support,
)

_CONTROL = {
    "liberal": N_("Liberal control"),
    "authoritarian": N_("Authoritarian control"),
    None: N_("Uncontrolled"),
}


def board(view: TurmoilView, region: str | None) -> str:
    key = _("SP are Liberal/Authoritarian. {mark} is a battleground.").format(mark=BATTLEGROUND)
    if region is None:
        parts = [_overview(view, each, _spaces(view, each)) for each in EUROPE.board.regions]
        parts.append(_overview(view, "independent", list(EUROPE.board.independents)))
        return "\n\n".join([status(view), key, *parts])
    beside = list(EUROPE.board.independents_beside[region])
    parts = [_in_full(view, region, _spaces(view, region)), _in_full(view, "independent", beside)]
    return "\n\n".join([key, *parts])


def _spaces(view: TurmoilView, region: str) -> list[str]:
    return [
        space
        for space in EUROPE.board.spaces
        if region in regions_of(view, space) and not is_gone(view, space)
    ]


def _overview(view: TurmoilView, heading: str, spaces: list[str]) -> str:
    """The spaces with any SP, by who controls them."""
    occupied = [each for each in spaces if any(support(view, side, each) for side in SIDES)]
    lines = [bold(name(heading))]
    for side in (*LEFT_TO_RIGHT, None):
        if faces := [space_face(view, each) for each in occupied if view.control.get(each) == side]:
            text = _("{control}: {spaces}")
            lines.append(text.format(control=_control(side), spaces=", ".join(faces)))
    return "\n".join(lines if occupied else [*lines, _("No SP.")])


def _in_full(view: TurmoilView, heading: str, spaces: list[str]) -> str:
    text = _("{control}: {space}, stability {stability}, {icons}, next to {neighbours}")
    lines = [
        text.format(
            control=_("Closed") if each in view.closed_spaces else _control(view.control.get(each)),
            space=space_face(view, each),
            stability=EUROPE.board.spaces[each].stability,
            icons="/".join(_(ICONS[icon]) for icon in icons_of(view, each)),
            neighbours=", ".join(
                name(other) for other in neighbours(each) if not is_gone(view, other)
            ),
        )
        for each in spaces
    ]
    return "\n".join([bold(name(heading)), *lines])


def _control(side: Side | None) -> str:
    return f"{dot(side)} {_(_CONTROL[side])}"
