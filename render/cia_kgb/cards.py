"""What each card does, in our own words, and the answer to /card."""

from engine.cia_kgb.components import AGENTS, GROUPS, OBJECTIVES, Card
from render.cia_kgb.terms import entry, faction, name, stakes, tie_order
from render.language import N_, _, all_of
from render.markup import bold

POWERS = {
    "military": N_("Destroy another group, on either side."),
    "political": N_(
        "Move another group to the other side, within the population. You cannot give one that "
        "leaves your opponent above stability."
    ),
    "economic": N_("Ready or mobilize a group that is not economic, on either side."),
    "media": N_("See the top group in private, then recruit it, discard it or put it back."),
}

SUMMARIES = {
    "master_spy": N_("The objective goes to the side that lost the struggle."),
    "deputy_director": N_("No agenda, but he is never terminated and never goes on leave."),
    "double_agent": N_(
        "Next turn, put an enemy agent on leave, or see the enemy Agent X before you choose yours."
    ),
    "analyst": N_("Next turn, see the top three groups and put them in the order you like."),
    "assassin": N_(
        "If you win the struggle, the enemy Agent X is terminated and the objective goes under "
        "its deck."
    ),
    "director": N_("If you win the struggle, you also claim the bottom objective of the deck."),
    "live_benefit": N_("As your action, recruit the top group of the discard pile."),
    "nuclear_escalation": N_("As your action, destroy every military group on both sides."),
    "summit_meeting": N_("Before your action, see the enemy Agent X."),
    "nobel_peace_prize": N_(
        "When you cause civil disorder, your Agent X goes on leave instead of being terminated."
    ),
    "space_race": N_("In Détente, see the top three objectives and put them in any order."),
    "olympic_games": N_("In Détente, bring back one of your terminated agents, on leave."),
}

_TWINS = {
    "with_token": N_("If both sides send one, only the winner's acts."),
    "without_token": N_("If both sides send one, only the loser's acts."),
}

# For each card that the data marks as inferred.
READINGS = {
    "double_agent": N_(
        "The agent put on leave is one at headquarters. Assassinated, it still acts."
    ),
    "analyst": N_("Assassinated, it still acts. So it does against an Analyst in civil disorder."),
    "director": N_("The extra objective is shown to both sides. An empty deck gives none."),
    "live_benefit": N_("The group arrives ready, and can be your compulsory recruit."),
    "nuclear_escalation": N_("It cannot replace a compulsory recruit."),
    "summit_meeting": N_("It costs no action, and does not interrupt a run of passes."),
    "nobel_peace_prize": N_(
        "The agent is still revealed, and has no agenda. The objective is lost."
    ),
    "space_race": N_("It comes after the check for victory, even on the turn that it is claimed."),
    "olympic_games": N_("It comes after the check for victory. The agent misses the next turn."),
}

_VALUES = {
    "vp": N_("victory points"),
    "stability": N_("stability"),
    "population": N_("population"),
    "tie_break": N_("order of ties"),
    "timing": N_("timing"),
    "power": N_("power"),
    "faction": N_("faction"),
    "influence": N_("influence value"),
}


def summary(card: str) -> str:
    """Empty for a nation, which has no power."""
    if card in GROUPS:
        return _(POWERS[GROUPS[card].faction])
    return _(SUMMARIES[card]) if card in SUMMARIES else ""


def describe(card: str) -> str:
    values: Card
    if card in GROUPS:
        values = group = GROUPS[card]
        heading = _("{group} · {faction} · influence {influence}").format(
            group=bold(name(card)), faction=faction(group.faction), influence=group.influence
        )
        lines = [heading, summary(card)]
    elif card in AGENTS:
        values = agent = AGENTS[card]
        heading = _("{agent} · initiative {initiative}").format(
            agent=bold(name(card)), initiative=agent.initiative
        )
        lines = [
            heading,
            summary(card),
            _(_TWINS[agent.against_twin]) if agent.against_twin else "",
        ]
    else:
        values = objective = OBJECTIVES[card]
        lines = [stakes(card), tie_order(card), summary(card)]
        if objective.timing:
            text = _("Its holder may use it once, and gives up its {vp} VP.")
            lines.append(text.format(vp=objective.vp))
    return "\n".join(filter(None, [*lines, *_marks(card, values)]))


def _marks(card: str, values: Card) -> list[str]:
    marks = []
    if values.one_source:
        doubtful = all_of(_(_VALUES[field]) for field in values.one_source)
        marks.append("† " + entry(_("From a single source, to check against your copy"), doubtful))
    if values.inferred:
        marks.append("† " + entry(_("Our reading, where the rules are silent"), _(READINGS[card])))
    return marks
