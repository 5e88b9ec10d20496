"""The sentence for each report that can be told without looking at its neighbours."""

from collections.abc import Sequence

from engine.facts import Report
from engine.influence.board import Side
from engine.influence.reports import (
    CardsDrawn,
    CardsShown,
    CardTaken,
    Chose,
    EffectEnded,
    EraBegan,
    EventFailed,
    FinalScoringBegan,
    Reshuffled,
    Scored,
    ScoringCardHeld,
    SidesSettled,
    TurnBegan,
)
from engine.record import Correction
from engine.turmoil import reports as told
from engine.turmoil.components import EUROPE, LIBERAL, SIDES
from render.influence.terms import signed
from render.language import N_, _, ngettext
from render.markup import bold
from render.turmoil import arithmetic
from render.turmoil.position import alliance
from render.turmoil.terms import dot, lead, name, navy, points, ship, title, titles, who
from render.turmoil.tracks import ABILITIES, ALLIANCES

_CHOICES = {
    "show": N_("{who} shows two or more scoring cards, and gets 3 more free SP."),
    "pay": N_("{who} chooses to pay."),
    "reroll": N_("{who} rolls again."),
    "escalate": N_("{who} escalates."),
    "reinforce": N_("{who} chooses the SP."),
    "concede": N_("{who} gives way."),
}

_MAP_CHANGES = {
    "norway": N_("Norway is now open to SP."),
    "french_catholic_church": N_("The French Catholic Church leaves the map."),
    "bosnia": N_("Bosnia now lies in Austria-Hungary as well as the Balkans."),
    "belgium": N_("Belgium is now an Annex space."),
    "paris": N_("Paris is now a Monarch space."),
}


def tell(report: Report, seats: Sequence[str]) -> str:
    for teller in (_cards, _tracks, _scoring, _war):
        if line := teller(report):
            return line
    return _sequence(report, seats)


def _sequence(report: Report, seats: Sequence[str]) -> str:
    match report:
        case SidesSettled(sides):
            text = _("{who} is {player}.")
            return " ".join(
                f"{dot(side)} {text.format(who=who(side), player=seats[sides.index(side)])}"
                for side in SIDES
            )
        case TurnBegan(turn):
            return bold(_("Turn {turn} begins.").format(turn=turn))
        case EraBegan(era):
            return _("{era}: its cards join the deck.").format(era=name(era))
        case Chose(side, option):
            text = _(_CHOICES[option]) if option in _CHOICES else _("{who} chooses: {option}.")
            return text.format(who=who(side), option=option if option.isdigit() else name(option))
        case told.MapChanged(space):
            return _(_MAP_CHANGES[space])
        case told.BlackHandPlaced(space):
            return _("The Black Hand is placed: {space}.").format(space=name(space))
        case told.CheckRolled():
            return arithmetic.check(report)
        case told.EventRolled():
            return arithmetic.event_roll(report)
        case told.DieShown(throw=thrown):
            return _("First roll: {throw}.").format(throw=arithmetic.throw(thrown))
        case Correction():
            return _correction(report)
    raise TypeError(f"no sentence for {report!r}")


def _cards(report: Report) -> str | None:
    match report:
        case Reshuffled():
            return _("The discards are shuffled into a new deck.")
        case CardsDrawn(side, count):
            text = ngettext("{who} draws {count} card.", "{who} draws {count} cards.", count)
            return text.format(who=who(side), count=count)
        case CardsShown(side, cards):
            text = _("{who} shows {cards}.") if cards else _("{who} has no card to show.")
            return text.format(who=who(side), cards=titles(cards))
        case CardTaken(side, card):
            return _("{who} takes {card}.").format(who=who(side), card=title(card))
        case EventFailed(card):
            return _("The event of {card} cannot happen.").format(card=name(card))
        case told.EventCancelled(side, card):
            text = _("{who} pairs it with {card}, whose event is cancelled.")
            return text.format(who=who(side), card=bold(title(card)))
        case EffectEnded(card):
            return _("{card} is no longer in effect.").format(card=name(card))
        case ScoringCardHeld(side, card):
            return _("{who} is caught holding {card}.").format(who=who(side), card=name(card))
    return None


