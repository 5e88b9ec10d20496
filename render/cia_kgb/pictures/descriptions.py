"""What each picture shows, for those who cannot see it."""

from collections.abc import Iterable, Sequence

from engine.cia_kgb.components import SIDES
from engine.cia_kgb.view import ColdWarView
from render.cia_kgb import position
from render.cia_kgb.pictures.chart import history
from render.cia_kgb.terms import both, entry, spelt_out
from render.drawing.alt_text import LIMIT
from render.language import _
from render.markup import plain


def _within_limit(lines: Iterable[str]) -> str:
    """As many of the first lines as fit, each as a sentence."""
    text = ""
    for line in filter(None, lines):
        longer = f"{text} {spelt_out(plain(line)).rstrip('.')}.".lstrip()
        if len(longer) > LIMIT:
            break
        text = longer
    return text


def describe_board(view: ColdWarView) -> str:
    return _within_limit([position.moment(view), *position.board(view).splitlines()])


def describe_hand(view: ColdWarView) -> str:
    return _within_limit(position.hand(view, brief=False, aids=False).splitlines())


def describe_chart(views: Sequence[ColdWarView]) -> str:
    scores = [history(views, side) for side in SIDES]
    turns = (
        entry(_("Turn {turn}").format(turn=turn), both([each[turn] for each in scores]))
        for turn in scores[0]
        if turn
    )
    final = entry(_("Game over"), position.scores(views[-1]))
    return _within_limit([final, _("Victory points after each turn"), *turns])
