"""The lines of a text that are not for the listener: notes, headings, footnotes and addresses."""

import re
from collections.abc import Collection, Iterator, Sequence

from companion.files.extract import LeftOut
from companion.readings.labels import LEADERS, SAID_ALOUD, first_word, is_private, kind_of_aside, label_of
from companion.readings.layout import ends_sentence
from companion.readings.marks import CLOCK, LONGEST_SILENCE, Pause
from companion.readings.notation import Notation, scan
from companion.readings.tables import UNSPOKEN

HEADING = re.compile(r"#{1,6} +(.*?)[ #]*")
RULE = re.compile(r"(?:[-*_=~—•] ?){3,}")
LIST_MARK = re.compile(r"(?:[-*+] +|[•◦▪●○‣·☐✓➢→] *)(?:\[[ x]\] +)?(?=\S)")
NUMBERED = re.compile(
    r"^(?:\d{1,2}[.)]|\(\d{1,2}\)|\(?[a-h]\)|[a-h]\.|[ivx]{1,4}[.)]|Step \d+[:.]) +(?=[^\d\s.])"
)
TIMING = re.compile(
    r"(?i)\s*(?:[(\[]|[-–—:|,] )\D{0,12}\d[\d\s.:–-]*(?:min|sec|m\b|s\b|'|(?<=:\d\d))[^()]{0,12}\)?$"
)

_SPOKEN_LABELS = (["say"], ["script"], ["read"], ["read", "aloud"])
_CREDIT_LINE = re.compile(
    r"(?i)[*_(]*(?:©|\(c\) \d|copyright (?:©|\d)|all rights reserved|(?:adapted|reprinted"
    r"|excerpted) (?:from|with)"
    r"|(?:script|written) by |(?:[—–]|--) ?from [*_\"“]|%%)"
)
_SECTION = re.compile(
    r"(?i)(?:part|section|stage|phase|step|round|chapter) (?:\d+|[ivx]+|one|two|three|four|five|six)\b.{0,40}"
    r"|(?:the )?(?:introduction|intro|opening|closing|conclusion|ending|preparation|settling(?: in)?|arrival"
    r"|(?:main )?practice|script|body scan|visuali[sz]ation|return|integration|grounding|warm[- ]up|outro)"
)
_ADDRESS = re.compile(
    r"<?(?<![\w@.-])(?<!\]\()(?:(?:https?://|www\.)[^\s<>]*[^\s<>.,;:!?)\]*_]|[\w.+-]{1,64}@[\w-]+(?:\.[\w-]+)+"
    r"|[\w-]{2,63}\.(?:com|org|net|co\.uk)\b(?:/[^\s)]*[\w/])?)>?"
)
_RAISED = "⁰¹²³⁴⁵⁶⁷⁸⁹"
_NOTE_MARK = re.compile(rf"\[\^[\w-]+\]|(?<=\S) ?\[\d{{1,3}}\](?!\()|(?<=\S)(?<!\bm)(?<![ck]m)[{_RAISED}†‡]+")
_FOOTNOTE = re.compile(rf"\[\^[\w-]+\]:|\[\d{{1,3}}\]:? +[^\W\d]|[{_RAISED}†‡]+ ?\S")
_RUNNING_TIME = re.compile(
    r"(?i)[*_( ]*(?:approx\w*\.?|about|around|~)? ?\d[\d –-]*min\w*[*_). ]*(?:[|,•·][^.!?]*)?"
)
_TOP_LINES = 6
_WORD_SECONDS = 0.55  # at a meditation's pace


class _Clock:
    """Follows a script whose lines start with their times, such as "02:30 Feel your hands"."""

    def __init__(self) -> None:
        self._now: float | None = None

    def count(self, line: str) -> None:
        if self._now is not None and not HEADING.fullmatch(line):
            for piece in scan(line, Notation.SCRIPT):
                self._now += piece.seconds if isinstance(piece, Pause) else 0
                self._now += _WORD_SECONDS * len(piece.split()) if isinstance(piece, str) else 0

    def wait_until(self, time: re.Match[str]) -> Iterator[str]:
        before, self._now = self._now, 60 * int(time[1]) + int(time[2])
        if before is not None and 1 <= (wait := round(self._now - before)) <= LONGEST_SILENCE:
            yield f"[pause {wait}s]"


