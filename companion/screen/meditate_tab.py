"""The GM's tab for meditation: choose a script, set the sitting, see it first, and lead it."""

import re
import tempfile
from collections.abc import Sequence
from pathlib import Path

from companion.engine.command import Command
from companion.errors import CompanionError, FileError
from companion.files.extract import MAX_FILE_BYTES, LeftOut
from companion.files.formats import DOCUMENT_SUFFIXES, extract
from companion.files.text import write_atomically
from companion.readings import imports, rulebook, sittings
from companion.readings.delivery.preview import check_fit, rows, summary, written_length
from companion.readings.parse import LONGEST_TITLE, SUFFIXES, parse, to_read_aloud
from companion.readings.reading import Reading
from companion.readings.sounds import known_sound
from companion.screen import blocks
from companion.screen.desk import Desk
from companion.screen.offers import Json, Values, capital
from companion.session.inputs import Given, ReadAloud
from companion.session.panels import Blank, Choices

_AS_WRITTEN = "script"
_MINUTES = (*range(2, 21), *range(25, 65, 5), 75, 90, 120)
_MOST_ROWS = 400  # of a preview


def meditate_tab(desk: Desk) -> list[Json]:
    if desk.snapshot.stopped:
        return [blocks.text("The game is stopped. The ways to go on are under Play.")]
    under_way = _under_way(desk)
    return [
        *under_way,
        *(blocks.fold if under_way else blocks.group)("A sitting", _sitting(desk)),
        *blocks.group("Your own script", [_upload(desk)]),
    ]


def _under_way(desk: Desk) -> list[Json]:
    playback = desk.snapshot.playback
    if playback.reading is None or playback.reading.kind != "meditation":
        return []
    minutes, seconds = divmod(playback.seconds_left, 60)
    left = {"kind": "time_left", "text": f"{minutes}:{seconds:02}", "paused": playback.paused}
    intents = {"go_on": "Go on"} if playback.paused else {"pause": "Pause"}
    buttons = [
        desk.button(Command(intent), label, lasting=True)
        for intent, label in {**intents, "bring_back": "End gently"}.items()
    ]
    sound = desk.panels("now").get("Background sound", [])
    return blocks.group(playback.reading.title, [left, *blocks.buttons(buttons), *sound])


def _sitting(desk: Desk) -> list[Json]:
    texts, status, offers = desk.game.texts, desk.game.status, desk.offers
    pace = desk.snapshot.settings.speaking.pace
    scripts = [
        each
        for each in texts.readings.values()
        if each.kind == "meditation" and not each.missing
        if each.id not in texts.of_the_pack or status.readings is None or each.id == status.meditation
    ]
    scripts.sort(key=lambda each: (not each.id.startswith("own-"), each.title))
    blanks = _blanks(scripts, list(dict.fromkeys(map(str, texts.vocabulary.get("sound", {}).values()))))

    def chosen(values: Values) -> Reading:
        choices = {name: value for name, value in values.items() if value != _AS_WRITTEN}
        if choices.get("sound"):
            known_sound(str(choices["sound"]))
        script = texts.reading(str(choices.pop("reading")))
        choices.pop("name", None)
        none = choices.get("opening_bells") == choices.get("closing_bells") == 0
        reading = sittings.planned(script, 0 if none else None, choices)
        check_fit(reading, pace)
        return reading

    def start(values: Values) -> Json:
        return offers.send(ReadAloud(chosen(values)), lasting=True)

    def save(values: Values) -> Json:
        saved = sittings.save(chosen(values), str(values["name"]))
        offers.send(Given(Command("reload_texts")), lasting=True)
        return {"told": f"Saved. Choose it here, or say “start {saved.names[0]}”."}

    def preview(values: Values) -> Json:
        reading = chosen(values)
        keeping = blocks.form({**saving, "blanks": [name], "values": values}, "Save the sitting")
        return {"sheet": reading.title, "blocks": [keeping, *_preview(reading, (), pace)]}

    name = Blank("name", "To keep these choices, give them a name", longest=LONGEST_TITLE)
    saving = offers.action("Save the sitting", save, [*blanks, name])
    previewing = offers.action("Preview or save", preview, blanks)
    form = blocks.form(offers.action("Start a sitting", start, blanks), "Start")
    return [form, {"kind": "sitting_preview", **previewing, "blanks": [], "form": form["draft"]}]


def _blanks(scripts: Sequence[Reading], sounds: Sequence[str]) -> list[Blank]:
    def blank(name: str, label: str, choices: Choices) -> Blank:
        return Blank(name, label, [(_AS_WRITTEN, "As written"), *choices], _AS_WRITTEN)

    def lengths(*seconds: int) -> Choices:
        return [(each, written_length(each)) for each in seconds]

    strokes = [(0, "None"), (1, "One"), (2, "Two"), (3, "Three")]
    return [
        Blank("reading", "Meditation", [(each.id, each.title) for each in scripts]),
        blank("length", "Length", lengths(*(60 * each for each in _MINUTES))),
        blank("settle", "Time to settle", lengths(5, 15, 30, 60, 120, 300)),
        blank("opening_bells", "Opening bells", strokes),
        blank("bell_every", "A bell every", [(0, "None"), *lengths(60, 120, 180, 300, 600, 900)]),
        blank("closing_bells", "Closing bells", strokes),
        blank("sound", "Background sound", [("", "None"), *((each, capital(each)) for each in sounds)]),
    ]


def _preview(reading: Reading, left_out: Sequence[LeftOut], pace: float) -> list[Json]:
    shown = list(rows(reading, pace))
    more = [blocks.text(f"And {len(shown) - _MOST_ROWS:,} parts more.")] if len(shown) > _MOST_ROWS else []
    unspoken = [blocks.row(each.text[:300], capital(each.why), []) for each in left_out[:_MOST_ROWS]]
    return [
        blocks.text(f"{capital(summary(reading, pace))}."),
        *blocks.group("Not spoken", blocks.listing(unspoken)),
        *blocks.group("What will be heard", [{"kind": "script", "rows": shown[:_MOST_ROWS]}, *more]),
    ]


def _upload(desk: Desk) -> Json:
    return {
        "kind": "upload",
        "accept": ",".join((*SUFFIXES, *DOCUMENT_SUFFIXES)),
        "largest": MAX_FILE_BYTES,
        "reload": desk.button(Command("reload_texts"), "Take in the texts", lasting=True)["offer"],
    }


def uploaded(name: str, data: bytes, keep: bool) -> Json:
    """A file's preview or, once that has been seen, its import. Raises CompanionError."""
    path = Path(Path(name).name[-200:] or "the file")
    with tempfile.TemporaryDirectory() as folder:
        copy = Path(folder, "upload" + re.sub(r"[^\w.]", "", path.suffix)[:20])
        write_atomically(copy, data)
        try:
            source = extract(copy)
        except FileError as error:
            raise FileError(path, error.cause) from error
    if rulebook.is_rulebook(source.text):
        raise CompanionError("That is the rulebook, which holds secrets. Add it with “companion import”.")
    text = to_read_aloud(parse(source, path), path)
    if keep:
        reading = imports.add(source, path).reading
        return {"told": f"“{reading.title}” is kept."}
    old = imports.displaced_by(source, path)
    replaces = [blocks.text(f"It will take the place of “{old.reading.title}”.", "fault")] if old else []
    return {"sheet": text.reading.title, "blocks": [*replaces, *_preview(text.reading, text.left_out, 1)]}
