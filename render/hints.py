"""A hint: the moves that the computer suggests, their chances and its reason."""

from collections.abc import Callable, Sequence

from engine.opponents.advice import Hint, Move
from engine.opponents.motives import Aim, Motive
from render.chances import whole_percent
from render.language import N_, _
from render.markup import bold
from render.presenter import Presenter

_LINES = {
    Aim.ONLY_MOVE: N_("There is nothing else to choose."),
    Aim.OPENING: N_("This is the usual way to open."),
    Aim.LEAST_HARM: N_("Nothing gains much here, and this gives away the least."),
    Aim.SAFETY: N_("Every other choice risks losing the game."),
    Aim.WIN: N_("It is likely to win the game."),
    Aim.POINTS: N_("It plays for victory points."),
    Aim.BATTLEGROUND: N_("It goes for control of a battleground: {name}."),
    Aim.CONTROL: N_("It goes for control of {name}."),
    Aim.DEFENCE: N_("It makes {name} harder to take from you."),
    Aim.BREAKING: N_("It attacks your opponent's hold on {name}."),
    Aim.FOOTHOLD: N_("It improves your chances in {name}."),
    Aim.STANDING: N_("It improves what you would score in {name}."),
    Aim.SCORING_CARD: N_("It gets a scoring card out of the way."),
    Aim.RIDDANCE: N_("It gets rid of a harmful card without its event: {name}."),
    Aim.TIMING: N_("This is a fair moment to let your opponent have this event: {name}."),
    Aim.OWN_HAND: N_("It leaves you with better cards to play."),
    Aim.ENEMY_HAND: N_("It weakens your opponent's cards."),
    Aim.EFFECT: N_("What counts most is the lasting effect of {name}."),
    Aim.MILITARY_OPS: N_("It helps to meet your required military operations."),
    Aim.DEFCON: N_("It leaves DEFCON where it suits you."),
    Aim.SPACE_RACE: N_("It tries to move you on in the space race."),
    Aim.NAVAL_RACE: N_("It tries to move your navy on in the naval race."),
    Aim.WAR_ROLL: N_("It improves your chances if the Great War comes."),
    Aim.STRUGGLE: N_("It gives the best chance that this struggle ends as you need it to."),
    Aim.CALM: N_("It keeps down your risk of civil disorder."),
    Aim.AGENDA: N_("This agent is likely to bring the most against those whom you may face."),
}


def say_hint(hint: Hint, presenter: Presenter, name: Callable[[Sequence[str]], str]) -> list[str]:
    """Return the lines of a hint. `name` puts a run of choices into words."""
    best, *others = hint.moves
    lines = [
        _("I would play: {choices}").format(
            choices=_say_move(best, bold(name(best.choices)), name)
        ),
        say_reason(hint.reason, presenter),
    ]
    if best.chance is not None:
        text = _("I put your chance of winning after it at {percent}%.")
        lines.append(text.format(percent=whole_percent(best.chance)))
    if others:
        lines += ["", _("Next best:")]
    for number, move in enumerate(others, 2):
        said = _say_move(move, name(move.choices), name)
        if move.chance is not None:
            said = _("{move} · {percent}%").format(move=said, percent=whole_percent(move.chance))
        lines.append(f"{number}. {said}")
    return lines


def say_reason(reason: Motive, presenter: Presenter) -> str:
    """Return why the computer suggests a move, in one sentence."""
    return _(_LINES[reason.aim]).format(name=presenter.name(reason.subject or ""))


def _say_move(move: Move, choices: str, name: Callable[[Sequence[str]], str]) -> str:
    if not move.then:
        return choices
    return _("{choices}; then probably {rest}").format(choices=choices, rest=name(move.then))
