"""The lines of a text that are not for the listener: notes, headings, footnotes and addresses."""

import re
from collections.abc import Iterator, Sequence

from companion.files.extract import LeftOut
from companion.readings.layout import ends_sentence
from companion.readings.marks import LONGEST_SILENCE, Pause
from companion.readings.notation import Notation, scan

HEADING = re.compile(r"#{1,6} +(.*?)[ #]*")
RULE = re.compile(r"(?:[-*_=~—•] ?){3,}")
LIST_MARK = re.compile(r"(?:[-*+] +|[•◦▪●○‣·☐✓➢→] *)(?:\[[ x]\] +)?(?=\S)")
NUMBERED = re.compile(
    r"(?:\d{1,2}[.)]|\(\d{1,2}\)|\(?[a-h]\)|[a-h]\.|[ivx]{1,4}[.)]|Step \d+[:.]) +(?=[^\d\s.])"
)
TIMING = re.compile(
    r"(?i)\s*(?:[(\[]|[-–—:|,] )\D{0,12}\d[\d\s.:–-]*(?:min|sec|m\b|s\b|'|(?<=:\d\d))[^()]{0,12}\)?$"
)

_LEADER = r"(?:teacher|facilitator|instructor|leader|guide|reader|narrator|therapist|gm)(?:['’]?s['’]?)?"
_PRIVATE = (
    rf"(?:{_LEADER}|teaching|private|personal|my) (?:notes?|tips?|cues?|only)|(?:notes?|tips?) (?:to|for) "
    rf"(?:my)?(?:self|me|(?:the )?{_LEADER})|for (?:the )?{_LEADER}|(?:do not"
    rf"|don['’]t) (?:read|say)(?: \w+){{0,3}}"
)
_NOTE = rf"{_PRIVATE}|notes?|n\.?b\.?|to ?do|reminder|tips?|cue|stage directions?|directions?"
_FACTS = (
    r"purpose|props?(?: needed)?|materials?(?: needed)?|equipment|duration|length"
    r"|(?:total |reading )?time|level|(?:what )?you(?: will|['’]ll)? need"
    r"|audience|music|playlist|set-?up|theme|goals?|aims?|objectives?|benefits|date|version|author|tags|category"
    r"|contraindications?|modifications?|suitable for|location|room|pace|tone|voice|website|e-?mail|contact"
)
_CREDIT = (
    r"sources?|references?|credits?|copyright|licen[cs]e|footnotes|endnotes|bibliography|further reading"
)
_SPEAKER = re.compile(rf"(?i)[*_]*(say|script|read(?: aloud)?|{_LEADER})[*_]*:[*_]* +")
_LABEL = r"(?i)[>*_\s]*(?:{})[*_]*(?: ?\([^()]*\))?(?: ?:| [-–—] |[*_]*$)[*_\s]*(.*)"
_CREDIT_LINE = re.compile(
    r"(?i)[*_(]*(?:©|\(c\) \d|copyright (?:©|\d)|all rights reserved|(?:adapted|reprinted"
    r"|excerpted) (?:from|with)"
    r"|(?:script|written) by |(?:[—–]|--) ?from [*_\"“]|//|%%)"
)
_SECTION = re.compile(
    r"(?i)(?:part|section|stage|phase|step|round|chapter) (?:\d+|[ivx]+|one|two|three|four|five|six)\b.{0,40}"
    r"|(?:the )?(?:introduction|intro|opening|closing|conclusion|ending|preparation|settling(?: in)?|arrival"
    r"|(?:main )?practice|script|body scan|visuali[sz]ation|return|integration|grounding|warm[- ]up|outro)"
)
_SAID_ALOUD = re.compile(
    r"(?i)(?:and|now|breathe|inhale|exhale|in|out|relax|let|feel|notice|rest|hold|may|release|open|close|be|i|you"
    r"|take|bring|come|stay|sit|lie|soften|welcome|thank|namaste|om|just|right|left|say|repeat|imagine)\b"
)
_ADDRESS = re.compile(
    r"<?(?<![\w@.-])(?<!\]\()(?:(?:https?://|www\.)[^\s<>]*[^\s<>.,;:!?)\]*_]|[\w.+-]{1,64}@[\w-]+(?:\.[\w-]+)+"
    r"|[\w-]{2,63}\.(?:com|org|net|co\.uk)\b(?:/[^\s)]*[\w/])?)>?"
)
_RAISED = "⁰¹²³⁴⁵⁶⁷⁸⁹"
_NOTE_MARK = re.compile(rf"\[\^[\w-]+\]|(?<=\S) ?\[\d{{1,3}}\](?!\()|(?<=\S)(?<!\bm)(?<![ck]m)[{_RAISED}†‡]+")
_FOOTNOTE = re.compile(rf"\[\^[\w-]+\]:|\[\d{{1,3}}\]:? +[^\W\d]|[{_RAISED}†‡]+ ?\S")
_CLOCK = re.compile(r"[\[(]?\d{1,2}:\d\d(?: ?[-–] ?\d{1,2}:\d\d)?[\])]?(?: ?[-–—:|])?(?: +(?=[A-Z])|$)")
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

    def wait_until(self, written: str) -> Iterator[str]:
        minutes, seconds = map(int, re.findall(r"\d+", written)[:2])
        before, self._now = self._now, 60 * minutes + seconds
        if before is not None and 1 <= (wait := round(self._now - before)) <= LONGEST_SILENCE:
            yield f"[pause {wait}s]"


