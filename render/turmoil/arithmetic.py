"""Dice and scoring, itemised so that a player can check them."""

from engine.influence.reports import Throw
from engine.influence.scoring import Standing
from engine.turmoil import reports as told
from engine.turmoil.components import WAR_AT
from render.influence.terms import ops, signed
from render.language import N_, _, ngettext
from render.markup import bold
from render.turmoil.terms import LEFT_TO_RIGHT, dot, handy_name, name, navy, who
from render.turmoil.tracks import ALLIANCES

_SOURCES = {
    "own_event": N_("own event"),
    "plus_one": N_("earlier failure"),
    "naval_round": N_("Helgoland round"),
    "tension": N_("Tension"),
    "war_status": N_("war status"),
    "era": N_("era"),
    "navy_ahead": N_("naval lead"),
    "minor_power": N_("Italy or Constantinople"),
}

_TIERS = {
    "presence": N_("presence {vp}"),
    "domination": N_("domination {vp}"),
    "control": N_("control {vp}"),
}


def _modifier(source: str, value: int) -> str:
    if source == "ops":
        return f"+{ops(value)}"
    return f"{signed(value)} {_(_SOURCES[source]) if source in _SOURCES else handy_name(source)}"


def throw(thrown: Throw) -> str:
    """`🎲4 +3 ops +1 Paris = 8`."""
    if not thrown.modifiers:
        return f"🎲{thrown.roll}"
    total = str(thrown.total).replace("-", "−")
    return f"🎲{thrown.roll} {' '.join(_modifier(*each) for each in thrown.modifiers)} = {total}"


def check(rolled: told.CheckRolled) -> str:
    text = (
        _("Support check, {space}: {throw}, against {defence}. It succeeds by {margin}.")
        if rolled.margin
        else _("Support check, {space}: {throw}, against {defence}. It fails.")
    )
    return text.format(
        space=name(rolled.space),
        throw=throw(rolled.throw),
        defence=rolled.defence,
        margin=rolled.margin,
    )


def naval(rolled: told.NavalRolled) -> str:
    if rolled.doomed_by:
        text = _("{navy}: {throw}. It fails whatever the total ({cause}), and shows +1.")
    elif rolled.success:
        text = _("{navy}: {throw}, needing {needed}. It succeeds.")
    else:
        text = _("{navy}: {throw}, needing {needed}. It fails, and shows +1.")
    return text.format(
        navy=navy(rolled.throw.side),
        throw=throw(rolled.throw),
        needed=rolled.needed,
        cause=handy_name(rolled.doomed_by) if rolled.doomed_by else "",
    )


def crisis(rolled: told.CrisisRolled) -> str:
    text = (
        _("Crisis roll: {throw}. That reaches {needed}: war.")
        if rolled.war
        else _("Crisis roll: {throw}. Below {needed}, the peace holds.")
    )
    return text.format(throw=throw(rolled.throw), needed=WAR_AT)


def event_roll(rolled: told.EventRolled) -> str:
    text = _("{who} rolls {throw}.")
    return " ".join(text.format(who=who(each.side), throw=throw(each)) for each in rolled.throws)


def war(rolled: told.WarRolled) -> str:
    text = _("{alliance}: {throw}.")
    lines = [
        f"{dot(each.side)} {text.format(alliance=_(ALLIANCES[each.side]), throw=throw(each))}"
        for each in rolled.throws
    ]
    if rolled.winner is None:
        return "\n".join([*lines, bold(_("Both sides lose the war."))])
    return "\n".join([*lines, bold(_("{who} wins the war.").format(who=who(rolled.winner)))])


def standings(scored: told.RegionScored) -> str:
    """A line for each side."""
    by_side = {each.side: each for each in scored.standings}
    return "\n".join(
        f"{dot(side)} {name(side)} {by_side[side].vp} ({_parts(by_side[side])})"
        for side in LEFT_TO_RIGHT
    )


def _parts(standing: Standing) -> str:
    parts = [_("no presence")]
    if standing.tier in _TIERS:
        parts = [_(_TIERS[standing.tier]).format(vp=standing.tier_vp)]
    if count := standing.battlegrounds:
        # Not Twilight Struggle's message: a translation may have to say spaces, not countries.
        text = ngettext("{spaces} battleground", "{spaces} battlegrounds", count)
        parts.append(text.format(spaces=count))
    if count := standing.bordering:
        parts.append(
            ngettext("{count} independent", "{count} independents", count).format(count=count)
        )
    return " + ".join(parts)
