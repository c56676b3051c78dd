"""The clock of a typed script: it starts at 0, and only a line such as `wait 10m` moves it."""

import re
from collections.abc import Callable, Iterable, Iterator

from companion.features.text.feature import holds_safety_phrase
from companion.files.durations import parse_duration
from companion.runtime.loop import Loop
from companion.session.inputs import Typed, Waited


def script_clock(
    loop: Loop, lines: Iterable[str], speaking: Callable[[], Iterable[float]] = tuple
) -> Iterator[float]:
    """`speaking` gives the passes that follow each line, for a narrator that has to be played out."""
    yield from speaking()
    for text in filter(None, (each.strip().lstrip("\ufeff") for each in lines)):
        waiting = re.fullmatch(r"(?i)wait\s+(.{,40})", text)
        is_sentence = waiting and len(waiting[1].split()) > 2 and _seconds(waiting[1]) is None
        if not waiting or is_sentence or holds_safety_phrase(text):
            loop.post(Typed(text))
        elif (seconds := _seconds(waiting[1])) is None:
            loop.post(Waited(understood=False))
        else:
            until = loop.now + seconds
            while (due := loop.next_due()) is not None and loop.now < due < until:
                yield due
                yield from speaking()
            yield max(until, loop.now)
            loop.post(Waited())
        yield loop.now
        yield from speaking()


def _seconds(written: str) -> float | None:
    try:
        return parse_duration(written)
    except ValueError:
        return None