def without_asides(
    lines: Sequence[str], notation: Notation, chosen: Collection[str]
) -> Iterator[str | LeftOut]:
    """A script's headings come out as Markdown's. `chosen` lines stay as they are."""
    script = notation == Notation.SCRIPT
    lines = [
        part for line in lines for part in (_cut_at_note(line) if notation and line not in chosen else [line])
    ]
    # "Teacher:" before most of the text is who speaks. Less often, it is who is meant to read the note.
    labelled = sum(map(_names_leader, lines)) if script else 0
    leader_speaks = labelled > 1 and 2 * labelled > sum(map(ends_sentence, lines))
    at, clock, begun = 0, _Clock(), False
    while at < len(lines):
        line, at = lines[at], at + 1
        if line in chosen or not (notation and line) or line.startswith(UNSPOKEN):
            begun |= line in chosen
            unspoken = line.startswith(UNSPOKEN) and line not in chosen
            yield LeftOut(line.removeprefix(UNSPOKEN), "a note") if unspoken else line
            continue
        words, mark, rest = label_of(line)
        leader = script and _names_leader(line)
        if (
            script
            and mark == ":"
            and (words in _SPOKEN_LABELS or (leader and (leader_speaks or rest[0] in '"“')))
        ):
            line, end, why = rest, 0, ""
        elif leader or (script and not begun and _is_front_matter(line)):
            end, why = _note_end(lines, at - 1, whole_paragraph=leader), "a note"
        else:
            end, why = _aside(lines, at - 1, script)
        if why:
            yield LeftOut(" ".join(each.lstrip("> ") for each in lines[at - 1 : end] if each), why)
            yield ""
            at = end
            continue
        line = line.lstrip("> ") if script else line
        if script and (time := CLOCK.match(line)):
            yield LeftOut(time[0].strip(), "a time")
            yield from clock.wait_until(time)
            if not (line := line[time.end() :]):
                continue
        clock.count(line)
        line, addresses = _without_addresses(_NOTE_MARK.sub("", line))
        yield from addresses
        underlined = at < len(lines) and lines[at][:3] in ("===", "---") and not lines[at].strip("=-")
        if (underlined and 0 < len(line) < 60 and line[-1].isalnum()) or (
            script and _is_heading(lines, at - 1)
        ):
            line = line if HEADING.fullmatch(line) else f"# {line}"
        begun |= ends_sentence(line) or line.endswith(("]", ")"))
        yield line


def _names_leader(line: str) -> bool:
    words, mark, rest = label_of(line)
    return len(words) == 1 and words[0] in LEADERS and mark == ":" and bool(rest)


def _is_front_matter(line: str) -> bool:
    """Such as "Word count: 300", above a script's first sentence."""
    words, mark, rest = label_of(line)
    return (
        mark == ":"
        and len(words) < 4
        and words[0] not in SAID_ALOUD
        and bool(rest)
        and not ends_sentence(rest)
    )


def _cut_at_note(line: str) -> list[str]:
    """A private note that starts after a sentence gets a line of its own."""
    for gap in re.finditer(r"(?<=[.!?…”\"\])]) (?=[*_]*[A-Z])", line):
        start = line[gap.end() : gap.end() + 60]
        before = line[: gap.start()] if is_private(start) else "("
        if sum(map(before.count, "([")) <= sum(map(before.count, ")]")) and not is_aside(line):
            return [before, line[gap.end() :]]
    return [line]


def is_aside(line: str) -> bool:
    return line.startswith(UNSPOKEN) or _aside([line], 0, script=False)[0] > 0


def _aside(lines: Sequence[str], at: int, script: bool) -> tuple[int, str]:
    """Where the aside that starts at this line ends, and what it is."""
    heading, listed = HEADING.fullmatch(lines[at]), LIST_MARK.match(lines[at]) or NUMBERED.match(lines[at])
    line = heading[1] if heading else lines[at][listed.end() if listed else 0 :]
    if line[:1] in "([" and not (")" in line or "]" in line):
        line = line[1:]
    if _FOOTNOTE.match(line):
        return _note_end(lines, at, False), "a footnote"
    if _CREDIT_LINE.match(line):
        return _note_end(lines, at, False), "a note" if line[0] == "%" else "a credit"
    at_top = at < _TOP_LINES and not re.search(r"(?im)[.!?\])]$|bell|gong|chime", "\n".join(lines[:at]))
    if script and at_top and _RUNNING_TIME.fullmatch(line):
        return at + 1, "a running time"
    private, (words, _, rest) = is_private(line, bool(heading)), label_of(line)
    if not (why := "a note" if private else kind_of_aside(line, script, bool(heading))):
        return at, ""
    if rest and not (heading and private):
        return _note_end(lines, at, whole_paragraph=private or words in (["note"], ["tip"])), why
    return _section_end(lines, at, bool(heading), private), why


