"""`companion import`: the user's own rulebook, poems and scripts."""

import argparse
import shlex
from pathlib import Path

from companion.cli import books
from companion.cli.previews import advice, left_out_lines, preview
from companion.cli.progress import progress_bar
from companion.cli.running import tell_running_companion
from companion.errors import CompanionError
from companion.files.formats import extract
from companion.readings import imports, rulebook
from companion.readings.library import own_entries
from companion.readings.parse import parse, to_read_aloud
from companion.readings.reading import Reading


def add_arguments(parser: argparse.ArgumentParser) -> None:
    what = parser.add_mutually_exclusive_group(required=True)
    what.add_argument(
        "file",
        nargs="?",
        type=Path,
        metavar="FILE",
        help="a rulebook, a poem or a script: .txt, .md, .docx, .odt, .rtf, .html, .epub or .pdf",
    )
    what.add_argument("--list", action="store_true", help="show the slots, and what you have imported")
    what.add_argument("--remove", metavar="NAME", help="take back a slot, a reading, or 'rulebook'")
    what.add_argument("--restore", metavar="NAME", help="bring back a text that was removed or replaced")
    parser.add_argument("--book", action="store_true", help="as a rulebook, to look things up in")
    parser.add_argument("--slot", help="read it in place of this text, such as 'aldington' or 'poem-2'")
    parser.add_argument("--name", default="", help="its title, by which it is asked for")
    parser.add_argument("--kind", choices=("poem", "prose", "meditation"), help="if the guess is wrong")
    parser.add_argument("--pages", default="", help="of a PDF, or chapters of an EPUB, such as 4 or 2-3,7")
    parser.add_argument(
        "--preview", action="store_true", help="show what would be spoken and left out, and keep nothing"
    )


def run(arguments: argparse.Namespace) -> int:
    if arguments.book:
        _book(arguments)
        return 0
    if arguments.list:
        _list()
        return 0
    if arguments.preview:
        _preview(arguments)
        return 0
    if arguments.restore is not None:
        print(f"Brought back {imports.restore(arguments.restore)}")
    elif arguments.file is None:
        files = imports.remove(arguments.remove)
        print(f"Took back {_counted(len(files), 'text')}.")
        if arguments.remove.lower() != "rulebook":
            print(f"To have it again: companion import --restore {shlex.quote(files[0].stem)}")
    else:
        text = extract(arguments.file, arguments.pages)
        if rulebook.is_rulebook(text.text) and not (arguments.slot or arguments.name):
            _report_rulebook(imports.add_rulebook(text.text, arguments.file))
        else:
            _report(imports.add(text, arguments.file, arguments.name, arguments.slot, arguments.kind))
    tell_running_companion()
    return 0


def _book(arguments: argparse.Namespace) -> None:
    if arguments.slot or arguments.kind or arguments.preview or arguments.restore is not None:
        raise CompanionError(
            "--slot, --kind, --preview and --restore are for readings, and do not go with --book"
        )
    if arguments.list:
        books.show()
    elif arguments.file is None:
        books.change(arguments.remove, None)
    else:
        from companion.books import adding, shelf

        before = {book.id for book in shelf.books()}
        with progress_bar() as advance:
            book = adding.add(arguments.file, advance, arguments.name, arguments.pages)
        print(f"{'Replaced' if book.id in before else 'Added'} the book “{book.title}”: {book.size}.")
        if book.left_out:
            print("Left out:", *book.left_out, sep="\n  ")
        print("To use it: companion look-up QUESTION, or say “companion, look up” and the question.")
        print(f"Answers go to the game master's page. To have them spoken: companion books open {book.id}")
        tell_running_companion("reload_books")


def _preview(arguments: argparse.Namespace) -> None:
    if (path := arguments.file) is None:
        raise CompanionError("--preview needs a file")
    text = to_read_aloud(parse(extract(path, arguments.pages), path, arguments.kind, arguments.name), path)
    print(preview(text.reading, text.left_out))


def _report_rulebook(found: rulebook.Found) -> None:
    titles = {
        entry.reading.id: entry.reading.title for entry in imports.slots() if entry.pack == rulebook.PACK
    }
    cards = [name for name in rulebook.WANTED if name not in ("meditation", "in-the-wire")]
    parts = [f"{sum(name in found.texts for name in cards)} of {len(cards)} fact cards"]
    parts += ["the guided meditation"] if "meditation" in found.texts else []
    parts += ["the handout"] if "in-the-wire" in found.texts else []
    print(f"Found in the game master's text of Dulce et Decorum: {', '.join(parts)}.")
    absent = [f"{name} ({titles[name]})" for name in rulebook.WANTED if name not in found.texts]
    print(f"Not found, and left as they were: {', '.join(absent)}." if absent else "Nothing is missing.")
    if found.mended:
        print(f"Misprints mended: {', '.join(f'{slip} → {right}' for slip, right in found.mended)}.")
    print("The author's words are now used in place of ours. The poems are not in this book.")
    print("To take this back: companion import --remove rulebook")


def _report(added: imports.Added) -> None:
    reading, slot = added.reading, added.slot
    where = f"in the slot {slot.reading.id}" if slot else "as a new reading"
    print(f"Added {_credited(reading)} {where}: {_shape(reading)}.")
    if added.private:
        print("It is private, and is never read aloud.")
    else:
        lines = [line for passage in reading.passages for line in passage.lines]
        print(f"It starts “{_clipped(lines[0].split()[:8])}” and ends “{_clipped(lines[-1].split()[-8:])}”")
        for line in (*left_out_lines(added.text.left_out), *advice(reading)):
            print(line)
        print(f"To hear it: companion read {shlex.quote(reading.id if slot else reading.names[0])}")
        if not slot:
            print(f"At the table, say: “companion, read {reading.names[0]}”")
    if added.replaced:
        print(f"It replaces an earlier text, which is kept as {added.file.with_suffix('.bak')}")
    print(f"To correct it, tap Edit on the game master's page, or edit {added.file}")
    if not added.private:
        print("In that file, start a line with // to have it not spoken.")
    print(f"To take it back: companion import --remove {shlex.quote(added.file.stem)}")


def _credited(reading: Reading) -> str:
    return f"“{reading.title}” by {reading.author}" if reading.author else f"“{reading.title}”"


def _clipped(words: list[str]) -> str:
    return " ".join(words)[:100]


def _shape(reading: Reading) -> str:
    passages = [passage for passage in reading.passages if passage.lines]
    if reading.kind == "poem":
        verses = sum(len(passage.lines) for passage in passages)
        return f"a poem of {_counted(verses, 'line')} in {_counted(len(passages), 'stanza')}"
    silence = sum(passage.silence for passage in reading.passages)
    kind = "a meditation" if reading.kind == "meditation" else "prose"
    shape = f"{kind} in {_counted(len(passages), 'paragraph')}"
    bells = sum(passage.bells for passage in reading.passages)
    marks = [f"{silence:g} seconds of silence"] * bool(silence) + [_counted(bells, "bell")] * bool(bells)
    return f"{shape}, with {' and '.join(marks)}" if marks else shape


def _counted(count: int, thing: str) -> str:
    return f"{count} {thing}{'' if count == 1 else 's'}"


def _list() -> None:
    for entry in (*imports.slots(), *own_entries()):
        reading = entry.reading
        state = "imported" if entry.imported else "missing" if reading.missing else ""
        title = _credited(reading) + (" (private)" if entry.private else "")
        print(f"{entry.pack or 'your own':<13} {reading.id:<15} {state:<9} {title}")
