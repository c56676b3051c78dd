"""`companion notes`: what is for the game master's eyes alone."""

import argparse
import shutil
import sys
import textwrap
from contextlib import closing

from companion import control
from companion.errors import CompanionError
from companion.packs import pack as packs
from companion.runtime.table import Table
from companion.session import printouts
from companion.session.inputs import Origin, Typed
from companion.store import games, saves
from companion.store.lock import own_data_folder
from companion.store.remembered import Remembered
from companion.store.saves import Slot
from companion.store.texts import with_texts
from companion.terminal.output import Log


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("game", nargs="?", metavar="GAME", help="by default, the game last played")
    parser.add_argument(
        "--all", action="store_true", help="the whole evening, not just this step and the next"
    )
    parser.add_argument("--markdown", action="store_true", help="for printing")
    parser.add_argument("--do", metavar="PHRASE", help="first make a private move, as the notes suggest")


def run(arguments: argparse.Namespace) -> int:
    remembered = Remembered()
    pack = packs.load(arguments.game) if arguments.game else None
    slot = saves.last_played(remembered, pack.id if pack else None)
    if slot is None and (pack is None or arguments.do):
        raise CompanionError("no game has been played yet; to read ahead, try `companion notes dulce --all`")
    if slot and arguments.do:
        _do(slot, arguments.do)
    if slot:
        game = games.look_at(slot)
    else:
        assert pack is not None
        game = games.preview(pack, remembered)
    text = printouts.notes(with_texts(game), whole_evening=arguments.all, markdown=arguments.markdown)
    if sys.stdout.isatty() and not arguments.markdown:
        width = min(100, shutil.get_terminal_size().columns)
        text = "\n".join(textwrap.fill(line, width) for line in text.split("\n"))
    print(text, end="")
    return 0


def _do(slot: Slot, phrase: str) -> None:
    if state := control.ask("state"):
        if state["game"] != slot.pack:
            raise CompanionError("that game is not on the table; resume it first")
        answer = control.ask("say", text=phrase, private=True) or {"reason": "the companion has gone"}
        reason = answer["reason"]
    else:
        with own_data_folder(), closing(Table(games.resume(slot), games.Games(), "silent", Log())) as table:
            table.give(table.beginning(welcome=False))
            reason = table.give(Typed(phrase, origin=Origin.GM_PAGE)).reason
    if reason:
        raise CompanionError(reason)
