"""Entering a game's result, whether it comes from its table or is given to it."""

from bot.chat import Message
from bot.durations import HOUR
from bot.leagues.arithmetic.scores import DRAW, LOSS, WIN
from bot.leagues.season import Season
from bot.leagues.words import listing, say_fixture, sides_of
from bot.records import acts
from bot.records.league import BYE, Deed, Fixture, Points, Result
from bot.records.people import Profile
from bot.tables import transaction
from bot.tables.acts import enact
from bot.tables.sitting import Sitting
from engine.record import BOTH_LOSE, Outcome
from render.language import _

_DIGEST_AFTER = HOUR


def points_for(winner: int | None) -> Points:
    """For a win by that seat, or a draw."""
    return (DRAW, DRAW) if winner is None else (LOSS, WIN) if winner else (WIN, LOSS)


def record(season: Season, fixture: Fixture, result: Result) -> None:
    fixture.state, fixture.result = "done", result
    season.touch(fixture)
    season.release(fixture)


def announce(season: Season, fixture: Fixture) -> None:
    league = season.league
    if league.private and not league.news:
        season.later("league_digest", season.now + _DIGEST_AFTER)
    league.news.append(fixture.number)


def post_news(season: Season) -> None:
    news = [season.fixtures[n] for n in season.league.news if n in season.fixtures]
    season.league.news = []

    def compose() -> Message:
        lines = listing([say_fixture(season, each) for each in news])
        standings = season.button(_("Standings"), "standings")
        return Message(kind="info", text="\n".join([season.title, *lines]), buttons=(standings,))

    if news:
        season.tell_chat(compose)


def collect(season: Season, fixture: Fixture, sitting: Sitting) -> None:
    """Take the result of a table that is over. An aborted game is played again."""
    outcome, view = sitting.table.outcome, sitting.match.view(None)
    assert outcome is not None
    if outcome.ending == acts.ABORTED:
        fixture.state, fixture.table = "planned", None
        season.touch(fixture)
        return
    rated = outcome.ending not in (acts.DOUBLE_FORFEIT, BOTH_LOSE)
    result = Result(
        points=points_for(outcome.winner) if rated else (LOSS, LOSS),
        ending=outcome.ending,
        at=season.now,
        turn=view.turn,
        sides=view.sides,
        rated=rated,
    )
    record(season, fixture, result)
    announce(season, fixture)


def forfeit(season: Season, fixture: Fixture, losers: set[int]) -> Result:
    first, second = (LOSS if player in losers else WIN for player in fixture.players)
    ending = acts.FORFEIT if first or second else acts.DOUBLE_FORFEIT
    return Result(points=(first, second), ending=ending, at=season.now)


def bye(season: Season) -> Result:
    return Result(points=(WIN, LOSS), ending=BYE, at=season.now)


async def impose(
    season: Season, fixture: Fixture, result: Result, deed: Deed | None = None
) -> None:
    """Give a game a result, and end its table if that is still playing."""
    result, sitting = result.model_copy(), await season.sit(fixture)
    if sitting and sitting.table.state == "playing":
        view, ending = sitting.match.view(None), result.ending
        if deed and deed.verb == "report":
            ending = acts.ELSEWHERE
        else:
            result.turn, result.sides = result.turn or view.turn, result.sides or view.sides
        if ending == acts.FORFEIT:  # giving up a game under way must not save a rating
            result.rated = all(seat.has_moved for seat in sitting.table.seats)
        elif ending not in (acts.DOUBLE_FORFEIT, acts.ELSEWHERE):
            ending = acts.ADJUDICATION
        outcome = Outcome(result.winner, ending)
        await enact(sitting, acts.Ended(outcome, **signatures(season, sitting, deed)), audited=True)
        transaction.save(sitting)
    result.sides = result.sides or sides_of(season, fixture)
    record(season, fixture, result)


async def call_off(season: Season, fixture: Fixture) -> None:
    sitting = await season.sit(fixture)
    if sitting and sitting.table.state == "playing":
        await enact(sitting, acts.Ended(Outcome(None, acts.ABORTED)))
        transaction.save(sitting)
    season.remove(fixture)


def signatures(season: Season, sitting: Sitting, deed: Deed | None) -> dict[str, int]:
    """The moderator and the approver of a deed, as people of the table."""
    if deed is None or deed.verb == "report":
        return {}
    signers = {"moderator": deed.by, "approver": deed.approver}
    return {role: seat_person(season, sitting, n) for role, n in signers.items() if n is not None}


def seat_person(season: Season, sitting: Sitting, number: int) -> int:
    member = season.members[number]
    sitting.profiles.setdefault(member.identity, Profile(name=member.name))
    return sitting.table.enrol(member.identity)
