"""What comes in the box: the map, the cards and the tracks, read from `data/`."""

import tomllib
from functools import cached_property
from importlib.resources import files
from typing import Any, Literal, Self

from pydantic import Field, model_validator

from engine.influence.board import Board, Data, Side
from engine.options import Options

US = Side("us")
USSR = Side("ussr")
SIDES = (USSR, US)  # in the order of play
ENEMY = {USSR: US, US: USSR}

MAX_DEFCON = 5
MAX_MILITARY_OPS = 5
MAX_OPS = 4

Ability = Literal["two_attempts", "see_headline", "discard_held", "eight_rounds"]


class War(Data):
    targets: tuple[str, ...] = ()
    max_stability: int = 0  # with no targets named: any country this unstable
    target_counts: bool = False  # control of the target itself modifies the roll
    wins_on: int
    vp: int
    military_ops: int


class Card(Data):
    number: int
    era: str
    ops: int
    side: Side | None = None
    scores: str | None = None
    starred: bool = False
    optional: bool = False
    requires: tuple[str, ...] = ()
    prevented_by: tuple[str, ...] = ()
    war: War | None = None
    headline: bool = True
    headlines_first: bool = False  # when its own side headlines it
    edition: str | None = None  # the only one that has it
    second_edition_number: int | None = None


class Era(Data):
    name: str
    first_turn: int
    hand_size: int
    rounds: int


class SpaceBox(Data):
    ops: int
    max_roll: int
    vp: tuple[int, int]
    ability: Ability | None = None


class FreePlacement(Data):
    side: Side
    influence: int
    region: str


class Setup(Data):
    influence: dict[Side, dict[str, int]]
    free: tuple[FreePlacement, ...] = ()
    turn: int = 1
    defcon: int = MAX_DEFCON
    vp: int = 0
    space: dict[Side, int] = Field(default={USSR: 0, US: 0})
    unplayed: tuple[str, ...] = ()
    in_effect: tuple[str, ...] = ()


class Components(Data):
    board: Board
    cards: dict[str, Card]
    last_turn: int
    vp_to_win: int
    china_card: str
    eras: tuple[Era, ...]
    space_race: tuple[SpaceBox, ...]
    setups: dict[str, Setup]

    @model_validator(mode="after")
    def _names_only_what_exists(self) -> Self:
        cards = [self.china_card]
        spaces: list[str] = []
        for card in self.cards.values():
            cards += card.requires + card.prevented_by
            spaces += card.war.targets if card.war else ()
        for setup in self.setups.values():
            cards += setup.unplayed + setup.in_effect
            spaces += [space for placed in setup.influence.values() for space in placed]
        if unknown := (set(cards) - set(self.cards)) | (set(spaces) - set(self.board.spaces)):
            raise ValueError(f"unknown cards or spaces: {sorted(unknown)}")
        return self

    @cached_property
    def scoring_cards(self) -> frozenset[str]:
        return frozenset(name for name, card in self.cards.items() if card.scores)

    def era(self, turn: int) -> Era:
        return next(era for era in reversed(self.eras) if era.first_turn <= turn)

    def setup(self, options: Options) -> Setup:
        return self.setups.get(options["scenario"]) or self.setups[options["edition"]]

    def deck(self, options: Options, turn: int) -> list[str]:
        """The cards that have entered the game by this turn. The China Card is in no deck."""
        eras = {era.name for era in self.eras if era.first_turn <= turn}
        return [
            name
            for name, card in self.cards.items()
            if card.era in eras
            and name != self.china_card
            and card.edition in (None, options["edition"])
            and (not card.optional or options["optional"] == "yes")
        ]


def _read(name: str) -> dict[str, Any]:
    return tomllib.loads((files(__package__) / "data" / f"{name}.toml").read_text("utf-8"))


WORLD = Components.model_validate(
    {"board": _read("board"), "cards": _read("cards"), **_read("tracks")}
)
