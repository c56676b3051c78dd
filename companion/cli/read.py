"""`companion read`: one reading, with no game."""

import argparse
import difflib
import shlex
import sys
from collections.abc import Sequence
from dataclasses import fields
from functools import partial
from pathlib import Path

import msgspec

from companion import control
from companion.cli.arguments import add_output_arguments, check_not_overwritten, table_without_game
from companion.cli.previews import advice, left_out_lines, preview
from companion.cli.progress import show_rendering
from companion.cli.running import tell_running_companion
from companion.errors import CompanionError
from companion.files.durations import parse_duration
from companion.files.extract import LeftOut
from companion.packs import pack as packs
from companion.readings import sittings
from companion.readings.delivery.preview import check_fit
from companion.readings.library import Library, shipped_folders
from companion.readings.parse import load, to_read_aloud
from companion.readings.reading import Kind, Plan, Reading
from companion.readings.sounds import known_sound
from companion.runtime.table import Table
from companion.session.inputs import ReadAloud
from companion.settings import Speaking
from companion.speak.narrator import render_with_kokoro
from companion.store.preferences import load_settings


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "name", nargs="?", metavar="NAME_OR_FILE", help="a reading, or a file of any kind that import takes"
    )
    add_output_arguments(parser)
    instead = parser.add_argument_group("in place of reading it")
    instead.add_argument("--preview", action="store_true", help="show what would be spoken and left out")
    instead.add_argument("--save", metavar="NAME", help="keep this sitting, to be asked for by that name")
    instead.add_argument(
        "--replace", action="store_true", help="with --save: do not ask if the name is in use"
    )
    instead.add_argument("--render", action="store_true", help="render it ahead in Kokoro's voice")
    sitting = parser.add_argument_group("for a meditation")
    sitting.add_argument(
        "--length", type=_duration, help="fit it to this, such as 20m, by scaling its silences"
    )
    sitting.add_argument(
        "--bells", type=_strokes, metavar="N", help="strokes to open and close; 'none' for none"
    )
    sitting.add_argument("--opening-bells", type=_strokes, metavar="N")
    sitting.add_argument("--closing-bells", type=_strokes, metavar="N")
    sitting.add_argument("--bell-every", type=_duration, metavar="TIME", help="an interval bell, such as 5m")
    sitting.add_argument(
        "--bells-at", type=_times, metavar="MINUTES", help="bells along the way, such as 5,12"
    )
    sitting.add_argument(
        "--settle", type=_duration, metavar="TIME", help="before the opening bell; usually 8s"
    )
    sitting.add_argument("--sound", metavar="NAME", help="in the background, such as rain; 'none' for none")


def _duration(written: str) -> float:
    try:
        return 0 if written == "0" else parse_duration(written)
    except ValueError as error:
        raise argparse.ArgumentTypeError(str(error)) from None


def _times(written: str) -> tuple[float, ...]:
    try:
        return sittings.times_in(written)
    except CompanionError as error:
        raise argparse.ArgumentTypeError(str(error)) from None


def _strokes(written: str) -> int:
    if not (written.isdecimal() or written.lower() in ("no", "none")):
        raise argparse.ArgumentTypeError(f"'{written}' is no number of strokes; write 3, or none")
    return int(written) if written.isdecimal() else 0


def run(arguments: argparse.Namespace) -> int:
    if arguments.name is None:
        for each in _library().all():
            print(f"{each.id:16} {each.kind:11} {each.title}{' (missing)' if each.missing else ''}")
        return 0
    check_not_overwritten(arguments.name, arguments.audio_out)
    reading, left_out = _chosen(arguments)
    speaking = load_settings().speaking
    check_fit(reading, speaking.pace)
    if arguments.preview:
        print(preview(reading, left_out, speaking.pace))
        return 0
    for line in (*left_out_lines(left_out), *advice(reading)):
        print(line, file=sys.stderr)
    if arguments.save is not None:
        if (old := sittings.replaced_by(arguments.save)) and not (arguments.replace or _may_replace(old)):
            raise CompanionError(f"“{old.title}” is kept as it was; give another name, or add --replace")
        name = sittings.save(reading, arguments.save).names[0]
        print(f"Saved. To have it: companion read {shlex.quote(name)}, or say “companion, start {name}”.")
        tell_running_companion()
    elif arguments.render:
        return _render(reading, speaking)
    elif arguments.audio_out:
        show_rendering("Kokoro", partial(render_with_kokoro, speaking, [reading]))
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


def _may_replace(old: Reading) -> bool:
    question = f"There is already a sitting called “{old.title}”. Replace it? [y/N] "
    return sys.stdin.isatty() and input(question).strip().lower() in ("y", "yes")


def _chosen(arguments: argparse.Namespace) -> tuple[Reading, Sequence[LeftOut]]:
    choices = {each.name: getattr(arguments, each.name) for each in fields(Plan)}
    if arguments.sound is not None:
        choices["sound"] = "" if arguments.sound.lower() == "none" else known_sound(arguments.sound)
    if arguments.bells is None and all(value is None for value in choices.values()):
        return _find(arguments.name, None)
    reading, left_out = _find(arguments.name, "meditation")
    return sittings.planned(reading, arguments.bells, choices), left_out


def _render(reading: Reading, speaking: Speaking) -> int:
    from companion.speak.renderer import Renderer

    if not show_rendering("Kokoro", partial(render_with_kokoro, speaking, [reading])):
        return 1
    if not Renderer(speaking).has_kokoro(reading):
        raise CompanionError(
            "Kokoro does not read this: run `companion setup kokoro`, and see speaking.voices"
        )
    print(f"Kokoro will read “{reading.title}”.")
    return 0


def _library() -> Library:
    return Library([*shipped_folders(), *packs.installed().values()])


def _find(name: str, kind: Kind | None) -> tuple[Reading, Sequence[LeftOut]]:
    path = Path(name)
    library = None if path.is_file() else _library()
    if library and (reading := library.find(name)):
        return reading, library.left_out(reading.id)
    if library is None or path.suffix or len(path.parts) > 1:
        text = to_read_aloud(load(path, kind), path)
        return text.reading, text.left_out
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
