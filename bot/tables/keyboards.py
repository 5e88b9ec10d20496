"""The buttons of a prompt."""

from collections.abc import Sequence

from bot.buttons import button_id, command_button
from bot.chat import Button, Tone
from bot.tables import lessons
from bot.tables.sitting import Sitting
from engine.chance import DIE
from engine.contract import View
from engine.decisions import Decision
from engine.draft import Draft
from engine.facts import Odds
from render.language import N_, _

MOST_BUTTONS = 25  # of one Discord message
WARNING = "⚠"
LOOKING = "looking"  # a menu, of the ways to look at the position
WORLD = "world"
GLANCES = {"score": N_("Score"), "cards": N_("Cards")}  # the aids that a prompt has a button for

_MOST_OPTIONS = 21
_SHORTLIST = 12
_REPEATS = (2, 3)  # and as many as it can take


def step_button(sitting: Sitting, seat: int, verb: str, *arguments: str | int) -> str:
    """Return a button's id that goes stale when the seat's prompt next changes."""
    return button_id(verb, sitting.table.id, seat, sitting.table.seats[seat].step, *arguments)


class Keyboard:
    def __init__(self, sitting: Sitting, draft: Draft, view: View) -> None:
        self.sitting = sitting
        self.presenter = sitting.presenter
        self.draft = draft
        self.view = view
        self.dangers = draft.dangers() if draft.decision and sitting.table.aids else {}
        move = lessons.suggestion(sitting, draft)
        done = len(draft.choices)
        self.suggested = move[done : done + 1] if move[:done] == draft.choices else []

    def _id(self, verb: str, *arguments: str | int) -> str:
        return step_button(self.sitting, self.draft.seat, verb, *arguments)

    def buttons(self, menu: str | None, *, warned: bool) -> tuple[Button, ...]:
        """Return those of the prompt, or of one of its menus. An empty name is the first menu."""
        decision = self.draft.decision
        if menu == LOOKING:
            return (Button(self._id("menu"), _("Back to my move"), "answer"), *self._looks())
        asides = [self.back()] if self.draft.choices else []
        if decision is None:
            answers = [self.confirm(warned=warned)]
        else:
            answers, within = self._options(decision, menu)
            asides += [Button(self._id("menu"), _("Other choices"))] * within
        others = [command_button(_("Hand"), "hand", self.sitting.table.id), *self.helps()]
        looks = self._looks()
        if self.draft.choices or len(answers) + len(others) + len(looks) > MOST_BUTTONS:
            looks = looks[:1]  # which leads to the rest
        asides += [looks[0], *others, *looks[1:]]
        return (*answers, *asides[: max(1, MOST_BUTTONS - len(answers))])

    def back(self) -> Button:
        return Button(self._id("back"), _("Back"))

    def confirm(self, *, warned: bool) -> Button:
        tone: Tone = "danger" if warned else "go"
        return Button(self._id("confirm"), _("Confirm"), "answer", tone=tone)

    def helps(self) -> list[Button]:
        """Return those that this kind of table adds, such as Hint."""
        decision, table, helps = self.draft.decision, self.sitting.table, []
        if decision is not None and table.against_computer:
            helps.append(command_button(_("Hint"), "hint", table.id))
        if decision is not None and table.aids:
            helps.append(Button(self._id("explain"), _("Explain")))
        if decision is None and table.practice == "sandbox":
            helps += [Button(self._id("die", face), f"🎲 {face}") for face in DIE]
        if table.practice:
            helps.append(command_button(_("Leave"), "abort", table.id))
        return helps

    def _looks(self) -> list[Button]:
        presenter, aids = self.presenter, self.sitting.game.aids if self.sitting.table.aids else {}
        whole = _("Map") if "space" in presenter.names else _("Board")
        return [
            Button(self._id("map", WORLD), whole),
            command_button(_("Rules"), "rules", "", self.sitting.table.game),
            *(
                Button(self._id("map", aid), _(label))
                for aid, label in GLANCES.items()
                if aid in aids
            ),
            *(
                Button(self._id("map", each), f"🔍 {presenter.name(each)}")
                for each in presenter.close_ups
                if presenter.zooms
            ),
        ]

    def _options(self, decision: Decision, menu: str | None) -> tuple[list[Button], bool]:
        """The answers, and whether they are those of a submenu.

        Through one run of picks each keeps its place, so that a second tap lands on the first.
        """
        run = self._run(decision)
        places = list(dict.fromkeys([*(self._in_order(decision, run)), *decision.options]))
        groups: dict[str | None, list[str]] = {}
        for option in places:
            groups.setdefault(self.presenter.group(option), []).append(option)
        loose, spare = (
            groups.pop(None, []),
            len(_REPEATS) + 1 if decision.question.influence_per_pick else 0,
        )
        shown = [each for each in places if each not in loose]
        if len(shown) + max(1, len(loose)) + spare > _MOST_OPTIONS:
            shown = self._shortlist(shown, _MOST_OPTIONS - spare - len(groups) - max(1, len(loose)))
        for members in groups.values():
            rest = [each for each in members if each not in shown]
            shown += rest if len(rest) == 1 else []
        if menu is None and run and self.draft.choices[-1] not in (*shown, *loose):
            menu = self.presenter.group(self.draft.choices[-1])
        repeats = self._repeats(decision) if run else []
        if any(each in decision.options for each in groups.get(menu, ())):
            room = _MOST_OPTIONS - len(groups[menu]) - spare
            likely = self._shortlist([each for each in shown if each not in groups[menu]], room)
            within = [self._option(decision, each) for each in (*groups[menu], *likely)]
            return [*within, *repeats][: MOST_BUTTONS - 2], True
        menus = [
            self._menu(g) for g in groups if g and any(each not in shown for each in groups[g])
        ]
        options = [self._option(decision, each) for each in shown]
        words = [self._option(decision, each) for each in loose if each in decision.options]
        return [*options, *menus, *words, *repeats], False

    def _menu(self, group: str) -> Button:
        return Button(self._id("menu", group), f"{self.presenter.name(group)}…", "answer")

    def _run(self, decision: Decision) -> list[Sequence[str]]:
        """The options of each pick so far, where this is one more of the same."""
        run: list[Sequence[str]] = []
        for question, options in reversed(self.draft.asked):
            if question.subject != decision.question.subject or not question.influence_per_pick:
                break
            run.insert(0, options)
        return run

    def _in_order(self, decision: Decision, run: Sequence[Sequence[str]]) -> Sequence[str]:
        """A hand's cards go by prominence. A map's spaces keep their places."""
        if decision.question.kind != "card":
            return run[0] if run else decision.options
        return sorted(
            decision.options, key=lambda each: -self.presenter.prominence(each, self.view)
        )

    def _shortlist(self, options: Sequence[str], room: int) -> list[str]:
        """The likeliest, by the position before the draft, which its picks do not change."""
        view = self.draft.view_before()
        ranked = sorted(
            options,
            key=lambda each: (each not in self.suggested, -self.presenter.prominence(each, view)),
        )
        likely = set(ranked[: max(0, min(_SHORTLIST, room))])
        return [each for each in options if each in likely]

    def _option(self, decision: Decision, option: str) -> Button:
        if option not in decision.options:  # it holds its place, and a press says why not
            return Button(self._id("why", option), f"✕ {self.presenter.name(option)}")
        label = self.presenter.label(decision.question, option, self.view)
        label = " · ".join([label, *self._odds(option)])
        pick = self._id("pick", option, 1)
        if option in self.suggested:
            return Button(pick, f"👉 {label}", "answer", tone="go")
        if option in self.dangers:
            return Button(pick, f"{WARNING} {label}", "answer", tone="danger")
        return Button(pick, label, "answer")

    def _odds(self, option: str) -> list[str]:
        facts = self.draft.outlook(option) if self.sitting.table.aids else ()
        return [self.presenter.odds_label(each) for each in facts if isinstance(each, Odds)]

    def _repeats(self, decision: Decision) -> list[Button]:
        """More of the last pick: two, three, or all that it can still take."""
        last, trial, most = self.draft.choices[-1], self.draft.branch(), 0
        while _continues(trial.decision, decision, last):
            trial.choose(last)
            most += 1
        text, each = _("{space}: {amount} more"), decision.question.influence_per_pick
        return [
            Button(
                self._id("pick", last, times),
                text.format(space=self.presenter.name(last), amount=times * each),
                "answer",
            )
            for times in sorted({*_REPEATS, most})
            if 1 < times <= most
        ]


def _continues(decision: Decision | None, like: Decision, option: str) -> bool:
    """Whether a decision is one more of the same run, and still offers the option."""
    return (
        decision is not None
        and option in decision.options
        and decision.question.subject == like.question.subject
    )
