"""A move's reports as a few lines, with nothing said twice."""

from collections.abc import Sequence

from engine.cia_kgb import reports as told
from engine.cia_kgb.components import DEPUTY, ENEMY, EVENTS, Side
from engine.facts import Report
from engine.record import Correction
from render.cia_kgb.cards import summary
from render.cia_kgb.terms import both, entry, flag, name, title, titles
from render.language import N_, _, all_of
from render.markup import bold

_CLAIMS = {
    "token": N_("{side} claims {objective}."),
    "disorder": N_("{side} claims {objective}."),
    "master_spy": N_("{side} claims {objective} through the Master Spy."),
    "director": N_("{side} claims {objective} from the bottom of the deck, through the Director."),
}
_AGENDAS = {
    "analyst": N_("{side} will arrange the top three groups next turn."),
    "double_agent": N_("{side} will use its Double Agent next turn."),
}


def is_minor(reports: Sequence[Report]) -> bool:
    """The chat hears of a turn once, when its struggle ends."""
    return not any(isinstance(each, told.CeaseFire | told.AgentRevealed) for each in reports)


def narrate(reports: Sequence[Report], seats: Sequence[str], *, brief: bool) -> list[str]:
    lines = []
    for at, report in enumerate(reports):
        if isinstance(report, told.SidesSettled):
            players = zip(report.sides, seats, strict=True)
            lines.append(" · ".join(f"{flag(side)} {player}" for side, player in players))
        elif not _is_implied(report, reports[:at], reports[at + 1 :]):
            lines += _tell(report, brief).splitlines()
    return lines


def _is_implied(report: Report, before: Sequence[Report], after: Sequence[Report]) -> bool:
    match report:
        case told.AgentSent():
            began = any(isinstance(each, told.StruggleBegan) for each in after)
            return began or any(isinstance(each, told.AgentNamed) for each in before[-1:])
        case told.AgentExposed():
            return any(isinstance(each, told.AgentSeen) for each in after[:1])
    return False


def _tell(report: Report, brief: bool) -> str:
    text = _of_planning(report) or _of_struggle(report) or _of_aftermath(report)
    if text is None:
        raise TypeError(f"no sentence for {report!r}")
    match report:
        case told.Briefed(objective=card) | told.EventUsed(event=card) if not brief:
            return f"{text}\n{entry(name(card), summary(card))}" if card in EVENTS else text
    return text


def _by(side: Side, text: str, **values: object) -> str:
    return text.format(side=flag(side), **values)


def _gain(line: str, over: bool) -> str:
    return " ".join([line, _("That is above stability.")]) if over else line


def _of_planning(report: Report) -> str | None:
    match report:
        case told.Briefed(turn, objective, balance):
            heading = bold(_("Turn {turn}").format(turn=turn))
            token = _by(balance, _("{side} holds the balance token."))
            return f"{entry(heading, title(objective))}\n{token}"
        case told.Looked(side, "groups"):
            return _by(side, _("{side} sees the top three groups, with its Analyst."))
        case told.Looked(side):
            return _by(side, _("{side} sees the top of the objective deck."))
        case told.Saw(cards):
            return _("You see {cards}.").format(cards=all_of(map(title, cards)))
        case told.Arranged(cards):
            return _("Your order, from the top: {cards}.").format(cards=titles(cards))
        case told.AgentSidelined(side, agent):
            text = _("{side} puts the enemy {agent} on leave, with its Double Agent.")
            return _by(ENEMY[side], text, agent=name(agent))
        case told.LookDemanded(side):
            return _by(side, _("{side} will see the enemy Agent X first, with its Double Agent."))
        case told.AgentSent(side):
            return _by(side, _("{side} has chosen its Agent X."))
        case told.AgentNamed(agent):
            return _("You send your {agent}.").format(agent=name(agent))
        case told.AgentExposed(side):
            return _by(ENEMY[side], _("{side} sees the enemy Agent X."))
        case told.AgentSeen(_side, agent):
            return _("You see the enemy Agent X: {agent}.").format(agent=bold(name(agent)))
        case told.StruggleBegan(first):
            return _by(first, _("{side} opens the struggle."))
    return None


