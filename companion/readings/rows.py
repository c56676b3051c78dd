"""A reading as a list of rows that can be changed, and those rows in the notation that is stored."""

from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

import yaml

from companion.files.extract import LeftOut
from companion.readings.layout import ends_sentence
from companion.readings.marks import LONGEST_SILENCE, MOST_TIMES
from companion.readings.names import letters_in
from companion.readings.reading import Kind, Reading
from companion.readings.tables import UNSPOKEN

# Two empty lines, so that short passages are not taken for double-spaced lines.
_BREAKS = {"paragraph": "\n", "section": "\n* * *", "way_back": "\n## Way back"}


@dataclass(frozen=True)
class Aside:
    place: float  # the letters spoken before it, and a half more if it follows the marks that follow those
    left_out: LeftOut


@dataclass(frozen=True)
class Row:
    kind: Literal["words", "unspoken", "silence", "bells", "sound", "paragraph", "section", "way_back"]
    text: str = ""
    amount: float = 0  # seconds or strokes
    fixed: bool | None = None
    why: str = ""


def rows_of(reading: Reading, asides: Sequence[Aside] = ()) -> Iterator[Row]:
    waiting, letters = deque(asides), 0

    def unspoken(up_to: float) -> Iterator[Row]:
        while waiting and waiting[0].place <= up_to:
            aside = waiting.popleft().left_out
            yield Row("unspoken", aside.text, why=aside.why)

    for index, passage in enumerate((*reading.passages, *reading.way_back)):
        if index == len(reading.passages):
            yield Row("way_back")
        elif index and index in reading.sections:
            yield Row("section")
        for line in passage.lines:
            yield from unspoken(letters + 0.5)
            yield Row("words", line)
            letters += letters_in(line)
        yield from unspoken(letters)
        yield from [] if passage.sound is None else [Row("sound", passage.sound)]
        yield from (Row("bells", amount=each) for each in _parts(passage.bells, MOST_TIMES))
        for seconds in _parts(passage.silence, LONGEST_SILENCE):
            yield Row("silence", amount=seconds, fixed=passage.fixed)
        yield Row("paragraph")
    yield from unspoken(float("inf"))


def _parts(amount: float, most: int) -> list[float]:
    """Marks that stood side by side may add up to more than one mark can ask for."""
    whole, rest = divmod(amount, most)
    return [most] * int(whole) + ([rest] if rest else [])


def lines_of(rows: Iterable[Row], kind: Kind) -> list[str]:
    """Outside a poem, sentences that follow each other make one line."""
    lines: list[str] = []
    runs_on = False
    for row in rows:
        text, fixed = " ".join(row.text.split()), {True: " fixed", False: " free", None: ""}[row.fixed]
        line = {
            "words": text,
            "unspoken": f"{UNSPOKEN} {text}",
            "silence": f"[pause {row.amount:g}s{fixed}]",
            "bells": f"[bell x{row.amount:g}]",
            "sound": f"[sound: {text or 'off'}]",
            **_BREAKS,
        }[row.kind]
        lines.append(f"{lines.pop()} {line}" if runs_on and row.kind == "words" else line)
        runs_on = row.kind == "words" and kind != "poem" and ends_sentence(text)
    return lines


def written(reading: Reading, rows: Iterable[Row], private: bool = False, comment: str = "") -> str:
    """A file that the user can edit, and that reads back the same. The reading gives only the header."""
    body = "\n".join(lines_of(rows, reading.kind)).strip()
    plan = {name: value for name, value in vars(reading.plan).items() if value not in (None, ())}
    plan |= {name: f"{plan[name]:g}s" for name in ("length", "bell_every", "settle") if name in plan}
    plan |= {"bells_at": [f"{at:g}s" for at in plan["bells_at"]]} if "bells_at" in plan else {}
    header = {
        "format": 2 if f"\n{UNSPOKEN}" in f"\n{body}" else 1,
        **{name: getattr(reading, name) for name in ("title", "author", "kind", "warning")},
        "names": list(reading.names),
        "private": private,
        "bells": "" if reading.bells else "no",
        "sitting": plan,
        "exact": True,
    }
    given = {
        key: value for key, value in header.items() if value or (key == "sitting" and reading.saved_sitting)
    }
    top = yaml.safe_dump(given, sort_keys=False, allow_unicode=True)
    return f"---\n{comment}{top}---\n\n# {reading.title}\n\n\n{body}\n"
