"""What the words of one game on Twilight Struggle's machinery do not share with the other."""

from collections.abc import Mapping
from dataclasses import dataclass

from engine.twilight.components import Components
from render.language import _
from render.presenter import Topic
from render.twilight import summaries
from render.twilight.red_sea import cards as red_sea
from render.twilight.terms import title

# Of both games' cards. The two scoring cards that they share are the original game's here.
SUMMARIES = red_sea.SUMMARIES | summaries.SUMMARIES


@dataclass(frozen=True, slots=True)
class Setting:
    box: Components  # with every card that may be drafted into it
    summaries: Mapping[str, str]
    topics: Mapping[str, Topic]

    def rule(self, topic: str) -> str:
        return _(self.topics[topic].text)

    def about(self, card: str) -> str:
        return _("{card}: {summary}").format(card=title(card), summary=_(self.summaries[card]))
