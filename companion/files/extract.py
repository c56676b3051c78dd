"""The words that were got out of a file, and what was passed over on the way."""

from dataclasses import dataclass

MAX_FILE_BYTES = 50_000_000  # also once it is unpacked
MAX_MARKUP_BYTES = 5_000_000  # of the part that has to be parsed: all but pictures and fonts


@dataclass(frozen=True)
class LeftOut:
    text: str
    why: str  # such as "a heading"


@dataclass(frozen=True)
class Extract:
    text: str
    markdown: bool = False
    left_out: tuple[LeftOut, ...] = ()


def chosen_numbers(written: str, count: int, what: str) -> list[int]:
    """Pages or chapters as written for a printer, such as `4` or `2-3,7`. Raises ValueError."""
    numbers: dict[int, None] = {}
    for part in written.split(",") if written else ():
        first, _, last = (side.strip() for side in part.replace("–", "-").partition("-"))
        last = last or first
        if not (first + last).isdecimal() or not 1 <= int(first or 0) <= int(last) <= count:
            raise ValueError(f"has {what} 1 to {count}, so '{part}' will not do; write 4, or 2-3,7")
        numbers |= dict.fromkeys(range(int(first), int(last) + 1))
    return list(numbers or range(1, count + 1))
