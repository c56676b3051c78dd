"""Finds the marks in a line of a script, in whatever brackets, dashes or emphasis they stand."""

import re
from collections.abc import Iterator
from contextlib import suppress
from enum import IntEnum

from companion.files.extract import LeftOut
from companion.readings.labels import is_private, label_of
from companion.readings.marks import Bells, Count, Mark, Pause, Sound, marks_and_more, understand
from companion.readings.names import plain_words

NOT_UNDERSTOOD = "a mark that is not understood"
Piece = str | Mark | LeftOut


class Notation(IntEnum):
    """How much of a text may be notation."""

    EXACT = 0  # only marks in brackets that are understood
    TEXT = 1  # a poem or prose: also brackets between sentences, headings, notes and footnotes
    SCRIPT = 2  # a meditation: also directions, and marks with no brackets


_LONGEST = 600  # characters between brackets
_ENCLOSED = re.compile(
    rf"""(?P<stress>[*_]{{0,3}})(?:
        (?P<tag></?(?:speak|break|prosody|emphasis|voice|say-as|sub|phoneme|mark|audio|lang|[ps]|\w+:[\w-]+)
            (?:\s+[\w:-]+\s*=[^<>]{{0,300}})?\s*/?>)
      | \[\[(?P<doubled>[^\[\]]{{1,{_LONGEST}}})\]\]
      | (?<!!)\[(?P<square>(?:[^\[\]]|\[[^\[\]]{{0,80}}\]){{1,{_LONGEST}}})\](?!\([^\s()]*[./\#][^\s()]*[ )])
      | \(\(?(?P<round>(?:[^()]|\([^()]{{0,80}}\)){{1,{_LONGEST}}})\)\)?
      | [{{【]\{{?(?P<curly>[^{{}}【】]{{1,{_LONGEST}}})[}}】]\}}?
      | <<?(?P<angle>[^\W_][^<>]{{0,{_LONGEST}}})>>?
    )(?P=stress)""",
    re.VERBOSE,
)
_SET_OFF = re.compile(
    r"(?<![\w*])(?P<stress>\*{1,3}|_{1,3}|~{1,2}|/{1,2}|\|{1,2}|={2,3})(?P<stressed>[^*_~/|=]{1,200})(?P=stress)(?!\w)"
    r"|(?:[—–]|--+|(?<!\S)-|…|\.\.\.)(?P<dashed>[^—–….]{1,40}?)(?:[—–]|--+|-(?!\S)|…|\.\.\.+|\.?$)"
    r"|(?<!\S)/(?P<slashed>\d[\d.]* ?(?:s|secs?|m|mins?))\b/?"
    r"|\b(?P<capitals>(?:(?:LONG|SHORT) )?PAUSE|SILENCE|(?:RING (?:THE )?)?(?:BELL|GONG"
    r"|CHIME))\b(?= ?(?:[A-Z][a-z]|$))"
    r"|(?<=\s)(?P<times>[x×] ?\d{1,3}|\d{1,3} ?[x×])\.?$"
    r"|(?P<sign>🔔(?: ?🔔)*(?: ?[x×] ?\d+)?|⏸\ufe0f?(?: ?\d[\d.]* ?(?:s|secs?|seconds?|m|mins?|minutes?)\b)?)"
)
_SENTENCE = re.compile(r"(?:[^.!?]|[.!?](?! ))+[.!?]*\s*")
_PLAINLY_A_MARK = re.compile(
    r"\W*(?:(?i:(?:pause|silence)\W+(?:for )?\d)|PAUSE\W*$|Pause\s*$|Ring .*bell.{0,12}$)"
)
_DIRECTION = re.compile(
    r"(?i)\b(?:voice|tone|whisper\w*|softer|slower|louder|aloud|speak\w*|read|reading|optional\w*|notes?|nb|todo"
    r"|students?|participants?|class|group|everyone|everybody|listeners?|clients?|teacher|facilitator|them|they"
    r"|music|lights?|demonstrate|cue|repeat|insert|name|emphasi[sz]e|check|skip)\b"
    r"|^\W*(?:very )?(?:\w+ly|soft|slow|warm|smil\w+)\W*$"
)
_PLAINLY_A_DIRECTION = re.compile(
    r"(?i)\b(?:(?:soft|low|quiet|slow|gentle|calm)\w* (?:voice|tone)|your voice|whisper\w*"
    r"|students?|participants?"
    r"|the (?:class|group)|teacher|facilitator|note to self|(?:do not|don.t) read|(?:speak"
    r"|read|say this) \w+ly)\b"
)


def rejoin_marks(text: str) -> str:
    """Put each bracket that wrapping has cut in two on one line."""

    def rejoin(found: re.Match[str]) -> str:
        whole, own_lines = " ".join(found[0].split()), text[found.start() - 1 : found.start()] in "\n*_"
        with suppress(ValueError):
            aside = whole[0] != "(" or is_private(whole[1:]) or (own_lines and _DIRECTION.search(whole))
            return whole if "\n" in found[0] and (aside or understand(whole[1:-1])) else found[0]
        return whole

    return re.sub(
        rf"\[[^\[\]]{{1,{_LONGEST}}}\]|\([^()]{{1,{_LONGEST}}}\)|<break[^<>]{{1,80}}>", rejoin, text
    )


