"""The private message that asks a player to choose, with the draft so far and its buttons."""

from collections.abc import Sequence
from itertools import groupby

from bot.buttons import button_id, command_button
from bot.chat import Button, Message, Tone
from bot.tables.sitting import Sitting
from engine.contract import View
from engine.decisions import Decision
from engine.draft import Draft
from engine.facts import Odds
from render.language import _
from render.markup import bold

MOST_BUTTONS = 25  # of one Discord message
_MOST_OPTIONS = 21
_SHORTLIST = 12
_WARNING = "⚠"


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
) -> Message:
    """Return a seat's prompt, for its stored draft unless another is given."""
    draft = draft or current_draft(sitting, seat)
    view = draft.view(flagged=sitting.table.aids and _shows_hand(draft))
    warning = _warning(sitting, draft)
    return Message(
        kind="prompt",
        text=_text(sitting, draft, view, news, [*remarks, warning]),
        table=sitting.table.id,
        buttons=_Keyboard(sitting, draft, view).buttons(menu, warned=bool(warning)),
        secret=True,
    )


def step_button(sitting: Sitting, seat: int, verb: str, *arguments: str | int) -> str:
    """Return a button's id that goes stale when the seat's prompt next changes."""
    return button_id(verb, sitting.table.id, seat, sitting.table.seats[seat].step, *arguments)


def _shows_hand(draft: Draft) -> bool:
    decision = draft.decision
    return not draft.choices or (decision is not None and decision.question.kind == "card")


def _text(sitting: Sitting, draft: Draft, view: View, news: str, remarks: Sequence[str]) -> str:
    presenter, table, seat = sitting.presenter, sitting.table, draft.seat
    state = [presenter.summary(view, aids=table.aids)]
    if left := sitting.time_left(seat, on_arrival=True):
        state.append(_("Your clock: {time_left}").format(time_left=left))
    recap = presenter.narrate(table.seats[seat].recap, sitting.names, brief=not table.aids)
    paragraphs = [
        [sitting.heading(seat), news, *recap],
        state,
        [presenter.hand(view, brief=True, aids=table.aids)] if _shows_hand(draft) else [],
        _so_far(sitting, draft),
        [*remarks, _question(sitting, draft)],
    ]
    return "\n\n".join(text for lines in paragraphs if (text := "\n".join(filter(None, lines))))


def _so_far(sitting: Sitting, draft: Draft) -> list[str]:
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
    runs = [(sitting.presenter.name(option), len(list(run))) for option, run in groupby(choices)]
    return ", ".join(f"{name} ×{times}" if times > 1 else name for name, times in runs)


def _warning(sitting: Sitting, draft: Draft) -> str:
    if not sitting.table.aids:
        return ""
    if (risk := draft.risk) is not None:
        return f"{_WARNING} {sitting.presenter.say(risk)}"
    return f"{_WARNING} " + _("This move loses the game.") if draft.lost else ""


def _question(sitting: Sitting, draft: Draft) -> str:
    if draft.decision is None:
        return bold(_("Confirm this move?"))
    return bold(sitting.presenter.say(draft.decision.question))


class _Keyboard:
    def __init__(self, sitting: Sitting, draft: Draft, view: View) -> None:
        self.sitting = sitting
        self.presenter = sitting.presenter
        self.draft = draft
        self.view = view
        self.dangers = draft.dangers() if draft.decision and sitting.table.aids else {}

    def _id(self, verb: str, *arguments: str | int) -> str:
        return step_button(self.sitting, self.draft.seat, verb, *arguments)

    def buttons(self, menu: str | None, *, warned: bool) -> tuple[Button, ...]:
        decision, table_id = self.draft.decision, self.sitting.table.id
        asides = [Button(self._id("back"), _("Back"))] if self.draft.choices else []
        if decision is None:
            tone: Tone = "danger" if warned else "go"
            answers = [Button(self._id("confirm"), _("Confirm"), "answer", tone=tone)]
        else:
            answers = self._options(decision, menu)
        if menu is not None:
            asides = [Button(self._id("menu"), _("Other choices"))]
        has_map = "space" in self.presenter.names
        asides.append(Button(self._id("map"), _("Map") if has_map else _("Board")))
        asides.append(command_button(_("Hand"), "hand", table_id))
        if decision is not None and self.sitting.table.against_computer:
            asides.append(command_button(_("Hint"), "hint", table_id))
        if decision is not None and self.sitting.table.aids:
            asides.append(Button(self._id("explain"), _("Explain")))
        return (*answers, *asides[: max(1, MOST_BUTTONS - len(answers))])

    def _options(self, decision: Decision, menu: str | None) -> list[Button]:
        in_order = self._in_order(decision)
        groups: dict[str | None, list[str]] = {}
        for option in in_order:
            groups.setdefault(self.presenter.group(option), []).append(option)
        if menu in groups and menu is not None:
            return [self._option(decision, option) for option in groups[menu]]

        repeats = self._repeats(decision)
        again = self.draft.choices[-1] if repeats else None
        options = [option for option in in_order if option != again]
        if len(repeats) + len(options) <= _MOST_OPTIONS:
            return repeats + [self._option(decision, option) for option in options]

        loose = groups.pop(None, [])
        room = min(_SHORTLIST, _MOST_OPTIONS - len(repeats) - len(groups) - len(loose))
        ranked = sorted(options, key=lambda option: -self.presenter.prominence(option, self.view))
        likely = set([option for option in ranked if option not in loose][: max(0, room)])
        buttons = repeats + [self._option(decision, each) for each in options if each in likely]
        for group, members in groups.items():
            rest = [option for option in members if option not in likely and option != again]
            if len(rest) == 1:
                buttons.append(self._option(decision, rest[0]))
            elif rest and group is not None:
                label = f"{self.presenter.name(group)}…"
                buttons.append(Button(self._id("menu", group), label, "answer"))
        return buttons + [self._option(decision, option) for option in loose]

    def _in_order(self, decision: Decision) -> Sequence[str]:
        """A hand's cards go by prominence. A map's spaces keep their places."""
        if decision.question.kind != "card":
            return decision.options
        return sorted(
            decision.options, key=lambda each: -self.presenter.prominence(each, self.view)
        )

    def _option(self, decision: Decision, option: str) -> Button:
        label = self.presenter.label(decision.question, option, self.view)
        for fact in self.draft.outlook(option) if self.sitting.table.aids else ():
            if isinstance(fact, Odds):
                label += f" · {self.presenter.odds_label(fact)}"
        pick = self._id("pick", option, 1)
        if option in self.dangers:
            return Button(pick, f"{_WARNING} {label}", "answer", tone="danger")
        return Button(pick, label, "answer")

    def _repeats(self, decision: Decision) -> list[Button]:
        """More of the last pick: one, two, three, or all that it can still take."""
        amount = decision.question.influence_per_pick
        last = self.draft.choices[-1] if self.draft.choices else None
        if not amount or last is None or last not in decision.options:
            return []
        trial, most = self.draft.branch(), 0
        while _continues(trial.decision, decision, last):
            trial.choose(last)
            most += 1
        name = self.presenter.name(last)
        return [
            Button(
                self._id("pick", last, times),
                _("{space}: {amount} more").format(space=name, amount=times * amount),
                "answer",
            )
            for times in sorted({1, 2, 3, most})
            if times <= most
        ]


def _continues(decision: Decision | None, like: Decision, option: str) -> bool:
    """Whether a decision is one more of the same run, and still offers the option."""
    return (
        decision is not None
        and option in decision.options
        and decision.question.subject == like.question.subject
    )
