"""The user's own texts on the GM's page: listed, edited, removed, and pasted in."""

from collections.abc import Iterator
from pathlib import Path

from companion import paths
from companion.engine.command import Command
from companion.readings import imports
from companion.readings.library import TextFile
from companion.readings.reading import Reading
from companion.screen import blocks, script_editor
from companion.screen.desk import Desk
from companion.screen.offers import Json, Values
from companion.session.inputs import Given
from companion.session.panels import Blank

LONGEST_PASTE = 30_000


def own_texts(desk: Desk) -> list[Json]:
    trouble, earlier = desk.surroundings.trouble_with_texts, desk.surroundings.earlier_texts
    return [
        {"kind": "unsaved_script"},
        *([blocks.text(trouble, "fault")] if trouble else []),
        *blocks.fold(
            "Your texts", blocks.listing([_row(desk, each) for each in desk.surroundings.own_texts])
        ),
        *blocks.fold(
            "Removed and replaced texts", blocks.listing([_earlier(desk, *each) for each in earlier.items()])
        ),
        *blocks.fold("Paste in a poem", [_paste(desk)]),
    ]


def take_in(desk: Desk, told: str) -> Json:
    desk.offers.send(Given(Command("reload_texts")), lasting=True)
    return {"told": told}


def _row(desk: Desk, entry: TextFile) -> Json:
    title, about = entry.reading.title, str(entry.file)

    def remove(_: Values) -> Json:
        imports.set_aside(entry.file)
        return take_in(desk, f"“{title}” is removed. It can be brought back.")

    edit = desk.offers.action(f"Edit {title}", lambda _: script_editor.of_entry(entry), about=about)
    removing = {"short": "Remove", "confirm": f"Remove your text of “{title}”?"}
    buttons = [
        {**edit, "short": "Edit"},
        {**desk.offers.action(f"Remove {title}", remove, about=about), **removing},
    ]
    return blocks.row(title, ", ".join(_details(entry)), buttons)


def _earlier(desk: Desk, file: Path, reading: Reading) -> Json:
    def restore(_: Values) -> Json:
        imports.restore(file)
        return take_in(desk, f"“{reading.title}” is back.")

    offer = desk.offers.action(f"Bring back {reading.title}", restore, about=str(file))
    opening = next((line for passage in reading.passages for line in passage.lines), "")[:60]
    detail = f"{'an earlier version' if file.suffix == '.bak' else 'removed'}: {opening}"
    return blocks.row(reading.title, detail, [{**offer, "short": "Bring back"}])


def _details(entry: TextFile) -> Iterator[str]:
    yield "private" if entry.private else entry.reading.kind
    yield from filter(None, [entry.reading.author, entry.pack and f"for {entry.pack}"])


def _paste(desk: Desk) -> Json:
    game = desk.game

    def preview(values: Values) -> Json:
        return script_editor.of_paste(str(values["title"]), str(values["text"]), str(values["slot"]))

    shipped = game.pack.folder.parent == paths.shipped("content")
    poems = [each for each in game.texts.readings.values() if each.kind == "poem" and shipped]
    slots = [
        (each.id, f"In place of “{each.title}”" + " (missing)" * each.missing)
        for each in sorted(poems, key=lambda each: not each.missing)
        if each.id in game.texts.of_the_pack
    ]
    blanks = [
        Blank("slot", "Keep it", [("", "As a new reading"), *slots]),
        Blank("title", "Title"),
        Blank("text", "The poem", longest=LONGEST_PASTE, lines=8),
    ]
    return blocks.form(desk.offers.action("Paste in a poem", preview, blanks), "See it first")
