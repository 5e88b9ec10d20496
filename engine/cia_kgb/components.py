"""What comes in the box: objectives, groups and agents, read from `data/`."""

import tomllib
from importlib.resources import files
from typing import Literal, TypeVar

from engine.influence.board import Data

Side = Literal["cia", "kgb"]
CIA: Side = "cia"
KGB: Side = "kgb"
SIDES = (CIA, KGB)
ENEMY = {CIA: KGB, KGB: CIA}

VP_TO_WIN = 100
FORESIGHT = 3  # the cards that the Analyst and the Space Race put in order
DEPUTY = "deputy_director"

Faction = Literal["military", "political", "economic", "media"]
Timing = Literal["struggle", "cease_fire", "detente"]
Acts = Literal["always", "never", "with_token", "without_token"]


class Card(Data):
    one_source: tuple[str, ...] = ()
    inferred: bool = False


class Objective(Card):
    vp: int
    stability: int
    population: int
    tie_break: tuple[Faction, Faction, Faction, Faction]
    timing: Timing | None = None  # when an event's power is used; a nation has none
    replaces_action: bool = False


class Group(Card):
    faction: Faction
    influence: int


class Agent(Card):
    initiative: int
    acts: Acts
    against_twin: Acts | None = None


C = TypeVar("C", bound=Card)


def _read(name: str, kind: type[C]) -> dict[str, C]:
    text = (files(__package__) / "data" / f"{name}.toml").read_text("utf-8")
    return {card: kind.model_validate(values) for card, values in tomllib.loads(text).items()}


OBJECTIVES = _read("objectives", Objective)
GROUPS = _read("groups", Group)
AGENTS = _read("agents", Agent)
EVENTS = tuple(card for card, objective in OBJECTIVES.items() if objective.timing)
