"""The rule behind each question: a page of /rules, or the card that asks it."""

from engine.facts import Question
from engine.influence.questions import UseCard
from engine.turmoil import questions as asked
from engine.turmoil.components import EUROPE
from render.language import _
from render.markup import bold
from render.turmoil.deck import CARDS
from render.turmoil.rules import TOPICS
from render.turmoil.terms import card_face, summary_of

# A topic, or a card, for each question that does not name its own.
_SOURCES: dict[type[Question], str] = {
    asked.ShowScoringCards: "setup",
    asked.FreeSupport: "setup",
    asked.PlayCard: "cards",
    asked.NavalRound: "naval",
    UseCard: "cards",
    asked.UseFirst: "ships",
    asked.UseOps: "operations",
    asked.PlaceSupport: "placement",
    asked.CheckTarget: "checks",
    asked.ClaimBonus: "balkan_federation",
    asked.RollAgain: "ships",
    asked.CalmCrisis: "crisis",
    asked.ChooseRetreat: "mitteleuropa",
    asked.CancelEvent: "eight_nation_alliance",
    asked.SeizeOrOps: "legacy_of_1848",
    asked.DisableStability: "stability",
    asked.PickStability: "stability",
    asked.RevealStability: "stability",
    asked.NextLosses: "losses",
    asked.TakeLosses: "losses",
    asked.PickMobilization: "mobilization",
    asked.AddUBoats: "u_boat_offensive",
    asked.LateMobilization: "great_game",
}


def explain(question: Question) -> str:
    card = (
        question.source
        if isinstance(question, asked.DiscardCard)
        else getattr(question, "card", None)
    )
    if any(card == box.name for box in EUROPE.naval_race):
        card = "ships"
    sources = [card, _SOURCES.get(type(question))]
    if isinstance(question, asked.PickMobilization):
        sources += EUROPE.mobilization_cards(question.nation)
    return "\n\n".join(_page(each) for each in sources if each is not None)


def _page(source: str) -> str:
    if source in CARDS:
        return f"{bold(card_face(source))}\n{summary_of(source)}"
    return f"{bold(str(TOPICS[source].name))}\n{_(TOPICS[source].text)}"
