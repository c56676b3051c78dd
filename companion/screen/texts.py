"""The user's own texts on the GM's page: listed, edited, removed, and pasted in."""

import re
from collections.abc import Iterator

from companion import paths
from companion.engine.command import Command
from companion.errors import CompanionError
from companion.files.text import read_text, tidy, write_atomically
from companion.readings import imports
from companion.readings.library import Entry, answers_to, pack_entries
from companion.readings.names import name_key
from companion.readings.parse import parse
from companion.screen import blocks
from companion.screen.desk import Desk
from companion.screen.offers import Json, Values
from companion.session.inputs import Given
from companion.session.panels import Blank

LONGEST_PASTE = 30_000
# The header and the title, which an edit leaves as they are, so that a private text stays private.
_TOP = re.compile(r"\A\s*(---\s*\n.*?\n---[^\n]*\n)?\s*(# [^\n]*\n)?\s*", re.DOTALL)


def own_texts(desk: Desk) -> list[Json]:
    trouble = desk.surroundings.trouble_with_texts
    return [
        *([blocks.text(trouble, "fault")] if trouble else []),
        *blocks.fold(
            "Your texts", blocks.listing([_row(desk, each) for each in desk.surroundings.own_texts])
        ),
        *blocks.fold("Paste in a poem", [_paste(desk)]),
    ]


def _take_in(desk: Desk, told: str) -> Json:
    desk.offers.send(Given(Command("reload_texts")), lasting=True)
    return {"told": told}


def _row(desk: Desk, entry: Entry) -> Json:
    title, file = entry.reading.title, entry.file

    def split() -> tuple[str, str]:
        content = read_text(file)
        top = _TOP.match(content)
        assert top is not None
        return top[0], content[top.end() :]

    def save(values: Values) -> Json:
        content = f"{split()[0]}{tidy(str(values['text']))}\n"
        edited = parse(content, file)
        if edited.reading.missing:
            raise CompanionError("That leaves no words to read. To be rid of the text, remove it.")
        write_atomically(file, content)
        return _take_in(desk, f"“{title}” is saved.")

    def edit(_: Values) -> Json:
        if len(words := split()[1].strip()) > LONGEST_PASTE:
            raise CompanionError(f"That is too long to edit here: the limit is {LONGEST_PASTE:,} characters.")
        box = Blank("text", "The text", value=words, lines=12)
        return {"sheet": title, "blocks": [blocks.form({**saving, "blanks": [box]}, "Save")]}

    def remove(_: Values) -> Json:
        imports.remove(entry.reading.id)
        return _take_in(desk, f"“{title}” is removed.")

    offers, about = desk.offers, str(file)
    saving = offers.action(
        f"Save {title}", save, [Blank("text", "The text", longest=LONGEST_PASTE)], about=about
    )
    question = f"Remove your text of “{title}”? This cannot be undone."
    buttons = [
        {**offers.action(f"Edit {title}", edit, about=about), "short": "Edit"},
        {**offers.action(f"Remove {title}", remove, about=about), "short": "Remove", "confirm": question},
    ]
    return blocks.row(title, ", ".join(_details(entry)), buttons)


def _details(entry: Entry) -> Iterator[str]:
    yield "private" if entry.private else entry.reading.kind
    yield from filter(None, [entry.reading.author, entry.pack and f"for {entry.pack}"])


def _paste(desk: Desk) -> Json:
    game = desk.game

    def pasted(values: Values) -> tuple[str, str, str | None]:
        return str(values["title"]), str(values["text"]), str(values["slot"]) or None

    def doubt(values: Values) -> str:
        if (old := imports.would_replace(*pasted(values))) and old.private:
            return (
                f"Replace the private text “{old.reading.title}”? It stays private, and is never read aloud."
            )
        if old:
            return "" if old.reading.missing else f"Replace the text “{old.reading.title}” with this one?"
        key = name_key(str(values["title"]))
        others = (*game.texts.readings.values(), *(entry.reading for entry in pack_entries(game.pack.folder)))
        if key and (twin := next((each for each in others if answers_to(each, key)), None)):
            return f"There is already a text called “{twin.title}”. Keep this one too, to read aloud?"
        return ""

    def keep(values: Values) -> Json:
        return _take_in(desk, f"“{imports.add_text(*pasted(values)).title}” is saved.")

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
    return blocks.form(desk.offers.action("Paste in a poem", keep, blanks, doubt=doubt), "Save the poem")
