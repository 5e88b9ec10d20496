"""The answers to /score, /cards and /odds, and what a prompt foretells."""

from engine.cia_kgb.aids import GroupCount, ObjectiveCount, Standing, Suspects
from engine.cia_kgb.components import GROUPS, OBJECTIVES, VP_TO_WIN
from engine.cia_kgb.dangers import CostlyEvent, LastPass
from engine.cia_kgb.odds import IfItEnds, RecruitOdds
from engine.facts import Fact
from render.cia_kgb.names import FACTIONS
from render.cia_kgb.narration import verdict
from render.cia_kgb.terms import both, entry, faction, flag, name, percent, titles
from render.language import N_, _, one_of
from render.markup import bold

AIDS = {
    "score": N_("The objectives that each side holds, and who would win the struggle now"),
    "cards": N_("The groups and objectives still to come, and who Agent X may be"),
    "odds": N_("The exact chance that a recruit goes over stability"),
}


def say(fact: Fact) -> str:
    match fact:
        case RecruitOdds():
            return odds(fact)
        case IfItEnds(result, at_once):
            if at_once:
                text = _("The struggle ends at {totals}. {verdict}")
            else:
                text = _("If the struggle ends at {totals}: {verdict}")
            return text.format(totals=both(result.totals), verdict=verdict(result))
        case LastPass():
            return _warn(fact)
        case CostlyEvent(certain):
            if certain:
                return _("Without these victory points, you lose the game.")
            return _("Without these victory points, you can lose the game.")
        case Standing():
            return _standing(fact)
        case GroupCount():
            return _groups(fact)
        case ObjectiveCount():
            return _objectives(fact)
        case Suspects(side, agents):
            heading = _("{side} Agent X").format(side=flag(side))
            return entry(heading, one_of(map(name, agents)))
    raise TypeError(f"no sentence for {fact!r}")


def odds(chance: RecruitOdds) -> str:
    if not chance.over:
        text = _("{side} stays within stability if it recruits.")
    elif not chance.wins:
        text = _("{side} is sure to be above stability if it recruits.")
    else:
        text = _("{side} recruiting: {safe}% safe, {risk}% over stability ({over} of {cases}).")
    safe = percent(chance.wins, chance.cases)
    return text.format(
        side=flag(chance.side), over=chance.over, cases=chance.cases, risk=100 - safe, safe=safe
    )


def _warn(danger: LastPass) -> str:
    if danger.certain:
        return _("Passing ends the struggle, and loses the game.")
    if danger.at_once:
        text = _("Passing can lose the game, if the enemy Agent X is {agents}.")
    else:
        text = _("If your opponent passes too, you can lose the game to {agents}.")
    return text.format(agents=one_of(map(name, danger.agents)))


def _standing(standing: Standing) -> str:
    missing = VP_TO_WIN - standing.score
    text = (
        _("{side}: {vp} VP, {missing} short of {goal}.") if missing > 0 else _("{side}: {vp} VP.")
    )
    line = text.format(side=flag(standing.side), vp=standing.score, missing=missing, goal=VP_TO_WIN)
    lines = [bold(line), titles(standing.objectives)]
    if standing.at_stake:
        total = standing.score + OBJECTIVES[standing.at_stake].vp
        text = _("With {objective} it would have {vp} VP.")
        lines.append(text.format(objective=name(standing.at_stake), vp=total))
    return "\n".join(filter(None, lines))


def _groups(count: GroupCount) -> str:
    lines = [bold(_("Group deck"))]
    if count.top:
        lines.append(entry(_("On top"), titles(count.top)))
    for each in FACTIONS:
        values = sorted(GROUPS[g].influence for g in count.unplaced if GROUPS[g].faction == each)
        lines.append(entry(faction(each), " ".join(map(str, values)) or "–"))
    return "\n".join(lines)


def _objectives(count: ObjectiveCount) -> str:
    piles = {
        _("On top"): count.top,
        _("In an unknown order"): sorted(count.unplaced, key=lambda card: -OBJECTIVES[card].vp),
        _("From the bottom up"): count.buried[::-1],
        _("Events given up"): count.spent,
    }
    lines = [entry(heading, titles(cards)) for heading, cards in piles.items() if cards]
    return "\n".join([bold(_("Objective deck")), *lines])