def _note_end(lines: Sequence[str], at: int, whole_paragraph: bool) -> int:
    """A private note takes its whole paragraph with it, unless the text has no paragraphs."""
    stop = next((n for n in range(at + 1, min(at + 12, len(lines))) if not lines[n]), None)
    last = next(n for n in reversed(range(len(lines))) if lines[n] or not n)
    apart = (stop is not None and stop < last) or (at > 0 and not lines[at - 1] and last - at < 4)
    end = at + 1
    while end < len(lines) and lines[end] and not HEADING.fullmatch(lines[end]):
        above, line = lines[end - 1], lines[end]
        runs_on = line[0].islower() or (len(above) > 55 and above[-1].isalnum() and ":" not in line[:20])
        quoted = above[0] == line[0] == ">"
        marked = not all(isinstance(piece, str | LeftOut) for piece in scan(line, Notation.SCRIPT))
        if not (runs_on or quoted or (whole_paragraph and apart and not marked)):
            break
        end += 1
    return end


def _section_end(lines: Sequence[str], at: int, headed: bool, private: bool) -> int:
    """Under a heading, all up to the next; under a label, the list or paragraph that follows."""
    if headed:
        for end in range(at + 1, len(lines)):
            if HEADING.fullmatch(lines[end]) or RULE.fullmatch(lines[end]):
                return end
        if private or sum(bool(line) and not HEADING.fullmatch(line) for line in lines[:at]) > 1:
            return len(lines)
    end = next((n for n in range(at + 1, len(lines)) if lines[n]), len(lines))
    listed = end < len(lines) and bool(LIST_MARK.match(lines[end]))
    while end < len(lines) and (lines[end] or listed):
        if listed and lines[end] and not LIST_MARK.match(lines[end]):
            break
        end += 1
    return end


def _is_heading(lines: Sequence[str], at: int) -> bool:
    line = lines[at]
    above = lines[at - 1] if at else ""
    if not 0 < len(line) < 70 or (above and not ends_sentence(above) and above[-1] not in ")]-="):
        return False
    words = NUMBERED.sub("", line.strip("*_"), 1)
    name = TIMING.sub("", words).strip("*_: ")
    if not name or ends_sentence(name) or name[-1] in ",;" or len(name.split()) > 7 or LIST_MARK.match(line):
        return False
    if set(name) & set("[({<") or not all(isinstance(each, str) for each in scan(name, Notation.SCRIPT)):
        return False
    if _SECTION.fullmatch(name):
        return not name[0].islower()
    below = next((each for each in lines[at + 1 : at + 4] if each), "")
    if first_word(name) in SAID_ALOUD and not line.startswith("**"):
        return False
    if TIMING.search(words):
        return True
    capitals = all(word[0].isupper() for word in name.split() if len(word) > 3) and name[0].isupper()
    stands_out = line.startswith(("**", "__")) or name.isupper() or (capitals and " " in name)
    wish = first_word(name) in ("may", "breathe", "inhale", "exhale", "i")
    return stands_out and not wish and (len(below) > 45 or ends_sentence(below) or below.endswith((")", "]")))


def _without_addresses(line: str) -> tuple[str, list[LeftOut]]:
    """A sentence that is there for its address goes with it."""
    if not _ADDRESS.search(line):
        return line, []
    kept, gone = [], []
    for sentence in re.split(r"(?<=[.!?]) +", line):
        addresses, rest = _ADDRESS.findall(sentence), _ADDRESS.sub("", sentence)
        if addresses and len(rest.split()) < 9:
            gone.append(sentence)
        else:
            kept.append(re.sub(r" ?\(\)| (?=[.,;:]| )", "", rest) if addresses else sentence)
            gone += addresses
    return " ".join(kept), [LeftOut(each, "an address") for each in gone]
