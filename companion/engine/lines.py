"""What a game wants said: the key of a reply in its pack, and the values for its gaps."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Union

# A sequence is spoken as "a, b and c".
Value = Union[str, int, "Line", "Either", Sequence["Value"]]


@dataclass(frozen=True)
class Line:
    key: str
    values: Mapping[str, Value] = field(default_factory=dict)


@dataclass(frozen=True)
class Either:
    """Spoken as "a, b or c"."""

    choices: Sequence[Value]


def line(key: str, /, **values: Value) -> Line:
    return Line(key, values)


def signed(number: int) -> Value:
    """A voice would pass over the sign of "-2"."""
    return line("minus", number=-number) if number < 0 else number
