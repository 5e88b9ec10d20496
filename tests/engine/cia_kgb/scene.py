"""A position built for one test, played through the real runner with dictated draws."""

from engine.cia_kgb.components import CIA, DEPUTY, GROUPS, KGB, OBJECTIVES, SIDES
from engine.cia_kgb.deck import Deck
from engine.cia_kgb.game import CIA_KGB
from engine.match import Match
from tests.engine.table import Table

SEAT = {CIA: 0, KGB: 1}

# 95 VP, and the other 110 of the nations.
NINETY_FIVE = ["czechoslovakia", "egypt", "afghanistan", "iran", "libya", "angola"]
THE_REST = ["vietnam", "panama", "turkey", "chile", "congo", "greece", "honduras", "korea", "cuba"]


class Stacked:
    """Chance that gives the outcomes named, each as soon as it can come, and else the first."""

    def __init__(self, outcomes):
        self.outcomes = list(outcomes)

    def pick(self, purpose, outcomes):
        due = self.outcomes and self.outcomes[0] in outcomes
        return self.outcomes.pop(0) if due else outcomes[0]


class Scene(Table):
    """The CIA to act in a struggle for Cuba (stability 9, population 5), on turn 2.

    `cia` and `kgb` are groups, starred if mobilized. `agents`, `held`, `on_leave` and `terminated`
    are pairs, the CIA's first. Other keywords set the position's fields. Every card that is not
    mentioned is in its deck, unless `groups_left` or `objectives_left` lists that deck.
    """

    def __init__(
        self,
        cia="",
        kgb="",
        *,
        agents=(DEPUTY, DEPUTY),
        held=((), ()),
        on_leave=((), ()),
        terminated=((), ()),
        draws=(),
        groups_left=None,
        objectives_left=None,
        buried=(),
        **fields,
    ):
        game = CIA_KGB.start({"side": CIA})
        usual = {"sides": SIDES, "stage": "struggle", "turn": 2, "balance": CIA, "to_act": CIA}
        for name, value in {**usual, "objective": "cuba", "at_stake": True, **fields}.items():
            setattr(game, name, value)
        for at, (side, groups) in enumerate(zip(SIDES, (cia.split(), kgb.split()), strict=True)):
            game.groups[side] = [group.rstrip("*") for group in groups]
            game.mobilized += [group[:-1] for group in groups if group.endswith("*")]
            game.claimed[side] = list(held[at])
            game.on_leave[side], game.terminated[side] = list(on_leave[at]), list(terminated[at])
            if game.stage == "struggle":
                game.agent_x[side], game.suspects[side] = agents[at], game.headquarters(side)

        groups = set(GROUPS) - {*game.in_play(), *game.discards}
        game.group_deck = Deck(sorted(groups if groups_left is None else groups_left))
        game.discards = sorted(groups - set(game.group_deck.shuffled)) + game.discards
        objectives = set(OBJECTIVES) - {game.objective, *held[0], *held[1], *buried}
        left = objectives if objectives_left is None else objectives_left
        game.objective_deck = Deck(sorted(left), buried=list(buried))

        super().__init__(Match(CIA_KGB, game, Stacked(draws)), SEAT)

    def end(self):
        """Both pass, where that is not done for them."""
        turn = self.game.turn
        while self.game.stage == "struggle" and self.game.turn == turn:
            self.play(self.game.to_act, "pass")
        return self

    def groups(self, side):
        mobilized = self.game.mobilized
        return " ".join(group + "*" * (group in mobilized) for group in self.game.groups[side])


def won(cia_agent, kgb_agent, **position):
    """After a struggle that the CIA has won, 5 to 4."""
    return Scene("radio*", "police*", agents=(cia_agent, kgb_agent), **position).end()


def disorder(cia_agent, kgb_agent, *, both=False, **position):
    """After a struggle that the CIA has ended at 11, and the KGB at 4 or at 10."""
    kgb = "police* generals*" if both else "police*"
    return Scene("radio* television*", kgb, agents=(cia_agent, kgb_agent), **position).end()


def planning(**position):
    return Scene(stage="planning", to_act=None, **position)
