"""Europe in Turmoil, as the chat sees it."""

from collections.abc import Mapping, Sequence
from functools import cached_property

from engine.contract import View
from engine.facts import Fact, Odds, Question, Reason, Report
from engine.turmoil.aids import CardCount, OddsFor, ScoreForecast
from engine.turmoil.components import EUROPE
from engine.turmoil.dangers import Peril
from engine.turmoil.odds import EventWillFire, NoEffectNow
from render.drawing.paint import png
from render.language import N_, _
from render.picture import Picture
from render.presenter import Name, Presenter
from render.turmoil import (
    aids,
    board,
    buttons,
    cards,
    explanations,
    narration,
    outlook,
    position,
    questions,
    reasons,
    table,
)
from render.turmoil.deck import CARDS
from render.turmoil.pictures import ARTIST
from render.turmoil.places import AMBIGUOUS, REGIONS, SIDES, SPACES
from render.turmoil.rules import TOPICS
from render.turmoil.terms import ours
from render.turmoil.words import AMBIGUOUS_WORDS, GROUPS, WORDS


class TurmoilPresenter(Presenter):
    def __init__(self) -> None:
        self.title = Name(N_("Europe in Turmoil"), ("eit", "turmoil", "europe"))
        self.ambiguous = AMBIGUOUS | AMBIGUOUS_WORDS
        self.options = table.OPTIONS
        self.aids = aids.AIDS
        self.topics = TOPICS
        self.close_ups = EUROPE.board.scoring_regions

    @cached_property
    def names(self) -> Mapping[str, Mapping[str, Name]]:
        return {
            "card": CARDS,
            "space": SPACES,
            "region": REGIONS,
            "side": SIDES,
            "word": WORDS,
            "group": GROUPS,
        }

    def is_minor(self, reports: Sequence[Report]) -> bool:
        return all(isinstance(each, narration.PICKS) for each in reports)

    def odds_label(self, odds: Odds) -> str:
        return outlook.odds_label(odds)

    def say(self, fact: Fact) -> str:
        match fact:
            case Question():
                return questions.ask(fact)
            case Reason():
                return reasons.refuse(fact)
            case Peril():
                return outlook.warn(fact)
            case Odds():
                return outlook.odds(fact)
            case EventWillFire():
                return outlook.event_to_come(fact)
            case NoEffectNow(card):
                return outlook.no_effect(card)
            case OddsFor():
                return aids.odds_heading(fact)
            case ScoreForecast():
                return aids.score_forecast(fact)
            case CardCount():
                return aids.card_count(fact)
        raise TypeError(f"no sentence for {fact!r}")

    def explain(self, question: Question) -> str:
        return explanations.explain(question)

    def narrate(self, reports: Sequence[Report], seats: Sequence[str], *, brief: bool) -> list[str]:
        return narration.narrate(reports, seats, brief=brief)

    def label(self, question: Question, option: str, view: View) -> str:
        return buttons.label(question, option, ours(view))

    def group(self, option: str) -> str | None:
        return buttons.group(option)

    def prominence(self, option: str, view: View) -> int:
        return buttons.prominence(option, ours(view))

    def moment(self, view: View) -> str:
        return position.moment(ours(view))

    def summary(self, view: View, *, aids: bool) -> str:
        return position.summary(ours(view), aids=aids)

    def status(self, view: View) -> str:
        return position.status(ours(view))

    def board(self, view: View, region: str | None) -> str:
        return board.board(ours(view), region)

    def hand(self, view: View, *, brief: bool, aids: bool) -> str:
        return cards.hand(ours(view), brief=brief, aids=aids)

    def card(self, card: str, options: Mapping[str, str] | None) -> str:
        return cards.describe(card, options)

    def ending(self, ending: str) -> str:
        return _(table.ENDINGS[ending])

    def table_options(self, options: Mapping[str, str]) -> list[str]:
        return table.table_options(options)

    def draw(self, picture: Picture) -> bytes:
        return png(ARTIST.lay_out(picture), compression=6)  # a late board is then about 220 kB

    def alt_text(self, picture: Picture) -> str:
        return ARTIST.alt_text(picture)
