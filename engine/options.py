"""The options with which a table is opened."""

from collections.abc import Mapping
from dataclasses import dataclass

from engine.facts import Reason, fact

YES_NO = ("yes", "no")

# Every game has this option: the side that seat 0 takes.
SIDE = "side"


@dataclass(frozen=True, slots=True)
class Option:
    name: str
    values: tuple[str, ...]
    default: str


@fact
class UnknownOption(Reason):
    name: str
    valid: tuple[str, ...]


@fact
class UnknownValue(Reason):
    name: str
    value: str
    valid: tuple[str, ...]


@fact
class OptionsClash(Reason):
    """Two settings, each written `name=value`, that cannot be played together."""

    first: str
    second: str


@dataclass(frozen=True, slots=True)
class Implication:
    """One setting changes the default of another option, or fixes its value if `binding`."""

    when: tuple[str, str]
    then: tuple[str, str]
    binding: bool = True


Options = Mapping[str, str]
