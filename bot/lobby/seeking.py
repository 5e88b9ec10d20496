"""Matching those who seek the same game at the same pace."""

import hashlib
from collections.abc import Mapping
from random import Random

from bot.admission import MOST_TABLES
from bot.background.jobs import Work, job
from bot.buttons import command_button
from bot.chat import Address, Message
from bot.durations import DAY, HOUR, MINUTE
from bot.identifiers import unused_id
from bot.records.careers import Seek
from bot.records.parcel import Job, Parcel
from bot.records.people import Profile
from bot.store.careers import Careers
from bot.store.change import Change
from bot.store.database import Store
from bot.store.seeks import Seeks
from bot.tables.opening import Plan, new_table, start_paired
from bot.tables.words import say_time_control
from render.games import PRESENTERS
from render.language import _, speaking

CLOSE = 400  # rating points


def terms_of(seek: Seek) -> str:
    """Return what two seeks must share to be matched."""
    terms = seek.game, sorted(seek.options.items()), seek.time_control, seek.aids, seek.rated
    return hashlib.sha256(repr(terms).encode()).hexdigest()[:16]


def choosy_until(seek: Seek) -> float:
    """Return until when a seek holds out for a close and reliable opponent."""
    return seek.at + (2 * MINUTE if seek.time_control.is_live else HOUR)


def expiry(seek: Seek) -> float:
    """Return when a seek lapses. Somebody who wants a live game will not wait long."""
    return seek.at + (15 * MINUTE if seek.time_control.is_live else 7 * DAY)


def say_seek(seek: Seek) -> str:
    """Return a seek's terms, on one line."""
    presenter = PRESENTERS[seek.game]
    terms = [
        str(presenter.title),
        *presenter.table_options(seek.options),
        say_time_control(seek.time_control),
    ]
    return " · ".join(
        [*terms, _("rated") if seek.rated else _("unrated"), *[_("no aids")] * (not seek.aids)]
    )


def _alarm(seek: Seek) -> tuple[str, Job]:
    return Address.of_user(seek.user).platform, ("seek", seek.user, terms_of(seek))


def withdraw(store: Store, change: Change, seek: Seek) -> None:
    """Remove a seek whose terms are guarded."""
    Seeks(store, change).drop(terms_of(seek), seek.user)
    change.unschedule(*_alarm(seek))


async def match_or_wait(
    store: Store, change: Change, seek: Seek, entropy: Random, newcomers: Mapping[str, Profile]
) -> bool:
    """Start a game with the best who waits and return True, or else keep the seek waiting."""
    partner = await _partner(store, change, seek)
    if partner is None:
        Seeks(store, change).put(terms_of(seek), seek)
        due = choosy_until(seek) if change.now < choosy_until(seek) else expiry(seek)
        change.schedule(*_alarm(seek), due)
        return False
    withdraw(store, change, seek)
    withdraw(store, change, partner)
    plan = Plan(seek.game, seek.options, seek.time_control, seek.aids, rated=seek.rated)
    table_id, users = await unused_id(entropy, store.has_table), [partner.user, seek.user]
    table = new_table(table_id, plan, users, None, Profile().speaks, change.now, entropy)
    await start_paired(store, change, table, newcomers)
    return True


async def _partner(store: Store, change: Change, seek: Seek) -> Seek | None:
    def gap(other: Seek) -> int:
        return abs(other.rating - seek.rating)

    careers, now = Careers(store, change), change.now
    others = await Seeks(store, change).near(terms_of(seek), seek.rating)
    for other in sorted(others, key=lambda each: (each.unreliable, gap(each), each.at)):
        fine = gap(other) <= CLOSE and other.unreliable == seek.unreliable
        patient = now < min(choosy_until(seek), choosy_until(other))
        if other.user == seek.user or now >= expiry(other) or (patient and not fine):
            continue
        busy = len(await store.live_ids(other.user)) >= MOST_TABLES
        if not busy and not await careers.are_apart(seek.user, other.user):
            return other
    return None


@job("seek")
async def _look_again(work: Work, user: str, terms: str) -> None:
    store, change, seeks = work.store, work.change, Seeks(work.store, work.change)
    await seeks.guard(terms)
    if (seek := (await seeks.of(user)).get(terms)) is None:
        return
    if change.now < expiry(seek) and len(await store.live_ids(user)) < MOST_TABLES:
        await match_or_wait(store, change, seek, work.entropy, {})
        return
    withdraw(store, change, seek)
    profile = (await store.profiles([user])).get(user) or Profile()
    with speaking(profile.speaks):
        text = _("I found nobody for this, so it has lapsed: {terms}").format(terms=say_seek(seek))
        again = command_button(_("Find an opponent"), "seek", "", seek.game)
        change.post(
            Address.of_user(user), Parcel(message=Message(kind="info", text=text, buttons=(again,)))
        )
