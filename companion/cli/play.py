"""`companion play`: live, from a typed script, or from a recording."""

import argparse
import io
import sys
import threading
from collections.abc import Iterable
from contextlib import ExitStack, closing, suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from companion import control
from companion.cli.arguments import add_output_arguments, check_not_overwritten
from companion.engine.command import Command
from companion.errors import CompanionError
from companion.files.text import read_text
from companion.packs import pack as packs
from companion.packs.pack import Pack
from companion.runtime.restarts import was_in_a_game
from companion.runtime.script import script_clock
from companion.runtime.table import Table
from companion.session.game import OpenGame
from companion.session.inputs import Given, Origin, Typed
from companion.session.jobs import Opened, Remember
from companion.speak.narrator import Mode
from companion.store.games import Games
from companion.store.lock import own_data_folder
from companion.store.preferences import load_settings
from companion.store.texts import with_texts
from companion.terminal.interactive import Terminal, interactive, read_keyboard
from companion.terminal.output import JsonLines, Log, Transcript
from companion.terminal.unblocked import unblocked_output

# Piped lines keep their order, since each waits for the last; but not so long that a stop would be held up.
_WAIT_FOR_LAST_LINE = 0.5
_LONGEST_SCRIPT = 20_000_000


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "game", nargs="?", metavar="GAME", help="cold-soldier, dulce, any-game, or any pack or its folder"
    )
    parser.add_argument("--new", action="store_true", help="start a new game; the unfinished one stays saved")
    parser.add_argument("--seed", type=int, metavar="N", help="fix a new game's shuffles and dice")
    source = parser.add_mutually_exclusive_group()
    source.add_argument(
        "--script", metavar="FILE", help="typed lines instead of speech; - for standard input"
    )
    source.add_argument("--audio-in", metavar="FILE", type=Path, help="a recording instead of the microphone")
    source.add_argument("--demo", action="store_true", help="a synthetic player speaks a short game")
    source.add_argument(
        "--service", action="store_true", help="run as the appliance: no keyboard, never give up"
    )
    add_output_arguments(parser)


def run(arguments: argparse.Namespace) -> int:
    if arguments.demo:
        from companion import demo

        return demo.run(arguments.game, arguments.seed, arguments.audio_out, json=arguments.json)
    if arguments.seed is not None and abs(arguments.seed) >= 2**63:
        raise CompanionError("--seed must have at most 18 digits")
    pack = packs.load(arguments.game) if arguments.game else None
    live = arguments.script is None and arguments.audio_in is None
    for source in (arguments.script, arguments.audio_in):
        check_not_overwritten(source, arguments.audio_out)
    if live and not (arguments.service or arguments.audio_out) and control.running():
        from companion.cli.remote import attach

        return attach(arguments, pack)
    with ExitStack() as stack:
        # Every file is checked before a save is touched.
        lines = None if arguments.script is None else _script(arguments.script)
        blocks = _recording(arguments.audio_in) if arguments.audio_in else None
        stack.enter_context(own_data_folder())
        games = Games(forgiving=arguments.service, seed=arguments.seed)
        wav = _wav(stack, arguments.audio_out)
        opened = _open(arguments, pack, games, live)
        opened = replace(opened, game=with_texts(opened.game))
        if not arguments.service and (problems := opened.game.texts.problems):
            raise problems[0]
        if lines is None:
            _warn_of_unheard_words(opened.game)
        mode: Mode = "live" if live else "lockstep" if wav or blocks else "silent"
        printer = _printer(arguments, stack, live=live)
        table = stack.enter_context(
            closing(Table(opened, games, mode, printer, speech_takes_time=lines is None))
        )
        if live:
            _play_live(table, printer, arguments.service, wav)
        else:
            _play_through(table, lines, blocks, wav)
    return 0


def _warn_of_unheard_words(game: OpenGame) -> None:
    with suppress(CompanionError):  # the listener reports its own faults
        if not (settings := load_settings().listening).check:
            from companion.listen.vosk_words import unknown_to_vosk

            for warning in unknown_to_vosk(game.phrases, game.pack.folder, settings):
                print(f"warning: {warning}", file=sys.stderr)


def _script(name: str) -> Iterable[str]:
    if name == "-":
        if sys.stdin is None:
            raise CompanionError("--script - reads standard input, which is closed")
        return io.TextIOWrapper(sys.stdin.buffer, encoding="utf-8-sig", errors="replace")
    return read_text(Path(name), _LONGEST_SCRIPT).split("\n")


def _recording(path: Path) -> Iterable[Any]:
    from companion.listen.models import whisper_folder
    from companion.listen.recording import read_recording

    blocks = read_recording(path)
    whisper_folder()
    return blocks


def _wav(stack: ExitStack, path: Path | None) -> Any:
    if path is None:
        return None
    from companion.runtime.recording import wav_file

    return stack.enter_context(wav_file(path))


def _open(arguments: argparse.Namespace, pack: Pack | None, games: Games, live: bool) -> Opened:
    """A script or a recording brings the commands for a game, so it is never given an ending."""
    if pack:
        return games.open_pack(pack, new=arguments.new, seed=arguments.seed, endings=live)
    if arguments.service:
        return games.open_at_boot(resuming=was_in_a_game())
    return games.open_last(new=arguments.new, seed=arguments.seed, endings=live)


def _printer(arguments: argparse.Namespace, stack: ExitStack, *, live: bool) -> JsonLines | Transcript:
    if live:
        stack.enter_context(unblocked_output())
    if arguments.json:
        return JsonLines()
    if arguments.service:
        return Log()
    return stack.enter_context(closing(Terminal())) if live and interactive() else Transcript()


def _play_through(table: Table, lines: Iterable[str] | None, blocks: Iterable[Any] | None, wav: Any) -> None:
    table.give(table.beginning())
    if lines is not None and wav is None:
        table.loop.run(script_clock(table.loop, lines))
        return
    from companion.runtime.recording import recording_clock, speaking_clock

    if lines is None:
        table.loop.run(recording_clock(table, blocks or (), wav))
    else:
        table.loop.run(script_clock(table.loop, lines, partial(speaking_clock, table, wav, runs=False)))


def _play_live(table: Table, printer: JsonLines | Transcript, service: bool, wav: Any) -> None:
    from companion.runtime.live import Live

    loop, terminal = table.loop, printer if isinstance(printer, Terminal) else None
    keyboard_ended = threading.Event()

    def typed(text: str) -> None:
        if terminal:
            terminal.entered()
        if text.strip():
            with suppress(TimeoutError):
                loop.ask(Typed(text)).result(_WAIT_FOR_LAST_LINE if begun.done() else None)

    def nothing_can_come() -> bool:
        if terminal:
            terminal.show_lamps(loop.snapshot(), loop.now, live.hardware.signals.lit)
        deaf = live.hardware.never_had("microphone") and not live.hardware.signals.has_buttons
        return keyboard_ended.is_set() and deaf and not (loop.busy or table.narrator.speaking)

    with suppress(KeyboardInterrupt):
        begun = loop.ask(table.beginning(chime=service))
        live = Live(table, appliance=service, wav=wav)
        live.open_to_others()
        if terminal and live.page and not live.page.screen.fault:
            for text in live.page.screen.terminal_text().splitlines():
                terminal.write(text)
        if service and not table.remembered.get("has_booted"):
            table.jobs.perform(Remember("has_booted", True))
            loop.post(Given(Command("ready"), origin=Origin.BUTTON))
        if not service:
            read_keyboard(
                typed, lambda quit: live.end() if quit else keyboard_ended.set(), prompt=bool(terminal)
            )
        live.run(nothing_can_come)
