"""The typed statements that leave the engine. `render` turns them into sentences."""

from dataclasses import dataclass, field
from functools import cache
from typing import Annotated, Any, ClassVar, TypeVar, dataclass_transform

from pydantic import PlainSerializer, PlainValidator, TypeAdapter

T = TypeVar("T")


class Fact:
    __slots__ = ()


class Storable(Fact):
    """It is stored under its package and class name: renaming it changes the stored format."""

    __slots__ = ()


class Report(Storable):
    """Something that happened."""

    __slots__ = ()


class Reason(Fact):
    """Why a choice is not allowed."""

    __slots__ = ()


class Question(Fact):
    """What a decision asks."""

    __slots__ = ()

    # The kind of name that answers it. Plain words such as "done" may be offered beside any kind.
    kind: ClassVar[str] = "word"
    # The answer stays hidden from the opponent. Choices made `Together` always do.
    concealed: ClassVar[bool] = False

    @property
    def influence_per_pick(self) -> int:
        """How much influence one answer moves; 0 where an amount would mean nothing."""
        return 0

    @property
    def removes(self) -> bool:
        """Whether that influence leaves the chosen space."""
        return False

    @property
    def subject(self) -> tuple[object, ...]:
        """What is asked, and of what: the same for each pick of one run."""
        values = (getattr(self, name) for name in getattr(self, "__match_args__", ()))
        return type(self), *(value for value in values if isinstance(value, str))


_STORABLE: dict[str, type[Storable]] = {}


def _tag(cls: type) -> str:
    return f"{cls.__module__.split('.')[1]}.{cls.__name__}"


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
def fact(cls: type[T]) -> type[T]:
    """Make a class an immutable record of its fields.

    mypy holds it frozen. To do so at run time as well would double the cost of making one.
    """
    made: type[T] = dataclass(unsafe_hash=True, slots=True)(cls)
    if issubclass(made, Storable):
        _STORABLE[_tag(made)] = made
    return made


@fact
class Danger(Fact):
    """A choice loses the game, or may."""

    certain: bool


@fact
class Odds(Fact):
    """A choice succeeds in `wins` of `cases` equally likely rolls."""

    wins: int
    cases: int


@cache
def _adapter(tag: str) -> TypeAdapter[Storable]:
    return TypeAdapter(_STORABLE[tag])


def _dump(item: Storable) -> dict[str, Any]:
    tag = _tag(type(item))
    return {"type": tag, **_adapter(tag).dump_python(item, mode="json")}


def _load(stored: Any) -> Storable:
    if isinstance(stored, Storable):
        return stored
    if not isinstance(stored, dict) or str(stored.get("type")) not in _STORABLE:
        raise ValueError("not a known kind of fact")
    return _adapter(stored["type"]).validate_python(stored)


# A field of a pydantic model that keeps the exact class of what it holds.
Stored = Annotated[T, PlainValidator(_load), PlainSerializer(_dump)]