def _tracks(report: Report) -> str | None:
    match report:
        case Scored(side, amount, vp, source):
            text = (
                _("{who} gains {amount} VP for Tension beyond its limit (now {lead}).")
                if source == "tension"
                else _("{who} gains {amount} VP (now {lead}).")
            )
            return text.format(who=who(side), amount=amount, lead=lead(vp))
        case told.TensionMoved(old, new):
            text = _("Tension rises to {level}.") if new > old else _("Tension falls to {level}.")
            return text.format(level=new)
        case told.MarkerPlaced():
            return _marker_placed(report)
        case told.MarkerRemoved(marker):
            return _("The {marker} marker leaves the game.").format(marker=name(marker))
        case told.CrisisRolled():
            return arithmetic.crisis(report)
        case told.NavalRolled():
            return arithmetic.naval(report)
        case told.NavyMoved():
            return _navy_moved(report)
        case told.AttemptsForced(count):
            text = _("The Liberal's next {count} action rounds must be naval attempts.")
            return text.format(count=count)
    return None


def _marker_placed(placed: told.MarkerPlaced) -> str:
    if EUROPE.markers[placed.marker].slot is None:
        text = _("{marker} goes above the Great War track.")
    elif placed.replaces:
        text = _("{marker} replaces {old} on the Great War track (status {status}).")
    else:
        text = _("{marker} joins the Great War track (status {status}).")
    return text.format(
        marker=name(placed.marker),
        old=name(placed.replaces) if placed.replaces else "",
        status=signed(placed.war_status),
    )


def _navy_moved(moved: told.NavyMoved) -> str:
    ability = EUROPE.naval_race[moved.box].ability
    if moved.box < moved.old:
        text = _("The {navy} falls back to box {box}, {ship}.")
    elif ability:
        text = _("The {navy} reaches box {box}, {ship} (for the first there: {ability}).")
    else:
        text = _("The {navy} reaches box {box}, {ship}.")
    return text.format(
        navy=navy(moved.side),
        box=moved.box,
        ship=ship(moved.box),
        ability=_(ABILITIES[ability][1]) if ability else "",
    )


def _scoring(report: Report) -> str | None:
    match report:
        case told.StabilityPicked(side, cards) | told.MobilizationPicked(side, cards):
            text = _("{who} picks {cards}.") if cards else _("{who} has picked in secret.")
            return text.format(who=who(side), cards=titles(cards))
        case told.StabilityDisabled(side, card):
            text = _("{who} loses the use of {card}.")
            return text.format(who=who(side), card=name(card))
        case told.StabilityRefreshed(side):
            return _("{who} has all ten stability cards again.").format(who=who(side))
        case told.ScoringCalledOff(card):
            text = _("The Authoritarian takes {card} back, and has an extra round this turn.")
            return text.format(card=name(card))
        case told.RegionScored(region):
            return f"{bold(name(region))}\n{arithmetic.standings(report)}"
        case FinalScoringBegan():
            return bold(_("Final scoring."))
    return None


def _war(report: Report) -> str | None:
    match report:
        case told.WarBegan(powers):
            camps = [f"{dot(side)} {alliance(side, powers)}" for side in SIDES]
            return "\n".join([bold(_("The Great War breaks out.")), *camps])
        case told.WarRolled():
            return arithmetic.war(report)
        case told.LossesRolled(side, region, roll):
            text = _("{region}: 🎲{roll}. {who} loses that many SP in or beside it.")
            return text.format(region=name(region), roll=roll, who=who(side))
        case told.SpoilsRolled(side, region, roll):
            text = _("{region}: 🎲{roll}. {who} has that many ops to place in or beside it.")
            return text.format(region=name(region), roll=roll, who=who(side))
        case told.MobilizationShown(side, cards):
            text = _("{who} mobilizes with {cards}.").format(who=who(side), cards=titles(cards))
            return f"{dot(side)} {text}"
        case told.NationJoined(nation, side):
            text = _("{nation} enters the war ({alliance}).")
            return text.format(nation=name(nation), alliance=_(ALLIANCES[side]))
    return None


def _correction(correction: Correction) -> str:
    value = correction.value
    match correction.figure, correction.subjects:
        case "support", (space, side):
            text = _("Correction: {space} now has {value} {points}.")
            return text.format(space=name(space), value=value, points=points(Side(side)))
        case "vp", (side,):
            text = _("Correction: VP are now {lead}.")
            return text.format(lead=lead(value if side == LIBERAL else -value))
        case "tension", ():
            return _("Correction: Tension is now {value}.").format(value=value)
        case "navy", (side,):
            text = _("Correction: the {navy} is now in box {value}.")
            return text.format(navy=navy(Side(side)), value=value)
    raise TypeError(f"no sentence for {correction!r}")
