"""`companion timer`: a scene timer alone."""

import argparse
import sys

from companion import control
from companion.cli.arguments import add_output_arguments, table_without_game
from companion.errors import CompanionError
from companion.files.durations import parse_duration
from companion.runtime.table import Table
from companion.session.inputs import StartTimer
from companion.terminal.interactive import clock
from companion.terminal.text_only import Codes

_RINGS_FOR = 2.5  # long enough for the buzzer's tune


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("length", metavar="LENGTH", help="such as 12m, 90s or 1h30m")
    parser.add_argument("--warn", metavar="TIME", help="give a warning when this much has passed")
    add_output_arguments(parser)


def run(arguments: argparse.Namespace) -> int:
    timer = _timer(arguments.length, arguments.warn)
    if arguments.audio_out:
        from companion.runtime.recording import speaking_clock, wav_file

        with (
            table_without_game("lockstep", json=arguments.json) as table,
            wav_file(arguments.audio_out) as wav,
        ):
            table.give(timer)
            table.loop.run(speaking_clock(table, wav, not_before=timer.seconds))
    elif control.ask("timer", seconds=timer.seconds, warning=timer.warning) is not None:
        print("The companion that is running times it.", file=sys.stderr)
    else:
        with table_without_game("live", json=arguments.json) as table:
            _run_live(table, timer, counting=sys.stdout.isatty() and not arguments.json)
    return 0


def _timer(length: str, warn: str | None) -> StartTimer:
    try:
        timer = StartTimer(parse_duration(length), parse_duration(warn) if warn else None)
    except ValueError as error:
        raise CompanionError(str(error)) from None
    if timer.seconds <= 0:
        raise CompanionError("a timer must be longer than nothing")
    if timer.warning is not None and not 0 < timer.warning < timer.seconds:
        raise CompanionError(f"--warn {warn} must fall between the start and the end, at {length}")
    return timer


def _run_live(table: Table, request: StartTimer, *, counting: bool) -> None:
    from companion.runtime.live import Live

    def done() -> bool:
        snapshot, now = table.loop.snapshot(), table.loop.now
        if snapshot.stopped or not snapshot.timers:
            return not table.loop.busy
        timer = snapshot.timers[0]
        if counting:
            print(Codes(f"\033[K  {clock(timer.left(now))}  {timer.stage(now)}\r"), end="", flush=True)
        return timer.left(now) < -_RINGS_FOR and not table.narrator.speaking

    table.loop.post(request)
    Live(table, hearing=False).run(done)
    if counting:
        print()