def scan(line: str, notation: Notation) -> list[Piece]:
    """The line's words, marks and directions, in order. Raises ValueError for a mark that asks too much."""
    pieces: list[Piece] = []
    for piece in _enclosed(line, notation):
        pieces += _unenclosed(piece, notation) if isinstance(piece, str) and notation else [piece]
    if all(isinstance(piece, str) for piece in pieces):
        return ["".join(map(str, pieces))]
    return _tidied(pieces)


def _tidied(pieces: list[Piece]) -> list[Piece]:
    """Words run on over a direction. A stop after a mark goes with the words before it."""
    tidied: list[Piece] = []
    words_at, open_words = None, False
    for piece in pieces:
        if not isinstance(piece, str):
            tidied.append(piece)
            open_words &= isinstance(piece, LeftOut)
            continue
        stop = re.match(r"\s*([.,;:!?…]*)", piece)
        assert stop
        before = "" if words_at is None else str(tidied[words_at])
        if words_at is not None and before.rstrip()[-1].isalnum():
            before = tidied[words_at] = before.rstrip() + stop[1] if stop[1] else before
        rest = piece[stop.end() :] if stop[1] else piece
        if open_words and words_at is not None:
            tidied[words_at] = before + rest
        elif re.search(r"[^\W_]", rest):
            words_at, open_words = len(tidied), True
            tidied.append(rest)
    return tidied


def _enclosed(line: str, notation: Notation) -> Iterator[Piece]:
    start = 0
    for found in _ENCLOSED.finditer(line):
        before = line[max(0, found.start() - 8) : found.start()].rstrip()
        after = line[found.end() : found.end() + 4].lstrip()
        # Between sentences, that is: a full stop after the brackets would close a sentence round them.
        closes = after[:1] == "." and before[-1:] in ")]" and bool(before)
        between = (
            not closes
            and (not before or before.endswith("/>") or before[-1] in '.!?…:)]}*_"”')
            and not after[:1].islower()
        )
        meaning = _meaning(found, notation, between, line)
        if meaning is not None:
            yield line[start : found.start()]
            yield from meaning
            start = found.end()
    yield line[start:]


def _meaning(found: re.Match[str], notation: Notation, between: bool, line: str) -> list[Piece] | None:
    """None where the brackets are part of the text. `between` says that they stand between sentences."""
    if found["tag"]:
        ssml = notation == Notation.SCRIPT or "break" in found["tag"] or between or "</" in line
        return _ssml(found["tag"]) if ssml and notation else None
    shape = next(name for name in ("square", "round", "curly", "angle", "doubled") if found[name])
    words, script = found[shape], notation == Notation.SCRIPT
    marks = understand(words) if len(words) < 120 else ()
    named = re.search(r"(?i)pause|silen|wait|quiet|repeat|\bring\b", words)
    if marks and shape == "round" and not named:
        # "(5 minutes)" and "(twice)" are asides, unless a script has them after its words.
        ends = between or not re.search(r"\w", line[found.end() : found.end() + 80])
        sure = ends or not isinstance(marks[0], Pause) or re.search(r"(?i)count|\ds\b|sec|breath", words)
        marks = marks if (script and sure) or (notation and between and isinstance(marks[0], Bells)) else ()
    if not script and not re.search(r"\w", words):
        marks = ()  # "[...]" stands for words that were left out
    if marks and not script and not between and re.fullmatch(r"(?i)wait for it|rest|break|hold|space", words):
        marks = ()
    if marks:
        return _with_doubts(marks, found[0], remark=marks_and_more(words)[1])
    written = found[0].strip("*_")
    if not notation:
        return None
    if is_private(words, headed=True) or (between and label_of(words)[1] == ":" and not script):
        return [LeftOut(written, "a note")]
    if _PLAINLY_A_DIRECTION.search(words) and (script or between):
        return [LeftOut(written, "a direction")]
    if shape != "round":
        why = "a direction" if _DIRECTION.search(words) else NOT_UNDERSTOOD
        return [LeftOut(written, why)] if script or (between and shape == "square") else None
    if not script:
        return None
    to_the_listener = re.search(r"(?i)\byou(?:r|rs|rself)?\b", words)
    if _DIRECTION.search(words) and (between or (not to_the_listener and len(words.split()) < 4)):
        return None if to_the_listener and len(words.split()) > 5 else [LeftOut(written, "a direction")]
    if found["stress"] or (between and not to_the_listener) or words.isupper():
        return [LeftOut(written, NOT_UNDERSTOOD)]
    return None


def _with_doubts(marks: tuple[Mark, ...], written: str, remark: bool = False) -> list[Piece]:
    """A mark is listed if it is in doubt, or has words that may have been meant for the listener."""
    doubt = next((mark.doubt for mark in marks if isinstance(mark, Pause) and mark.doubt), "")
    return [LeftOut(written, doubt or "taken as a mark"), *marks] if doubt or remark else list(marks)