def _of_struggle(report: Report) -> str | None:
    match report:
        case told.Recruited(side, group, totals, over):
            text = _("{side} recruits {group}: {totals}.")
            return _gain(_by(side, text, group=title(group), totals=both(totals)), over)
        case told.Destroyed(side, by, group, holder, totals):
            if holder == side:
                text = _("{side} destroys its own {group} with {by}: {totals}.")
            else:
                text = _("{side} destroys {group} with {by}: {totals}.")
            return _by(side, text, group=title(group), by=name(by), totals=both(totals))
        case told.Moved(side, by, group, to, totals, over):
            if to == side:
                text = _("{side} takes {group} with {by}: {totals}.")
            else:
                text = _("{side} gives away {group} with {by}: {totals}.")
            line = _by(side, text, group=title(group), by=name(by), totals=both(totals))
            return _gain(line, over)
        case told.Flipped(side, by, group, ready):
            if ready:
                text = _("{side} readies {group} with {by}.")
            else:
                text = _("{side} mobilizes {group} with {by}.")
            return _by(side, text, group=title(group), by=name(by))
        case told.Investigated(side, by):
            return _by(side, _("{side} sees the top group with {by}."), by=name(by))
        case told.Dropped(side, group):
            return _by(side, _("{side} discards it: {group}."), group=title(group))
        case told.PutBack(side):
            return _by(side, _("{side} puts it back."))
        case told.Passed(side):
            return _by(side, _("{side} passes."))
        case told.EventUsed(side, event, scores):
            line = _by(side, _("{side} gives up {event} for its power."), event=bold(name(event)))
            return f"{line} {_scores(scores)}"
    return None


def _of_aftermath(report: Report) -> str | None:
    match report:
        case told.CeaseFire():
            heading = _("Cease-fire at {totals}.").format(totals=both(report.totals))
            return f"{bold(heading)} {verdict(report)}"
        case told.AgentRevealed(side, agent):
            return _by(side, _("{side} reveals its {agent}."), agent=bold(name(agent)))
        case told.AgentTerminated(side, agent):
            return _by(side, _("{side} loses its {agent}, terminated."), agent=name(agent))
        case told.AgentSpared(side, agent) if agent == DEPUTY:
            return _by(side, _("{side} keeps its Deputy Director, who cannot be terminated."))
        case told.AgentSpared(side, agent):
            return _by(side, _("{side} saves its {agent}, who goes on leave."), agent=name(agent))
        case told.AgentRestored(side, agent):
            return _by(side, _("{side} gets its {agent} back, on leave."), agent=name(agent))
        case told.AgendaPending(side, agent):
            return _by(side, _(_AGENDAS[agent]))
        case told.Claimed(side, objective, how, scores):
            return f"{_by(side, _(_CLAIMS[how]), objective=title(objective))} {_scores(scores)}"
        case told.Buried(objective):
            return _("{objective} goes under the deck.").format(objective=title(objective))
        case Correction("vp", (side,), value):
            return _("Correction: {side} now has {vp} VP.").format(side=name(side), vp=value)
    return None


def _scores(scores: Sequence[int]) -> str:
    return _("Score: {scores}.").format(scores=both(scores))


def verdict(result: told.CeaseFire) -> str:
    if result.token is None:
        return _("Both sides cause civil disorder.") if result.disorder else _("Nobody wins.")
    if result.disorder:
        return _("{side} causes civil disorder.").format(side=name(result.disorder[0]))
    if result.tie_breaker:
        text = _("{side} wins the tie with {group}.")
        return text.format(side=name(result.token), group=title(result.tie_breaker))
    return _("{side} wins the struggle.").format(side=name(result.token))
