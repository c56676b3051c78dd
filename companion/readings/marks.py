"""What a teacher's mark asks for: "pause for 3-5 breaths", "ring the bell twice", "repeat x3"."""

import re
from dataclasses import dataclass, replace
from functools import lru_cache

from num2words import num2words

from companion.files.durations import UNITS, LengthFinder
from companion.files.numbers import in_figures

UNTIMED_PAUSE = 3.0
BREATH_SECONDS = 6.0  # in and out, at rest
LONGEST_SILENCE = 3600
MOST_TIMES = 108  # strokes, repeats or counts: one round of a mala


@dataclass(frozen=True)
class Pause:
    seconds: float
    doubt: str = ""  # how the length was taken, where the mark did not make it clear
    fixed: bool | None = None  # as in a Passage


@dataclass(frozen=True)
class Bells:
    strokes: int


@dataclass(frozen=True)
class Repeat:
    times: int  # in all
    ahead: bool = False  # of what follows
    between: float = 0  # seconds


@dataclass(frozen=True)
class Count:
    words: str


@dataclass(frozen=True)
class Sound:
    name: str  # empty to end it
    lasting: bool = False  # a scene's, which does not end with a reading


Mark = Pause | Bells | Repeat | Count | Sound

_LENGTHS = LengthFinder(
    {
        **UNITS,
        r"ms|milliseconds?": 0.001,
        r"\"|''|″|”|counts?|beats?": 1,
        r"'|′|’": 60,
        r"(?:(?:rounds?|cycles?) of )?breaths?(?: cycles?)?|(?:rounds?|cycles?) of breathing": BREATH_SECONDS,
        r"moments?": UNTIMED_PAUSE,
    }
)
_AMOUNT = r"\d{1,9}(?:[.,]\d+)?|\.\d+"
_QUIET = (
    r"paus(?:e[sd]?|ing)|silence|silent|silently|wait|quiet|quietly|stillness|rest|hold|break|beat|gap|space"
)
# Words that may stand round a pause or a length and change nothing.
_FILLING = (
    r"a|an|the|for|of|in|at|least|about|around|approx|approximately|roughly|up|to|or|so|more|another|here|now"
    r"|then|and|please|stay|be|keep|remain|sit|sitting|allow|leave|give|take|them|time|slow|slowly|deep|full"
    r"|long|longer|short|brief|briefly|little|small|medium|extended|very|gentle|natural|easy|complete|big"
    r"|meditation|practice|reflection|breathe|breathing|continue|insert|still|while|this|with|slight|between|fixed|free|exactly"
)
_BELL = r"bells?|chimes?|gongs?|(?:singing |tibetan |sound )?bowls?|tingshas?|cymbals?|dings?|dong"
_BELL_FILLING = (
    r"a|an|the|of|on|to|ring|rings|rung|ringing|sound|sounds|sounded|strike|strikes|struck|strokes?|invite|tap"
    r"|hit|play|times?|x|soft|softly|gentle|gently|slow|slowly|opening|closing|final|ending|last|first|small"
    r"|large|big|meditation|mindfulness|temple|begin|start|end|close|finish|again|here|now|more|please|is"
    r"|session|practice|signal|mark|interval|sfx|cue|quietly|loudly|lightly|light"
)
CLOCK = re.compile(r"[\[(]?(\d{1,2}):(\d\d)(?: ?[-–] ?\d{1,2}:\d\d)?[\])]?(?: ?[-–—:|])?(?: +(?=[A-Z])|$)")
_SOUND = r"(?:background )?(?:sounds?|ambience|ambient|sfx)|background"


def understand(written: str) -> tuple[Mark, ...]:
    """Nothing, if it is no mark. Raises ValueError for one that asks for too much."""
    return marks_and_more(written)[0]


@lru_cache(maxsize=1024)
def marks_and_more(written: str) -> tuple[tuple[Mark, ...], bool]:
    """The marks, and whether there are other words with them."""
    if written.replace("…", "...").replace(" ", "").startswith("...") and not written.strip(". …"):
        return (Pause(UNTIMED_PAUSE),), False
    unit = " ms" if written.lower().startswith("slnc ") else ""  # as Apple's voices have it
    words = _in_figures(re.sub(r"⏸\ufe0f?|^[Pp](?=[ :]+\d)|^(?i:slnc)", "pause ", written)) + unit
    try:
        if found := _count(written) or _single(words):
            return found, False
        parts = [_single(part) for part in re.split(r" ?(?:[,;.] |\bthen\b|\band\b|[+&]) ?", words) if part]
        # Of "pause, and look round the room", the pause is kept.
        if any(parts) and (
            all(parts) or re.match(rf"(?:long |short )?(?:pause|silence|ring|{_BELL})\b", words)
        ):
            return tuple(mark for part in parts for mark in part), not all(parts)
        return _pause_with_remark(words), True
    except ValueError as error:
        raise ValueError(f"'{written.strip()}' {error}") from None


