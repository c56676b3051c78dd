"""`companion status`: where the game last played stands."""

import argparse
import json
from contextlib import closing

from companion import control
from companion.cli.output import printable
from companion.engine.command import Command
from companion.engine.telling import Say
from companion.packs import pack as packs
from companion.store import saves
from companion.store.memory import Memory
from companion.table import sitting as sittings
from companion.table.commands.safety import WAYS_OUT


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print the `state` line")


def run(arguments: argparse.Namespace) -> int:
    slot = saves.last_played(Memory())
    shown = slot or sittings.BETWEEN_GAMES  # where there is no game, there can still be a stop
    sitting = sittings.look_at(shown) if slot or shown.path.exists() else sittings.unsaved(packs.idle())
    with closing(sitting.save):
        stopped = sitting.save.kept("stopped", False)
    state = control.ask("state")
    stopped = stopped or bool(state and state["stopped"])
    if state is None or state["game"] is None:
        legal = list(WAYS_OUT) if stopped else sitting.legal()
        state = {"at": 0.0, "event": "state", **sitting.state_line(stopped, legal)}
    if arguments.json:
        print(json.dumps(state))
        return 0
    lines = [f"{sitting.pack.header.title}, saved game {slot.number}."] if slot else []
    lines += [
        sitting.words(each.line) for each in sitting.play.answer(Command("status")) if isinstance(each, Say)
    ]
    lines += ["The game is stopped."] * stopped + ["The evening was ended here."] * sitting.ended
    print(printable("\n".join(filter(None, lines))))
    return 0