def without_asides(lines: Sequence[str], notation: Notation) -> Iterator[str | LeftOut]:
    """A script's headings come out as Markdown's, however they were written."""
    script = notation == Notation.SCRIPT
    labels = [found[1].lower() for line in lines if (found := _SPEAKER.match(line))]
    at, clock = 0, _Clock()
    while at < len(lines):
        line = lines[at]
        speaker = _SPEAKER.match(line) if script else None
        # "Teacher:" before much of the text is who speaks. Once, it is who is meant to read the note.
        quoted = speaker and line[speaker.end() :].startswith(('"', "“"))
        if speaker and (quoted or len(labels) > 1 or not re.fullmatch(_LEADER, speaker[1].lower())):
            line, speaker = line[speaker.end() :], None
        end, why = (_note_end(lines, at, True), "a note") if speaker else _aside(lines, at, script)
        if end > at:
            yield LeftOut(" ".join(each.lstrip("> ") for each in lines[at:end] if each), why)
            yield ""
            at = end
            continue
        line = re.sub(r"^(> ?)+", "", line) if script else line
        if script and (time := _CLOCK.match(line)):
            yield LeftOut(time[0].strip(), "a time")
            yield from clock.wait_until(time[0])
            line = line[time.end() :]
        clock.count(line)
        line, addresses = _without_addresses(_NOTE_MARK.sub("", line))
        yield from addresses
        underlined = at + 1 < len(lines) and re.fullmatch(r"={3,}|-{3,}", lines[at + 1])
        if (underlined and 0 < len(line) < 60 and line[-1].isalnum()) or (script and _is_heading(lines, at)):
            line = line if HEADING.fullmatch(line) else f"# {line}"
        yield line
        at += 1


def is_aside(line: str) -> bool:
    return _aside([line], 0, script=False)[0] > 0


def _aside(lines: Sequence[str], at: int, script: bool) -> tuple[int, str]:
    """Where the aside that starts at this line ends, and what it is."""
    heading = HEADING.fullmatch(lines[at])
    line = (
        heading[1]
        if heading
        else LIST_MARK.sub("", lines[at], 1)
        if LIST_MARK.match(lines[at])
        else lines[at]
    )
    if _FOOTNOTE.match(line):
        return _note_end(lines, at, False), "a footnote"
    if _CREDIT_LINE.match(line):
        return _note_end(lines, at, False), "a note" if line[0] in "/%" else "a credit"
    at_top = at < _TOP_LINES and not re.search(r"(?im)[.!?\])]$|bell|gong|chime", "\n".join(lines[:at]))
    if script and at_top and _RUNNING_TIME.fullmatch(line):
        return at + 1, "a running time"
    kinds = [(_NOTE if script else _PRIVATE, "a note"), (_CREDIT, "a credit")]
    for labels, why in [*kinds, (_FACTS, "a note")] if script else kinds:
        if labelled := re.match(_LABEL.format(labels), line):
            if labelled[1]:
                return _note_end(lines, at, whole_paragraph=labels in (_NOTE, _PRIVATE)), why
            if (
                heading
                or ":" in line
                or (line[:1] != line[:1].lower() and labels != _FACTS)
                or line[0] == "*"
            ):
                return _section_end(lines, at, bool(heading)), why
    return at, ""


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


def _section_end(lines: Sequence[str], at: int, headed: bool) -> int:
    """Under a heading, all up to the next; under a label, the list or paragraph that follows."""
    if headed:
        for end in range(at + 1, len(lines)):
            if HEADING.fullmatch(lines[end]) or RULE.fullmatch(lines[end]):
                return end
        if sum(bool(line) and not HEADING.fullmatch(line) for line in lines[:at]) > 1:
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
    if re.search(r"[\[({<]", name) or not all(isinstance(each, str) for each in scan(name, Notation.SCRIPT)):
        return False
    if _SECTION.fullmatch(name):
        return not name[0].islower()
    below = next((each for each in lines[at + 1 : at + 4] if each), "")
    if _SAID_ALOUD.match(name) and not line.startswith("**"):
        return False
    if TIMING.search(words):
        return True
    capitals = all(word[0].isupper() for word in name.split() if len(word) > 3) and name[0].isupper()
    stands_out = line.startswith(("**", "__")) or name.isupper() or (capitals and " " in name)
    wish = re.match(r"(?i)may|breathe|inhale|exhale|i am", name)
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