def length_in(written: str) -> float | None:
    """The seconds in "two minutes" or "a few slow breaths", if the words say nothing else."""
    seconds, rest = _length(_in_figures(written))
    return seconds if _only(_FILLING, rest) else None


def lengths_said(words: str) -> list[float]:
    """Those that a listener could count on: not "a moment" or "a few minutes"."""
    if not any(unit in words.lower() for unit in ("second", "minute", "breaths", "count of")):
        return []
    exact = re.sub(r"(?i)moment|(?:few|several|some) (?:\w+ )?minutes", "", words)
    return [float(amount) * size for amount, size in _LENGTHS.terms(_in_figures(exact))[0]]


def is_clock(words: str) -> bool:
    return bool(CLOCK.fullmatch(words))


def _single(words: str) -> tuple[Mark, ...]:
    found = _repeat(words) or _bells(words) or _pause(words) or _sound(words)
    return (found,) if found else ()


def _in_figures(written: str) -> str:
    words = in_figures(re.sub(r"[*_~…]|\.\.+", " ", written).replace("×", "x")).strip(" .!")
    for pattern, replacement in (
        (r"\bsingle\b", "1"),
        (r"\b(?:a )?couple(?: of)?\b|\bdouble\b", "2"),
        (r"\b(?:a )?few\b|\bsome(?= \w*\s?breaths)", "3"),
        (r"\bseveral\b", "5"),
        (
            r"\b(?:slow|deep|full|long|more|easy|gentle|natural|quiet|whole"
            r"|complete),? (?=.*(?:breath|minute))",
            "",
        ),
        (r"\ba beat\b", "beat"),  # a pause, and no unit
        (r"\b(minute|breath) or 2\b", r"\1 1 \1"),
        (r"\b(?:a )?count of (\d+)", r"\1 counts"),
        # Of a range, the longer: nobody minds a little more quiet.
        (r"\b\d+(?:\.\d+)? ?(?:(?:s|sec|second|m|min|minute)s?\b)? ?(?:[-–—]|to|or) ?(?=\d)", ""),
    ):
        words = re.sub(pattern, replacement, words)
    return words


def _only(allowed: str, words: str) -> bool:
    return not re.search(r"\w", re.sub(rf"\b(?:{allowed})\b", "", words))


def _length(words: str) -> tuple[float | None, str]:
    """The length of time in the words, and the words that are left."""
    terms, rest = _LENGTHS.terms(words)
    return sum(float(amount) * size for amount, size in terms) if terms else None, rest


def _pause(words: str) -> Pause | None:
    seconds, rest = _length(words)
    named = re.search(rf"\b(?:{_QUIET})\b", rest)
    if named and re.search(r"[a-z] -\d", words):
        raise ValueError("is no length of time; write it as [pause 10s]")
    if seconds is None and named and (bare := re.fullmatch(rf"(\D*?)({_AMOUNT})", rest)):
        if not _only(f"{_QUIET}|{_FILLING}", bare[1]):
            return None
        return _timed(float(bare[2].replace(",", ".")), "has no unit, so it is taken as seconds")
    if words == "breath":
        return Pause(BREATH_SECONDS)
    if not _only(f"{_QUIET}|{_FILLING}", rest):
        return None
    if seconds is not None:
        said = set(rest.split())
        fixed = True if said & {"fixed", "exactly", "hold"} else False if "free" in said else None
        verse = not named and ":" in words  # as in [3:16]
        return None if verse else replace(_timed(seconds), fixed=fixed)
    if not named or named[0] in ("silently", "quietly"):
        return None
    longer = 6 if "very long" in words else 3 if re.search("long|extended|big", words) else 1
    return Pause(UNTIMED_PAUSE * longer)


