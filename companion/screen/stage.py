"""What the whole table may see. Nothing here touches the GM's view, the notes or the history."""

from collections.abc import Iterator

from companion.engine.view import Form, View
from companion.packs.phrases import plain_words
from companion.readings.reading import Reading
from companion.screen import tools
from companion.screen.offers import Json
from companion.screen.panels import Wording, with_capitals
from companion.session.snapshot import Snapshot

_DRIFT_SECONDS = 0.25
_LONGEST_CAPTION = 600  # characters: more than any reply of ours, but a memory may be far longer


def scene(snapshot: Snapshot, view: View) -> Json:
    words, question, up = Wording(snapshot.replies), snapshot.question, snapshot.tabletop.current
    return {
        "title": snapshot.title or "Table companion",
        "step": "The evening has ended" if snapshot.ended else words(view.step),
        "turn": "" if snapshot.ended else words(view.whose_turn) or (f"{up.name}’s turn" if up else ""),
        "question": words(question.line) if question else "",
        "alerts": alerts(snapshot),
        "panels": list(_board(snapshot, view)),
    }


def _board(snapshot: Snapshot, view: View) -> Iterator[Json]:
    """Whatever made someone stop the game leaves their screen, and stays away if the evening ends there."""
    if not (snapshot.stopped or snapshot.ended):
        words = Wording(snapshot.replies)
        yield from (words.board(panel) for panel in view.panels if not isinstance(panel, Form))
    if not snapshot.stopped:
        yield from tools.board(snapshot.tabletop)


def alerts(snapshot: Snapshot) -> list[Json]:
    return [{"kind": kind, "heading": heading, "text": text} for kind, heading, text in _alerts(snapshot)]


def _alerts(snapshot: Snapshot) -> Iterator[tuple[str, str, str]]:
    wake_word = snapshot.settings.listening.wake_word
    if snapshot.stopped:
        way_on = f"Nobody needs to say why. When everyone is ready: “{wake_word}, resume the game”."
        yield "stopped", "The game is stopped.", way_on
    unheard = "“Stop the game” will not be heard. The Stop button works."
    if snapshot.muted:
        yield "muted", "The microphone is off.", unheard
    elif snapshot.faulty & {"microphone", "hearing"}:
        yield "deaf", "The companion cannot hear.", unheard
    if snapshot.asleep:
        yield "asleep", "The companion is asleep.", f"Say “{wake_word}, wake up”."


def texts(snapshot: Snapshot) -> list[Json]:
    if snapshot.stopped:
        return []
    reading, excerpts = snapshot.playback.reading, snapshot.handed_over
    return [
        *([_text(reading, None, by_players=False)] if reading else []),
        *(
            _text(each.reading, each.passages, by_players=True)
            for each in excerpts
            if each.reading != reading
        ),
    ]


def _text(reading: Reading, wanted: range | None, by_players: bool) -> Json:
    return {
        "id": reading.id,
        "title": reading.title,
        "author": reading.author,
        "kind": reading.kind,
        "by_players": by_players,
        "warning": reading.warning if by_players else "",
        "passages": [
            {"number": number, "lines": passage.lines, "silence": passage.silence if by_players else 0}
            for number, passage in enumerate(reading.passages)
            if wanted is None or number in wanted
        ],
    }


def caption(snapshot: Snapshot) -> Json:
    playback = snapshot.playback
    if snapshot.stopped:
        return {"said": snapshot.caption if playback.speaking else ""}
    reading, position = playback.reading, playback.position
    if reading is None or position is None:
        said = snapshot.caption[:_LONGEST_CAPTION] + "…" * (len(snapshot.caption) > _LONGEST_CAPTION)
        command = with_capitals(snapshot.caption_phrase, snapshot)
        return {"said": said, "command": command, "paused": playback.paused}
    whole = " ".join(line for passage in reading.passages for line in passage.lines)
    return {
        "said": snapshot.caption,
        "in_text": plain_words(snapshot.caption) in plain_words(whole),
        "position": position,
        "paused": playback.paused,
    }


class TimerFaces:
    """The page counts down by itself, so a timer is sent again only when it has really changed."""

    def __init__(self) -> None:
        self._sent: list[Json] = []

    def __call__(self, snapshot: Snapshot, clock_offset: float) -> list[Json]:
        now = snapshot.now + clock_offset
        faces = [
            {
                "id": str(timer.id),
                "name": timer.name,
                "length": timer.seconds,
                "warning": timer.warning,
                "waiting": timer.waiting,
                "left": None if timer.running else timer.left(snapshot.now),
                "ends": now + timer.left(snapshot.now) if timer.running else None,
            }
            for timer in sorted(snapshot.timers, key=lambda timer: not timer.key)
        ]
        if len(faces) != len(self._sent) or not all(map(_alike, faces, self._sent)):
            self._sent = faces
        return self._sent


def _alike(one: Json, other: Json) -> bool:
    drift = abs((one["ends"] or 0) - (other["ends"] or 0))
    return drift < _DRIFT_SECONDS and {**one, "ends": 0} == {**other, "ends": 0}
