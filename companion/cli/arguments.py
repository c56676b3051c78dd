"""What `play`, `read` and `timer` share: their flags, and a table with no game."""

import argparse
from collections.abc import Iterator
from contextlib import closing, contextmanager, nullcontext, suppress
from pathlib import Path

from companion.errors import CompanionError
from companion.packs import pack as packs
from companion.runtime.table import Table
from companion.session.game import OpenGame
from companion.session.jobs import Opened
from companion.speak.narrator import Mode
from companion.store.games import Games
from companion.terminal.output import JsonLines, Transcript
from companion.terminal.unblocked import unblocked_output


def add_output_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--audio-out", metavar="FILE", type=Path, help="write a WAV file instead of speaking")
    parser.add_argument("--json", action="store_true", help="print one JSON line for each event")


def check_not_overwritten(source: str | Path | None, audio_out: Path | None) -> None:
    with suppress(OSError):
        if source and audio_out and audio_out.samefile(source):
            raise CompanionError(f"--audio-out would overwrite {source}")


@contextmanager
def table_without_game(mode: Mode, *, json: bool) -> Iterator[Table]:
    """For a reading or a timer alone. It touches no save."""
    printer = JsonLines() if json else Transcript(states=False)
    opened = Opened(OpenGame.in_memory(packs.idle()))
    with (
        unblocked_output() if mode == "live" else nullcontext(),
        closing(Table(opened, Games(), mode, printer)) as table,
    ):
        table.loop.post(table.beginning(welcome=False))
        yield table
