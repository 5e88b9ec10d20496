"""The computer's seat, and the hints that only its games have."""

from collections.abc import Sequence

from bot import timing
from bot.chat import Button
from bot.commands.moving import my_move
from bot.commands.registry import PLAYING, command
from bot.jobs import Work, job
from bot.progress import mend, play_move
from bot.prompts import say_choices, step_button
from bot.refusals import Refused
from bot.request import Request
from bot.sitting import Sitting
from bot.workers import compute
from engine.chance import KeyedChance
from engine.games import GAMES
from engine.match import Match
from engine.opponents.advice import Advice, advise
from engine.record import SavedMatch
from render.hints import say_reason
from render.language import N_, _
from render.markup import bold

_HINTING = "strong"


def _think(saved: SavedMatch, seat: int, level: str, seed: int, begun: Sequence[str]) -> Advice:
    """Runs in a worker, which is never sent the table's seed."""
    return advise(Match.load(GAMES[saved.game], saved, KeyedChance(b"")), seat, level, seed, begun)


@job("think")
async def _take_turn(work: Work, table_id: str) -> None:
    sitting = await work.sit(table_id)
    if sitting is None or sitting.table.state != "playing":
        return
    if sitting.match.mended:
        await mend(sitting)
        return
    table = sitting.table
    seat = next(filter(table.is_computer, sitting.match.waiting), None)
    if seat is None or table.computer is None:
        return
    # A commit lost to the human's secret choice leaves the step, and so the move, as it was.
    step = str(table.seats[seat].step)
    if step not in work.kept:
        seed = work.entropy.getrandbits(64)
        work.kept[step] = await compute(
            _think, sitting.match.save(), seat, table.computer, seed, ()
        )
        work.change.now = work.clock()  # the human's clock must not pay for the thinking
    await play_move(sitting, seat, work.kept[step].choices)
    timing.save(sitting)


@command("hint", PLAYING, N_("Suggest a move, against the computer"), private=True, by_button=True)
async def hint(request: Request) -> None:
    sitting, seat = await my_move(request)
    if not sitting.table.against_computer:
        raise Refused(_("Hints are only for games against the computer: /new opponent=easy."))
    place, seed = sitting.table.seats[seat], request.entropy.getrandbits(64)
    advice = await compute(_think, sitting.match.save(), seat, _HINTING, seed, place.draft)
    place.readings.append(list(advice.choices))
    _offer(request, sitting, seat, advice)
    await request.save(sitting)


def _offer(request: Request, sitting: Sitting, seat: int, advice: Advice) -> None:
    move = _("I would play: {choices}").format(choices=bold(say_choices(sitting, advice.choices)))
    lines = [sitting.heading(seat), move, say_reason(advice.reason, sitting.presenter)]
    number = len(sitting.table.seats[seat].readings) - 1
    button = Button(step_button(sitting, seat, "reading", number), _("Draft this move"), "answer")
    request.answer("\n".join(lines), table=sitting.table, buttons=[button])
