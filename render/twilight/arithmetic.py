"""Dice and region scores, itemised so that a player can check them."""

from engine.influence.reports import Modifiers, Throw
from engine.influence.scoring import Standing
from engine.twilight.components import US, USSR, WORLD
from engine.twilight.reports import (
    ContestRolled,
    CoupRolled,
    RealignmentRolled,
    RegionScored,
    SpaceRolled,
    TrapRolled,
    WarRolled,
)
from engine.twilight.rolls import MORE_INFLUENCE, SUPERPOWER
from render.influence.terms import ops
from render.language import N_, _, ngettext
from render.twilight.red_sea.aids import sea_lanes
from render.twilight.terms import SHORT_TITLES, name

_SOURCES = SHORT_TITLES | {
    SUPERPOWER: N_("superpower"),
    MORE_INFLUENCE: N_("more influence"),
    "host": N_("host"),
}

_TIERS = {
    "presence": N_("presence {vp}"),
    "domination": N_("domination {vp}"),
    "control": N_("control {vp}"),
}


def _die(roll: int) -> str:
    return _("die {roll}").format(roll=roll)


def _modifiers(modifiers: Modifiers) -> str:
    return "".join(
        f" {'+' if value > 0 else '−'} {abs(value)} {_source(source)}"
        for source, value in modifiers
    )


def _source(source: str) -> str:
    return _(_SOURCES[source]) if source in _SOURCES else name(source)


def _number(value: int) -> str:
    return str(value).replace("-", "−")


def _throws(throws: tuple[Throw, Throw]) -> dict[str, str]:
    def told(throw: Throw) -> str:
        items = f" ({_die(throw.roll)}{_modifiers(throw.modifiers)})" if throw.modifiers else ""
        return f"{name(throw.side)} {_number(throw.total)}{items}"

    return {"first": told(throws[0]), "second": told(throws[1])}


def coup(rolled: CoupRolled) -> str:
    text = (
        _("{side} coups {country}: {attack} − {defence} defence = {margin}.")
        if rolled.margin > 0
        else _("{side} coups {country}: {attack} − {defence} defence = {margin}. It fails.")
    )
    return text.format(
        side=name(rolled.side),
        country=name(rolled.space),
        attack=f"{_die(rolled.roll)} + {ops(rolled.ops)}{_modifiers(rolled.modifiers)}",
        defence=rolled.defence,
        margin=_number(rolled.margin),
    )


def realignment(rolled: RealignmentRolled, *, changed: bool) -> str:
    text = (
        _("{side} realigns {country}: {first} against {second}.")
        if changed
        else _("{side} realigns {country}: {first} against {second}. No change.")
    )
    return text.format(
        side=name(rolled.throws[0].side), country=name(rolled.space), **_throws(rolled.throws)
    )


def contest(rolled: ContestRolled) -> str:
    first, second = rolled.throws
    text = (
        _("Roll-off: {first} against {second}. A tie.")
        if first.total == second.total
        else _("Roll-off: {first} against {second}.")
    )
    return text.format(**_throws(rolled.throws))


def war(rolled: WarRolled) -> str:
    throw = rolled.throw
    text = (
        _("{side} attacks {country}, needing {needed}+: {roll}. Victory.")
        if throw.total >= rolled.needed
        else _("{side} attacks {country}, needing {needed}+: {roll}. Defeat.")
    )
    working = f"{_modifiers(throw.modifiers)} = {_number(throw.total)}" if throw.modifiers else ""
    return text.format(
        side=name(throw.side),
        country=name(rolled.space),
        needed=rolled.needed,
        roll=_die(throw.roll) + working,
    )


def space_attempt(rolled: SpaceRolled) -> str:
    text = (
        _("{side} needs 1–{most} and rolls {roll}. Success.")
        if rolled.roll <= rolled.max_roll
        else _("{side} needs 1–{most} and rolls {roll}. Failure.")
    )
    return text.format(side=name(rolled.side), most=rolled.max_roll, roll=rolled.roll)


def escape_attempt(rolled: TrapRolled) -> str:
    text = (
        _("{side} needs 1–4, rolls {roll} and escapes {card}.")
        if rolled.escaped
        else _("{side} needs 1–4, rolls {roll} and stays in {card}.")
    )
    return text.format(side=name(rolled.side), roll=rolled.roll, card=name(rolled.card))


def standings(scored: RegionScored) -> str:
    """`US 4 (presence 3 + 1 battleground), USSR 0`"""
    shares = {each.side: _standing(scored.region, each) for each in scored.standings}
    for bonus in scored.bonuses:
        shares[bonus.side] = sea_lanes(shares[bonus.side], bonus.vp, scored.vp(bonus.side))
    return f"{shares[US]}, {shares[USSR]}"


def _standing(region: str, standing: Standing) -> str:
    side = name(standing.side)
    if standing.tier == "control" and WORLD.board.regions[region].control_wins:
        return _("{side} control (wins the game)").format(side=side)
    items = []
    if standing.tier != "none":
        items.append(_(_TIERS[standing.tier]).format(vp=standing.tier_vp))
    elif count := standing.tier_vp:  # a sub-region pays by the country
        items.append(ngettext("{count} country", "{count} countries", count).format(count=count))
    if count := standing.battlegrounds:
        text = ngettext("{count} battleground", "{count} battlegrounds", count)
        items.append(text.format(count=count))
    if count := standing.bordering:
        items.append(_("{count} next to the enemy").format(count=count))
    return f"{side} {standing.vp} ({' + '.join(items)})" if items else f"{side} 0"
