"""What can be wrong with the layout of any game's map. Each check lists its culprits."""

from itertools import combinations
from math import dist

from render.drawing.shapes import Panel
from tests.render.drawing.measuring import contains, of_kind, overlap, share_in_sight, span


def near_the_edge(board, places, margin=4):
    return [name for name, rect in places if not contains(board.rect, rect.grown(margin))]


def too_close(places, gap=12):
    return [(a, b) for (a, p), (b, q) in combinations(places, 2) if overlap(p.grown(gap), q)]


def crossed(board, things):
    """Each link that passes behind something other than its ends."""
    return [
        (link.ends, name)
        for link in board.links
        for name, rect in things
        if name not in link.ends and span(link.points, rect)
    ]


def hidden_links(board):
    covers = {
        name: [each.rect for each in of_kind(Panel, box.shapes())]
        for name, box in board.boxes.items()
    }
    return [
        link.ends
        for link in board.links
        if share_in_sight(link.points, [rect for end in link.ends for rect in covers.get(end, [])])
        * dist(*link.points)
        < 5
    ]


def astray(board, places):
    """The boxes that lie more than their own width from their place on Earth."""
    project = board.backdrop().projection
    return [
        name
        for name, box in board.boxes.items()
        if name in places and dist(project(places[name]), box.rect.centre) > box.rect.width
    ]
