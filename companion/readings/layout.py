"""Telling verse from prose by the shape of the lines, and undoing the wrapping of prose."""

import re
from collections.abc import Sequence
from itertools import pairwise

_SENTENCE_END = re.compile(r"[.!?…][\"'”’)*_]*$")
_FINISHED = re.compile(rf"{_SENTENCE_END.pattern}|^[-#*\[(•/|]|[\])}}>][*_]*$|/\d\w*$")  # or with a mark
_LONGEST_VERSE = 100
_WIDEST_PAGE = 130
_WIDEST_LIST = 60  # under this, lines that all start with a capital are items, and were never wrapped
_ITEM = 0.6  # of the width: a line that stops here was ended on purpose, even with no full stop


def ends_sentence(line: str) -> bool:
    return bool(_SENTENCE_END.search(line))


def undo_double_spacing(lines: Sequence[str]) -> list[str]:
    """Text copied from a PDF or a web page often has an empty line after every line."""
    written = [line for line in lines if line]
    touching = sum(bool(line and below) for line, below in pairwise(lines))
    unfinished = sum(not _FINISHED.search(line) for line in written)
    run_on = sum(not ends_sentence(line) and below[0].islower() for line, below in pairwise(written))
    if touching > len(written) / 10 or unfinished < max(2 if run_on > 1 else 4, len(written) * 0.4):
        return list(lines)
    return [line for above, line in pairwise(["", *lines]) if line or not above]


def is_verse(blocks: Sequence[Sequence[str]]) -> bool:
    breaks = [pair for block in blocks for pair in pairwise(block)]
    if not breaks:
        return False
    width = max(len(line) for block in blocks for line in block)
    if width > _LONGEST_VERSE:
        return False
    capitals = sum(below.lstrip("\"'“‘(*_")[:1].isupper() for _, below in breaks)
    # Wrapping breaks a line only where the next word would not fit; a poet breaks it anywhere.
    forced = sum(_filled(line, below) > 0.85 * width for line, below in breaks)
    if capitals >= 0.8 * len(breaks):
        return width < 60 or len(breaks) > 2
    # Metre makes lines as even as wrapping does, but it ends them at a stop and groups them alike.
    stopped = sum(not line[-1].isalnum() for line, _ in breaks)
    even_stanzas = len(blocks) > 2 and len({len(block) for block in blocks}) == 1
    if width < 65 and len(breaks) > 2 and (stopped >= 0.5 * len(breaks) or even_stanzas):
        return True
    return width < 30 or forced < 0.8 * len(breaks)


def unwrap(lines: Sequence[str], short: float = 0.75) -> list[str]:
    """The paragraphs in a run of lines. One ends with an item, or a sentence `short` of the margin."""
    width = max(map(len, lines), default=0)
    paragraphs = [[line] for line in lines[:1]]
    listed = width < _WIDEST_LIST and not any(line[0].islower() for line in lines)
    for line, below in pairwise(lines):
        never_wrapped = width > _WIDEST_PAGE and not below[0].islower()
        item = (listed or _filled(line, below) < _ITEM * width) and not below[0].islower()
        if never_wrapped or item or (ends_sentence(line) and _filled(line, below) < short * width):
            paragraphs.append([below])
        else:
            paragraphs[-1] += ["" if re.search(r"\w-$", line) and below[:4] != "and " else " ", below]
    return ["".join(pieces) for pieces in paragraphs]


def _filled(line: str, below: str) -> int:
    return len(line) + 1 + len(below.partition(" ")[0])
