"""`companion play` while a companion is already running: this terminal joins its table."""

import argparse
import sys
import threading
from contextlib import suppress

from companion import control
from companion.errors import CompanionError
from companion.packs import pack as packs
from companion.packs.pack import Pack
from companion.terminal.interactive import read_keyboard
from companion.terminal.output import JsonLines, Transcript


def attach(arguments: argparse.Namespace, pack: Pack | None) -> int:
    output = JsonLines() if arguments.json else Transcript()
    print("A companion is already running, so this terminal joins its table.", file=sys.stderr)
    events, done = control.watch(), threading.Event()

    def show() -> None:
        with suppress(OSError, ValueError):
            for event in filter(None, events):
                output.notice(event["notice"]) if "notice" in event else output.event(event)
        done.set()

    def typed(text: str) -> None:
        try:
            if text.strip():
                control.ask("say", text=text)
        except CompanionError as error:
            output.notice(str(error))

    state = control.ask("state") or {}
    if not _switch_game(arguments, pack, state):
        output.event(state)
    threading.Thread(target=show, daemon=True).start()
    # The last reply needs a moment to arrive.
    read_keyboard(typed, lambda _: threading.Timer(1, done.set).start(), prompt=False)
    with suppress(KeyboardInterrupt):
        done.wait()
    return 0


def _switch_game(arguments: argparse.Namespace, pack: Pack | None, state: control.Message) -> bool:
    slots: dict[str, str | int] = {} if arguments.seed is None else {"seed": arguments.seed}
    if pack:
        slots["game"] = pack.id if packs.installed().get(pack.id) == pack.folder else str(pack.folder)
    if not arguments.new and (pack is None or (pack.id == state["game"] and state["phase"] != "over")):
        return False
    answer = control.ask("give", intent="new_game" if arguments.new else "play", slots=slots)
    if answer and not answer["accepted"]:
        raise CompanionError(answer["reason"])
    return True