def _pause_with_remark(words: str) -> tuple[Mark, ...]:
    """Such as "pause 20 seconds to let them settle", or "pause until all are still"."""
    seconds, rest = _length(words)
    if seconds is not None and re.search(r"\b(?:pause|silence|silent|wait|allow|hold|give|leave)\b", rest):
        return (_timed(seconds),)
    if re.match(r"(?:a )?(?:long |short |brief )?(?:pause|silence)\b", words):
        seconds = UNTIMED_PAUSE * (3 if "long" in words else 1)
        return (Pause(seconds, f"gives no length that is understood, so it is taken as {seconds:g} seconds"),)
    return ()


def _timed(seconds: float, doubt: str = "") -> Pause:
    if seconds > LONGEST_SILENCE:
        raise ValueError("is longer than the limit of one hour for a silence")
    return Pause(round(seconds, 3), doubt)


def _times(figures: str) -> int:
    if len(figures) > 3 or int(figures) > MOST_TIMES:
        raise ValueError(f"is more than the limit of {MOST_TIMES} times")
    return int(figures)


def _bells(words: str) -> Bells | None:
    words = re.sub(r",? (?:and )?(?:let(?:ting)?|allow(?:ing)?) (?:it|the sound|each).*", "", words)
    names = re.findall(rf"\b(?:{_BELL})\b|🔔", re.sub(r"(?<=\d)x|x(?=\d)", " ", words))
    figures = re.findall(r"\d+", words)
    if not names or len(figures) > 1 or not _only(f"{_BELL}|{_BELL_FILLING}", re.sub(r"\d", " ", words)):
        return None
    return Bells(_times(figures[0]) if figures else len(names) if len(set(names)) == 1 else 1)


def _repeat(words: str) -> Repeat | None:
    filling = (
        r"repeat|repeated|say|read|times?|x|rounds?|cycles?|more|this|these|the|that|it|above|following|next|for"
        r"|phrases?|lines?|wishes|words|verse|section|sequence|each|all|in|a|total|of|slowly|again|silently"
    )
    spaced = re.fullmatch(
        r"(.+?),? (?:with|leav\w+|paus\w+|wait\w*) (.+?) (?:in )?(?:between|after)\b.{0,20}", words
    )
    gap = _pause(f"pause {spaced[2]}") if spaced else None
    words = spaced[1] if spaced and gap else words
    figures = re.findall(r"\d+", words)
    counted = re.fullmatch(r"x ?\d+|\d+ ?x|(?:say |read )?(?:\w+ )?\d+ (?:more )?times", words)
    if (
        not (counted or "repeat" in words)
        or len(figures) > 1
        or not _only(filling, re.sub(r"\d", " ", words))
    ):
        return None
    times = max(2, _times(figures[0]) + ("more" in words)) if figures else 2
    ahead = words.endswith(":") or "following" in words or "next" in words
    return Repeat(times, ahead, gap.seconds if gap else 0)


def _count(written: str) -> tuple[Mark, ...]:
    words = in_figures(written)
    words = " ".join(
        re.sub(r"\b(?:slow|slowly|aloud|out loud|them|gently|from)\b|[,.:*_]", " ", words).split()
    )
    found = re.fullmatch(
        r"count(?:ing)? ?(down|back(?:wards?)?|up)? (?:(\d+) ?(?:down )?(?:to|[-–]) ?|to )?(\d+)", words
    )
    if not found:
        return ()
    first, last = _times(found[2] or "1"), _times(found[3])
    if not found[2] and found[1] not in (None, "up"):
        first, last = last, first
    step = 1 if first <= last else -1
    return (Count(" ".join(f"{num2words(n)}..." for n in range(first, last + step, step)).capitalize()),)


def _sound(words: str) -> Sound | None:
    name = r"([a-z][a-z -]{1,29}?)"
    if re.fullmatch(
        rf"(?:stop|end|fade(?: out)?|no) (?:the )?(?:[a-z]+ )?(?:{_SOUND}|music|rain|waves)(?: out)?"
        rf"|(?:{_SOUND}|music|rain|waves):? (?:off|none|stops?|ends?|fades?(?: out)?|out)",
        words,
    ):
        return Sound("")
    found = re.fullmatch(
        rf"(?:(?:play |start )?(?:the )?(?:{_SOUND})(?: ?[:–—-]| of)|play"
        rf"|start) (?:the )?{name}(?: sounds?)?",
        words,
    )
    found = found or re.fullmatch(rf"{name} (?:sounds?|ambience)(?: begins?| starts?)?", words)
    return Sound(found[1]) if found and len(found[1].split()) <= 3 else None
