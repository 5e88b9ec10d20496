"""What the cards are called, and what they do in our own words."""

from render.turmoil.deck.mobilization import MOBILIZATION, MOBILIZATION_SUMMARIES
from render.turmoil.deck.stability import STABILITY, STABILITY_SUMMARIES
from render.turmoil.deck.summaries import STRATEGY_SUMMARIES
from render.turmoil.deck.titles import STRATEGY

CARDS = STRATEGY | STABILITY | MOBILIZATION
SUMMARIES = STRATEGY_SUMMARIES | STABILITY_SUMMARIES | MOBILIZATION_SUMMARIES