def _ssml(tag: str) -> list[Piece]:
    if not tag.startswith("<break"):
        return [LeftOut(tag, NOT_UNDERSTOOD)] if tag.startswith("<audio") else [LeftOut("", "")]
    if time := re.search(r"time\s*=\s*\W?([-\d.]+ ?\w*)", tag):
        return _with_doubts(understand(f"pause {time[1]}"), tag)
    return [Pause(0.3 if "weak" in tag or "none" in tag else 1.5 if "strong" in tag else 0.7)]


def _unenclosed(words: str, notation: Notation) -> Iterator[Piece]:
    """Marks set off by emphasis, dashes or capitals, or that make a sentence of their own."""
    if notation == Notation.SCRIPT and (marks := _bare(words, alone=True)):
        yield from _with_doubts(marks, words, remark=True)
        return
    start = at = 0
    while found := _SET_OFF.search(words, at):
        meaning = _set_off(found, notation)
        at = found.end() if meaning else found.start() + 1 if found["dashed"] else found.end()
        if meaning:
            yield from _sentences(words[start : found.start()], notation)
            yield from meaning
            start = at
    yield from _sentences(words[start:], notation)


def _set_off(found: re.Match[str], notation: Notation) -> list[Piece]:
    words = found[found.lastgroup or 0]
    if found["slashed"] or found["sign"]:
        return list(understand(words))
    if notation != Notation.SCRIPT:
        timed = re.search(r"(?i)\bpause\b", words) and (found["stressed"] or re.search(r"\d", words))
        return _with_doubts(_bare(words, alone=True), found[0]) if timed else []
    before, after = found.string[: found.start()][-3:].strip(), found.string[found.end() :][:3].strip()
    inside = before[-1:].isalpha() and after[:1].islower()
    if found["times"]:
        return list(understand(words))
    if found["stressed"] and inside and not re.search(r"\d", words):
        return []  # "notice the *silence* in the room"
    if marks := _bare(
        found[0] if found["stressed"] else words, not found["dashed"] or "silence" not in words.lower()
    ):
        return _with_doubts(marks, found[0])
    directs = _PLAINLY_A_DIRECTION.search(words) or (
        not before[-1:].isalpha() and re.search(r"(?i)\b(?:them|everyone|music|lights)\b|^\w+ly$", words)
    )
    spoken = re.match(r"(?i)\W*may\b", words) or after[:1].islower()
    return [LeftOut(words.strip(), "a direction")] if found["stressed"] and directs and not spoken else []


def _sentences(words: str, notation: Notation) -> Iterator[Piece]:
    if not re.search(r"(?i)pause|silence|wait|bell|gong|chime|bowl|repeat|min|sec", words):
        yield words
        return
    plain = ""
    for sentence in _SENTENCE.findall(words):
        script = notation == Notation.SCRIPT
        marks = _bare(sentence, alone=False) if script or _PLAINLY_A_MARK.match(sentence) else ()
        if marks:
            yield plain
            yield from _with_doubts(marks, sentence, remark=True)
        plain = "" if marks else plain + sentence
    yield plain


def _bare(words: str, alone: bool) -> tuple[Mark, ...]:
    """Without brackets, words are a mark only if no teacher would say them: not "Rest." or "Sit quietly."."""
    bare = words.strip(" *_~-–—.…/|=>#")
    opening = (
        r"(?:a )?(?:very )?(?:long|short|brief)(?:er)? (?:pause|silence)|pause|(?:silence|wait)\W+\w"
        r"|\S+(?: \S+)?[ -](?:sec|min|s\b)\S*(?: of)? (?:pause|silence)$|(?:ring|strike|sound|invite) "
        r"|(?:leave|allow|give them) (?:\S+ ){1,4}(?:sec|min)"
        r"|repeat\W+(?:x ?\d+|\d+ ?x|\w+ (?:more )?times|twice|thrice|once)(?: more)?(?::|$|,? (?:with|leav))"
    )
    if alone:
        opening += (
            r"|silence$|(?:\w+ )?(?:bell|gong|chime|ding)s?\b|[x×] ?\d+$|\d+ ?[x×]$|\d[\d.]* ?(?:s|min)\w*$"
        )
        opening += "|repeat " * (words.strip()[:1] in "*_")
    if len(bare) > 80 or not re.match(rf"(?i)(?:{opening})(?!.*[.!?] (?-i:[A-Z]))", bare):
        return ()
    # "Pause, and notice your feet" and "Pause here" are said to the class.
    said = set(plain_words(bare).split())
    exact = any(map(str.isdigit, bare)) or said & {"ring", "strike", "repeat", "minutes", "seconds"}
    if said & {"you", "your", "yourself", "notice", "feel", "breathe", "let"} or (
        not exact and ("," in bare or said & {"and", "to", "now", "here", "moment"})
    ):
        return ()
    marks = understand(bare)
    vague = any(isinstance(mark, Pause) and "no length" in mark.doubt for mark in marks)
    return () if vague or any(isinstance(mark, Sound | Count) for mark in marks) else marks
