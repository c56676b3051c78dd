"""`companion timer`: a scene timer alone."""

import argparse
import sys
from contextlib import closing

from companion import control
from companion.cli.setting_up import add_output_arguments, table_without_game
from companion.cli.terminal import clock
from companion.engine.timers import Timer
from companion.errors import CompanionError
from companion.files.durations import parse_duration
from companion.table.table import Table

_RINGS_FOR = 2.5  # long enough for the buzzer's tune


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("length", metavar="LENGTH", help="such as 12m, 90s or 1h30m")
    parser.add_argument("--warn", metavar="TIME", help="give a warning when this much has passed")
    add_output_arguments(parser)


def run(arguments: argparse.Namespace) -> int:
    timer = _timer(arguments.length, arguments.warn)
    if arguments.audio_out:
        from companion.table.recording import finish_speaking, wav_file

        with (
            table_without_game("lockstep", json=arguments.json) as table,
            wav_file(arguments.audio_out) as wav,
        ):
            _start(table, timer)
            finish_speaking(table, wav, not_before=timer.seconds)
    elif control.ask("timer", seconds=timer.seconds, warning=timer.warning) is not None:
        print("The companion that is running times it.", file=sys.stderr)
    else:
        with table_without_game("live", json=arguments.json) as table:
            _run_live(table, timer, counting=sys.stdout.isatty() and not arguments.json)
    return 0


def _timer(length: str, warn: str | None) -> Timer:
    try:
        timer = Timer("", parse_duration(length), parse_duration(warn) if warn else None)
    except ValueError as error:
        raise CompanionError(str(error)) from None
    if timer.seconds <= 0:
        raise CompanionError("a timer must be longer than nothing")
    if timer.warning is not None and not 0 < timer.warning < timer.seconds:
        raise CompanionError(f"--warn {warn} must fall between the start and the end, at {length}")
    return timer


def _start(table: Table, timer: Timer) -> None:
    table.clocks.timers.start(timer, table.now)
    table.finish()


def _run_live(table: Table, timer: Timer, *, counting: bool) -> None:
    from companion.table.live import Live

    def done() -> bool:
        if counting:
            print(f"\033[K  {clock(timer.left(table.now))}  {timer.stage(table.now)}", end="\r", flush=True)
        return table.stopped or (timer.left(table.now) < -_RINGS_FOR and not table.narrator.speaking)

    with closing(Live(table, hearing=False)) as live:
        live.wait_for_devices()
        _start(table, timer)
        live.run(done)
    if counting:
        print()
