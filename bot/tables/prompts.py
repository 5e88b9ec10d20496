"""The private message that asks a player to choose, with the draft so far and its buttons."""

from collections.abc import Sequence
from typing import Any

from bot.chat import Message
from bot.tables import lessons
from bot.tables.keyboards import WARNING, Keyboard
from bot.tables.sitting import Sitting
from engine.chance import ANY_DIE
from engine.contract import View
from engine.draft import Draft
from render.language import _
from render.markup import bold
from render.picture import BoardPicture


def current_draft(sitting: Sitting, seat: int) -> Draft:
    """The seat's stored draft, which the caller may go on with."""
    choices, built = sitting.table.seats[seat].draft, sitting.drafts.pop(seat, None)
    return built if built and built.choices == choices else Draft(sitting.match, seat, choices)


def prompt(
    sitting: Sitting,
    seat: int,
    draft: Draft | None = None,
    *,
    menu: str | None = None,
    news: str = "",
    remarks: Sequence[str] = (),
    pictured: bool = False,
) -> Message:
    """Return a seat's prompt, for its stored draft unless another is given."""
    draft = draft or current_draft(sitting, seat)
    view = draft.view(flagged=sitting.table.aids and _shows_hand(draft))
    warning = say_warning(sitting, draft)
    return Message(
        kind="prompt",
        text=_text(sitting, draft, view, news, [*remarks, warning]),
        table=sitting.table.id,
        buttons=Keyboard(sitting, draft, view).buttons(menu, warned=bool(warning)),
        picture=board_of(sitting, draft, focus=True) if pictured else None,
        page=sitting.page(seat),
        secret=True,
    )


def board_of(sitting: Sitting, draft: Draft, **how: Any) -> BoardPicture:
    """Return the board with the draft and its legal spaces. All since the last choice is marked."""
    decision, seen = draft.decision, sitting.table.seats[draft.seat].seen
    legal = tuple(decision.options) if decision and decision.question.kind == "space" else None
    before = draft.view_before() if draft.choices or seen is None else seen
    return sitting.board(draft.view(), before=before, legal=legal, **how)


def _shows_hand(draft: Draft) -> bool:
    decision = draft.decision
    return not draft.choices or (decision is not None and decision.question.kind == "card")


def _text(sitting: Sitting, draft: Draft, view: View, news: str, remarks: Sequence[str]) -> str:
    presenter, table, seat = sitting.presenter, sitting.table, draft.seat
    state = [
        # A move that is complete has run on into the next round.
        bold(presenter.moment(view if draft.decision else draft.view_before())),
        presenter.summary(view, aids=table.aids),
    ]
    if left := sitting.time_left(seat, on_arrival=True):
        state.append(_("Your clock: {time_left}").format(time_left=left))
    brief = not table.aids or bool(draft.choices)
    recap = presenter.narrate(table.seats[seat].recap, sitting.names, brief=brief)
    paragraphs = [
        [sitting.heading(seat), news, *recap],
        state,
        [presenter.hand(view, brief=True, aids=table.aids)] if _shows_hand(draft) else [],
        say_draft(sitting, draft),
        say_practice(sitting, draft),
        [*remarks, say_question(sitting, draft)],
    ]
    return "\n\n".join(text for lines in paragraphs if (text := "\n".join(filter(None, lines))))


def say_practice(sitting: Sitting, draft: Draft) -> list[str]:
    """Return a lesson's next idea, or in a sandbox whose move it is and the chosen dice."""
    table, lines = sitting.table, []
    if table.practice == "lesson":
        idea = lessons.idea_for(sitting, draft)
        lines = [f"🎓 {idea}"] if idea else []
        if not draft.choices and (move := lessons.suggestion(sitting, draft)):
            text = _("Try this: {choices}. The 👉 leads the way, but any move will do.")
            lines.append(text.format(choices=say_choices(sitting, move)))
    elif table.practice == "sandbox" and (sides := sitting.match.view(None).sides):
        lines = [_("Now you play {side}.").format(side=sitting.presenter.name(sides[draft.seat]))]
    if dice := [face for kind, face in table.loaded if kind == ANY_DIE]:
        lines.append(_("The next dice: {faces}").format(faces=", ".join(dice)))
    return lines


def say_draft(sitting: Sitting, draft: Draft) -> list[str]:
    """Return the move so far, and with the aids what will come of it."""
    if not draft.choices:
        return []
    presenter, aids = sitting.presenter, sitting.table.aids
    lines = [_("Your move: {choices}").format(choices=say_choices(sitting, draft.choices))]
    if aids:
        lines += presenter.narrate(draft.reports, sitting.names, brief=False)
        lines += map(presenter.say, draft.prospects)
    return lines


def say_choices(sitting: Sitting, choices: Sequence[str]) -> str:
    """Return the names of some choices, with each run of repeats counted."""
    return sitting.presenter.say_choices(choices)


def say_warning(sitting: Sitting, draft: Draft) -> str:
    """Return why the move so far loses or may, or nothing."""
    if not sitting.table.aids:
        return ""
    if (risk := draft.risk) is not None:
        return f"{WARNING} {sitting.presenter.say(risk)}"
    return f"{WARNING} " + _("This move loses the game.") if draft.lost else ""


def say_question(sitting: Sitting, draft: Draft) -> str:
    """Return what the player must choose next."""
    if draft.decision is None:
        return bold(_("Confirm this move?"))
    return bold(sitting.presenter.say(draft.decision.question))
