"""A table's past: its line of play, and its earlier positions."""

from collections.abc import Sequence

from bot.background.jobs import Work, job
from bot.records import acts
from bot.records.table import Entry
from bot.refusals import Refused
from bot.tables.sitting import Sitting
from engine.chance import KeyedChance
from engine.match import Match
from engine.record import SavedMatch, Step
from render.language import _


def line_of_play(history: Sequence[Entry], head: int) -> list[int]:
    """The entries that led to a position, oldest first. Those taken back are not among them."""
    line = [head]
    while (parent := history[line[-1]].parent) is not None:
        line.append(parent)
    return line[::-1]


async def position_after(sitting: Sitting, entry: int) -> SavedMatch:
    saved = await sitting.store.position_after(sitting.table, entry)
    return saved or _replay(sitting, await sitting.store.history(sitting.table), entry)


def _replay(sitting: Sitting, history: Sequence[Entry], entry: int) -> SavedMatch:
    game = sitting.game
    start = game.positions.dump_python(game.start(sitting.table.options), mode="json")
    saved = SavedMatch(game=game.id, checkpoint=start, steps=[])

    def run(saved: SavedMatch, steps: list[Step]) -> Match:
        longer = saved.model_copy(update={"steps": [*saved.steps, *steps]})
        # The record holds every roll. Chance is asked only if it no longer fits, which is refused.
        match = Match.load(game, longer, KeyedChance(b""))
        if match.mended:
            raise Refused(
                _("The rules have been updated since then, so play cannot go back so far.")
            )
        return match

    steps: list[Step] = []
    for past in (history[number] for number in line_of_play(history, entry)):
        if isinstance(past.act, acts.Corrected):
            match = run(saved, steps)
            match.correct(past.act.correction)
            saved, steps = match.save(), []
        else:
            steps += past.steps
    return run(saved, steps).save()


@job("pack")
async def _pack(work: Work, table_id: str) -> None:
    if (archive := await work.store.unpacked(table_id)).history:
        work.change.put_archive(table_id, archive)
