"""The user's own texts on the GM's page: listed, edited, removed, and pasted in."""

from collections.abc import Iterator
from pathlib import Path

from companion import paths
from companion.engine.command import Command
from companion.readings import imports
from companion.readings.library import TextFile
from companion.readings.reading import Reading
from companion.screen import blocks, script_editor
from companion.screen.gm_page import GmPage
from companion.screen.offers import Json, Values
from companion.session.inputs import Given
from companion.session.panels import Blank

LONGEST_PASTE = 30_000


def own_texts(gm_page: GmPage) -> list[Json]:
    trouble, earlier = gm_page.surroundings.trouble_with_texts, gm_page.surroundings.earlier_texts
    return [
        {"kind": "unsaved_script"},
        *([blocks.text(trouble, "fault")] if trouble else []),
        *blocks.fold(
            "Your texts", blocks.listing([_row(gm_page, each) for each in gm_page.surroundings.own_texts])
        ),
        *blocks.fold(
            "Removed and replaced texts",
            blocks.listing([_earlier(gm_page, *each) for each in earlier.items()]),
        ),
        *blocks.fold("Paste in a poem", [_paste(gm_page)]),
    ]


def take_in(gm_page: GmPage, told: str) -> Json:
    gm_page.offers.send(Given(Command("reload_texts")), lasting=True)
    return {"told": told}


def _row(gm_page: GmPage, entry: TextFile) -> Json:
    title, about = entry.reading.title, str(entry.file)

    def remove(_: Values) -> Json:
        imports.set_aside(entry.file)
        return take_in(gm_page, f"“{title}” is removed. It can be brought back.")

    edit = gm_page.offers.action(f"Edit {title}", lambda _: script_editor.of_entry(entry), about=about)
    removing = {"short": "Remove", "confirm": f"Remove your text of “{title}”?"}
    buttons = [
        {**edit, "short": "Edit"},
        {**gm_page.offers.action(f"Remove {title}", remove, about=about), **removing},
    ]
    return blocks.row(title, ", ".join(_details(entry)), buttons)


def _earlier(gm_page: GmPage, file: Path, reading: Reading) -> Json:
    def restore(_: Values) -> Json:
        imports.restore(file)
        return take_in(gm_page, f"“{reading.title}” is back.")

    offer = gm_page.offers.action(f"Bring back {reading.title}", restore, about=str(file))
    opening = next((line for passage in reading.passages for line in passage.lines), "")[:60]
    detail = f"{'an earlier version' if file.suffix == '.bak' else 'removed'}: {opening}"
    return blocks.row(reading.title, detail, [{**offer, "short": "Bring back"}])


def _details(entry: TextFile) -> Iterator[str]:
    yield "private" if entry.private else entry.reading.kind
    yield from filter(None, [entry.reading.author, entry.pack and f"for {entry.pack}"])


def _paste(gm_page: GmPage) -> Json:
    game = gm_page.game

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
    return blocks.form(gm_page.offers.action("Paste in a poem", preview, blanks), "See it first")
