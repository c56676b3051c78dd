"""`companion read`: one reading, with no game."""

import argparse
import difflib
import sys
from pathlib import Path

import msgspec

from companion import control
from companion.cli.arguments import add_output_arguments, check_not_overwritten, table_without_game
from companion.errors import CompanionError
from companion.packs import pack as packs
from companion.readings.library import Library, shipped_folders
from companion.readings.parse import read_file
from companion.readings.reading import Reading
from companion.runtime.table import Table
from companion.session.inputs import ReadAloud


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("name", nargs="?", metavar="NAME_OR_FILE", help="a reading, or a .txt or .md file")
    add_output_arguments(parser)


def run(arguments: argparse.Namespace) -> int:
    if arguments.name is None:
        for each in _library().all():
            print(f"{each.id:16} {each.kind:11} {each.title}{' (missing)' if each.missing else ''}")
        return 0
    check_not_overwritten(arguments.name, arguments.audio_out)
    reading = _find(arguments.name)
    if arguments.audio_out:
        from companion.runtime.recording import speaking_clock, wav_file

        with (
            table_without_game("lockstep", json=arguments.json) as table,
            wav_file(arguments.audio_out) as wav,
        ):
            table.give(ReadAloud(reading, at_once=True))
            table.loop.run(speaking_clock(table, wav))
    elif control.ask("read", reading=msgspec.to_builtins(reading)) is not None:
        print("The companion that is running reads it.", file=sys.stderr)
    else:
        with table_without_game("live", json=arguments.json) as table:
            _read_aloud(table, reading)
    return 0


def _library() -> Library:
    return Library([*shipped_folders(), *packs.installed().values()])


def _find(name: str) -> Reading:
    path = Path(name)
    if path.is_file():
        return read_file(path)
    library = _library()
    if reading := library.find(name):
        return reading
    if path.suffix or len(path.parts) > 1:
        return read_file(path)
    close = difflib.get_close_matches(name.lower(), [each.id for each in library.all()], n=1)
    hint = f"did you mean '{close[0]}'?" if close else "`companion read` lists the readings"
    raise CompanionError(f"there is no reading or file called '{name}'; {hint}")


def _read_aloud(table: Table, reading: Reading) -> None:
    """It listens meanwhile, so that the safety phrase and "bring us back" work."""
    from companion.runtime.live import Live

    table.loop.post(ReadAloud(reading, at_once=True))
    Live(table, faults_aloud=False).run(
        lambda: not (table.loop.busy or table.narrator.speaking or table.narrator.paused)
    )
