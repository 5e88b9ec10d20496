"""What a prompt asks, the rule behind it, and its buttons."""

from engine.cia_kgb import questions as asked
from engine.cia_kgb.components import CIA, EVENTS, GROUPS, KGB, OBJECTIVES
from engine.cia_kgb.view import ColdWarView
from engine.decisions import PASS
from engine.facts import Question
from render.cia_kgb.cards import summary
from render.cia_kgb.rules import TOPICS
from render.cia_kgb.terms import dot, entry, name, sign, title
from render.language import N_, _

_TARGETS = {
    "military": N_("{group}: destroy which group?"),
    "political": N_("{group}: move which group to the other side?"),
    "economic": N_("{group}: ready or mobilize which group?"),
}


def ask(question: Question) -> str:
    match question:
        case asked.Arrange(place=0):
            return _("Which card goes on top of the deck?")
        case asked.Arrange():
            return _("Which card comes next?")
        case asked.UseDoubleAgent():
            return _("Double Agent: see the enemy Agent X first, or put which agent on leave?")
        case asked.ChooseAgent(watched=True):
            return _("Choose your Agent X. Your opponent will see it before choosing theirs.")
        case asked.ChooseAgent():
            return _("Choose your Agent X.")
        case asked.ChooseOrder():
            return _("You hold the balance token. Do you act first or second?")
        case asked.Act(may_end=True):
            return _("Choose your action. If you pass, the struggle ends.")
        case asked.Act():
            return _("Choose your action.")
        case asked.ChooseTarget(by):
            return _(_TARGETS[GROUPS[by].faction]).format(group=name(by))
        case asked.UseScoop():
            return _("What do you do with the top group?")
        case asked.ChooseTopDiscard():
            return _("Which group ends on top of the discard pile?")
        case asked.UseEvent():
            return _("Do you give up an event to use its power?")
        case asked.RestoreAgent():
            return _("Which agent comes back?")
    raise TypeError(f"no sentence for {question!r}")


def explain(question: Question) -> str:
    match question:
        case asked.Arrange(pile):
            return _summaries("analyst" if pile == "groups" else "space_race")
        case asked.UseDoubleAgent():
            return _(
                "An agent that you put on leave cannot be Agent X this turn. If you would rather "
                "look, your opponent chooses first and you see their agent before you choose."
            )
        case asked.ChooseAgent():
            return _pages("planning", "agents")
        case asked.ChooseOrder():
            return _pages("balance")
        case asked.Act():
            return _pages("struggle", "factions")
        case asked.ChooseTarget(by):
            return _summaries(by)
        case asked.UseScoop():
            return _(
                "Only you have seen this group. Recruited or discarded, it is shown to all. Put "
                "back, it is the next that either side recruits."
            )
        case asked.ChooseTopDiscard():
            return _summaries("nuclear_escalation", "live_benefit")
        case asked.UseEvent(events):
            return _summaries(*events)
        case asked.RestoreAgent():
            return _summaries("olympic_games")
    raise TypeError(f"no explanation for {question!r}")


def _pages(*topics: str) -> str:
    return "\n".join(_(TOPICS[topic].text) for topic in topics)


def _summaries(*cards: str) -> str:
    return "\n".join(entry(name(card), summary(card)) for card in cards)


def label(question: Question, option: str, view: ColdWarView) -> str:
    match question:
        case asked.ChooseTarget(by):
            return _target(GROUPS[by].faction, option, view)
        case asked.Act(may_end=True) if option == PASS:
            return _("Pass and end")
        case asked.UseEvent() if option == PASS:
            return _("Keep")
        case asked.Act() | asked.UseEvent() if option in EVENTS:
            return _("{event} −{vp} VP").format(event=name(option), vp=OBJECTIVES[option].vp)
        case asked.UseScoop() if top := view.top_groups[0]:
            return f"{name(option)} {sign(top)}"
    return title(option)


def _target(faction: str, group: str, view: ColdWarView) -> str:
    holder = CIA if group in view.camps[CIA].groups else KGB
    if faction == "military":
        text = _("Destroy {group}")
    elif faction == "political":
        text = _("Give {group}") if holder == view.side else _("Take {group}")
    else:
        text = _("Ready {group}") if group in view.mobilized else _("Mobilize {group}")
    return f"{dot(holder)} {text.format(group=sign(group))}"
